// The reader's work is bounded by the size of a grid and of a message, whatever the file says.
#include "server/rooms/upload.hpp"

#include <fmt/core.h>

#include "server/rooms/connection.hpp"
#include "sim/content/breach_json.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/content/level_file.hpp"

namespace undercooked {

void inspect(Upload& upload, const RecipeBook& shared) {
    Review review;
    const auto kitchen = parse_json(upload.text, "level").and_then([&](Document&& document) {
        auto read = std::make_shared<const Kitchen>(review_level(document.root(), shared, review));
        if (read->level.time_ticks > longest_upload_time_s * ticks_per_second) {
            review.breach(Rule::ranges, document.root()["time_s"],
                          fmt::format("must be at most {} seconds in a room", longest_upload_time_s));
        }
        review.breaches.resize(std::min(review.breaches.size(), most_breaches_told));
        return review.finish(document, std::move(read));
    });
    if (kitchen) {
        upload.venue = std::make_shared<const Venue>(*kitchen, "own:" + (*kitchen)->id);
        return;
    }
    std::vector<std::string> breaches;
    std::ranges::transform(review.breaches, std::back_inserter(breaches), breach_as_json);
    upload.refusal = error_message("bad_level", false, describe(kitchen.error()))
                         .set("breaches", JsonText::verbatim(json_list(breaches)))
                         .str();
}

}  // namespace undercooked
