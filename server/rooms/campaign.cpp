// Endless shifts come after the levels that unlock each other, and are open to all.
#include "server/rooms/campaign.hpp"

#include <algorithm>

#include "sim/codec/hash.hpp"
#include "sim/content/endless.hpp"
#include "sim/content/json_writer.hpp"
#include "sim/protocol/fingerprint.hpp"

namespace undercooked {

Campaign::Campaign(std::span<const std::shared_ptr<const Kitchen>> kitchens, RecipeBook shared)
    : book(std::move(shared)), rules(hash_text(rules_fingerprint())) {
    std::vector<std::string> cards;
    for (const bool endless : {false, true}) {
        for (const auto& kitchen : kitchens) {
            if (kitchen->level.shift.endless() == endless) {
                cards.push_back(venues.emplace_back(kitchen, kitchen->id).card_json);
            }
        }
    }
    cards_json = JsonObject().raw("levels", json_list(cards)).line();
}

std::optional<std::size_t> Campaign::index_of(std::string_view id) const {
    const auto found = std::ranges::find(venues, id, &Venue::id);
    return found == venues.end() ? std::nullopt
                                 : std::optional(static_cast<std::size_t>(found - venues.begin()));
}

std::shared_ptr<const Venue> Campaign::seeded_venue(std::string_view id) const {
    const std::optional<SeededId> seeded = split_seeded_id(id);
    const auto shift = seeded ? index_of(seeded->level) : std::nullopt;
    if (!seeded || !shift) {
        return nullptr;
    }
    const auto kitchen = seeded_kitchen(*venues[*shift].kitchen, seeded->seed);
    if (!kitchen) {
        return nullptr;
    }
    auto venue = std::make_shared<Venue>(*kitchen, (*kitchen)->id);
    venue->seed = seeded->seed;
    return venue;
}

}  // namespace undercooked
