// The editor's module, driven by static/js/editor/rules.js.
#include "sim/content/catalogue.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/wasm/editor/draft.hpp"
#include "sim/wasm/editor/json_edit.hpp"
#include "sim/wasm/editor/trial.hpp"
#include "sim/wasm/exchange.hpp"
#include "sim/wasm/viewer/describe.hpp"

namespace undercooked::editor_exports {
namespace {

std::unique_ptr<Trial> trial;

/// The gate holds the built-in book to the rules, and reading it alone spares validating the campaign.
const RecipeBook& shared_book() {
    static const RecipeBook book = *read_book(built_in_files().book.text, "");
    return book;
}

}  // namespace

UNDERCOOKED_EXPORT("stock") void stock() {
    exchange::reply() = stock_json(shared_book());
}

/// The request is a level's file.
UNDERCOOKED_EXPORT("review") void review() {
    exchange::reply() = review_draft(exchange::request(), "", shared_book()).report_json;
}

/// The request is a file, in `file_bytes`, and then the value that it should have. Replies with the new
/// file; false, with the reason as the reply, if either is not JSON.
UNDERCOOKED_EXPORT("restate") bool restate(std::size_t file_bytes) {
    Expected<Document> file = parse_json(exchange::request().substr(0, file_bytes), "");
    Expected<Document> wanted = parse_json(exchange::request().substr(file_bytes), "");
    const bool sound = file && wanted;
    exchange::reply() = sound ? restated_json(*file, wanted->root()) : (file ? wanted : file).error().cause;
    return sound;
}

/// The request is a level's file. False unless it is playable, and by this many cooks.
UNDERCOOKED_EXPORT("start_trial") bool start_trial(std::uint32_t seed, int cooks) {
    const auto kitchen = review_draft(exchange::request(), "", shared_book()).playable;
    const bool fits = kitchen && cooks >= 1 && std::cmp_less_equal(cooks, kitchen->level.starts.size());
    trial = fits ? std::make_unique<Trial>(kitchen, seed, cooks) : nullptr;
    return fits;
}

/// Replies with the standing. This and `frame` need a trial.
UNDERCOOKED_EXPORT("play_to") bool play_to(Tick tick) {
    const bool undecided = trial->play_to(tick);
    exchange::reply() = trial->standing_json();
    return undecided;
}

UNDERCOOKED_EXPORT("frame") void frame(double time, Tick events_after) {
    JsonOut out(exchange::reply());
    write_frame(out, trial->timeline(), time, events_after);
}

}  // namespace undercooked::editor_exports
