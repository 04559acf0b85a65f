// The levels that rooms may play, with the text that describes each prepared once for every thread.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/rooms/venue.hpp"
#include "sim/plan/book.hpp"

namespace undercooked {

struct Campaign {
    explicit Campaign(std::span<const std::shared_ptr<const Kitchen>> kitchens, RecipeBook shared = {});

    [[nodiscard]] std::optional<std::size_t> index_of(std::string_view id) const;
    /// Makes the venue that an id such as `endless:42` names; null if it names none.
    [[nodiscard]] std::shared_ptr<const Venue> seeded_venue(std::string_view id) const;

    /// In the order in which they unlock.
    std::vector<Venue> venues;
    /// For an uploaded level that has none of its own.
    RecipeBook book;
    std::string cards_json;
    /// The fingerprint of the rules, in hexadecimal.
    std::string rules;
};

}  // namespace undercooked
