#include "sim/wasm/viewer/viewer.hpp"

#include "sim/codec/hash.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/wasm/named_kitchen.hpp"

namespace undercooked {
namespace {

Timeline first_ticks(Replay replay, Tick ticks) {
    replay.ticks = std::min(replay.ticks, ticks);
    return Timeline(replay);
}

}  // namespace

Expected<std::unique_ptr<Viewer>> Viewer::open(std::string_view text, const std::string& file,
                                               std::optional<Tick> safe_ticks) {
    return built_in_catalogue()
        .and_then([&](const Catalogue& catalogue) { return read_replay(text, file, catalogue); })
        .transform([&](Replay&& replay) {
            const bool fatal = replay.failed_check == "crash" || replay.failed_check == "hang";
            const Tick ticks = safe_ticks.value_or(replay.ticks - (fatal ? 1 : 0));
            return std::make_unique<Viewer>(std::move(replay), ticks);
        });
}

Viewer::Viewer(Replay replay, Tick ticks) : file_(std::move(replay)), recorded_(first_ticks(file_, ticks)) {}

std::string Viewer::recording_json() const {
    return JsonObject()
        .raw("kitchen", named_kitchen_json(*file_.kitchen))
        .text("seed", std::to_string(file_.seed))
        .number("cooks", file_.cooks)
        .number("ticks", file_.ticks)
        .number("ticksPerSecond", ticks_per_second)
        .text("hash", file_.hash ? hash_text(*file_.hash) : "")
        .text("failedCheck", file_.failed_check)
        .text("build", file_.build)
        .line();
}

Takeover& Viewer::take_over(Tick tick, Seat seat, Others others) {
    takeover_ = std::make_unique<Takeover>(shown(), tick, seat, others);
    return *takeover_;
}

std::string Viewer::saved(std::string_view build) {
    if (!takeover_) {
        return replay_json(file_);
    }
    Replay replay = shown().round().replay();
    replay.build = build;
    return replay_json(replay);
}

}  // namespace undercooked
