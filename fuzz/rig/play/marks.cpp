#include "fuzz/rig/play/marks.hpp"

#include <vector>

#include "fuzz/rig/play/situations.hpp"
#include "sim/check/stock.hpp"

namespace undercooked {
namespace {

/// `Denial::none` is no mark, so the reasons count from one place earlier.
constexpr std::size_t denials_from = enumerator_count<EventType> - 1;
constexpr std::size_t situations_from = denials_from + enumerator_count<Denial>;
constexpr Tick posture_sample_ticks = 32;

std::vector<std::string> list_marks() {
    std::vector<std::string> names;
    for (std::size_t type = 0; type < enumerator_count<EventType>; ++type) {
        names.emplace_back(name_of(static_cast<EventType>(type)));
    }
    for (std::size_t reason = 1; reason < enumerator_count<Denial>; ++reason) {
        names.push_back("denied_" + std::string(name_of(static_cast<Denial>(reason))));
    }
    for (const Situation& situation : situations()) {
        names.emplace_back(situation.name);
    }
    for (const Posture& posture : postures()) {
        names.emplace_back(posture.name);
    }
    return names;
}

/// By event type, the places of the situations that are looked for at it.
const auto situations_by_event = [] {
    std::array<FixedVector<std::uint8_t, max_marks>, enumerator_count<EventType>> places;
    std::uint8_t place = 0;
    for (const Situation& situation : situations()) {
        places[static_cast<std::size_t>(situation.on)].push_back(place++);
    }
    return places;
}();

}  // namespace

std::span<const std::string> mark_names() {
    static const std::vector<std::string> names = list_marks();
    return names;
}

std::optional<std::size_t> find_mark(std::string_view name) {
    const auto found = std::ranges::find(mark_names(), name);
    return found == mark_names().end() ? std::nullopt
                                       : std::optional<std::size_t>(found - mark_names().begin());
}

void Marker::observe(const State& state, const Events& events) {
    bool changed = false;
    for (const Event& event : events) {
        const Moment moment{*level_, before_, state, events, event};
        ++counts_[static_cast<std::size_t>(event.type)];
        if (event.type == EventType::denied) {
            ++counts_[denials_from + static_cast<std::size_t>(event.reason)];
        }
        for (const std::size_t place : situations_by_event[static_cast<std::size_t>(event.type)]) {
            counts_[situations_from + place] += situations()[place].holds(moment) ? 1 : 0;
        }
        changed |= event.type != EventType::denied;
    }
    if (changed) {
        check::copy_state(*level_, before_, state);
    }
    if (state.tick % posture_sample_ticks == 0) {
        const auto seat = static_cast<Seat>(state.tick / posture_sample_ticks % state.crew);
        std::size_t mark = situations_from + situations().size();
        for (const Posture& posture : postures()) {
            counts_[mark++] += posture.holds(*level_, state, seat) ? 1 : 0;
        }
    }
}

}  // namespace undercooked
