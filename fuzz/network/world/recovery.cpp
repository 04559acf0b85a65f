// Liveness. Once the faults stop, clients resynchronise, every room can play a round, and nothing is left
// over.
#include "fuzz/network/world/simulation.hpp"

namespace undercooked::network {
namespace {

constexpr Micros look_every_us = 500 * millisecond_us;
/// A dead socket's opening, its silence, and the longest wait between tries, on a slow clock, twice over.
constexpr Micros resynchronise_within_us = 45 * second_us;
constexpr Micros rescue_every_us = 10 * second_us;

Micros longest_round_us(const Script& script) {
    Tick longest = 0;
    for (const auto& kitchen : script.levels) {
        const Level& level = kitchen->level;
        longest = std::max(longest, level.time_ticks + (level.shift.endless() ? most_overtime_ticks : 0));
    }
    return countdown_us + (longest + settle_ticks) * tick_us;
}

}  // namespace

bool Simulation::await(const char* clause, Micros within_us, const std::function<std::string()>& lacking) {
    const Micros deadline = journal.now + within_us;
    for (std::string lack = lacking(); !lack.empty(); lack = lacking()) {
        if (journal.now >= deadline) {
            journal.fail("recovery", clause, "after {} s without a fault, {}", within_us / second_us, lack);
        }
        if (!run_to(journal.now + look_every_us)) {
            return false;
        }
    }
    return true;
}

void Simulation::recover() {
    if (!run_to(script_.calm_at_ms * millisecond_us)) {
        return;
    }
    journal.note("everyone", "** the faults stop");
    backend_.calm();
    for (Visitor& visitor : visitors_) {
        visitor.offline_until = visitor.late_hello_us = 0;
    }
    for (const auto& tab : tabs_) {
        if (!tab->closed()) {
            tab->calm();
        }
    }
    if (resynchronise() && (backend_.hub().draining() || play_a_round())) {
        leave();
    }
}

bool Simulation::resynchronise() {
    const Micros calm_at = journal.now;
    return await("resynchronise", resynchronise_within_us, [&] {
        const auto lost = std::ranges::find_if(
            tabs_, [&](const auto& tab) { return !tab->closed() && tab->agreed_at() < calm_at; });
        return lost == tabs_.end() ? "" : (*lost)->name + " has not caught up with the server";
    });
}

void Simulation::rescue(int room) {
    const bool has_player = std::ranges::any_of(tabs_, [&](const auto& tab) {
        const Person& person = tab->visitor.person;
        return person.room == room && (tab->client().seats() != 0 || person.name.starts_with("newcomer "));
    });
    if (!has_player) {
        journal.mark(Mark::room_rescued);
        open_tab(
            add_visitor({.name = fmt::format("newcomer {}", visitors_.size()), .room = room, .eager = true}));
    }
}

bool Simulation::play_a_round() {
    journal.note("everyone", "** wants a round");
    for (Visitor& visitor : visitors_) {
        visitor.person.eager = true;
    }
    // For each room that has yet to, how many rounds had begun before.
    std::map<int, std::size_t> unproven;
    for (const auto& [index, watch] : backend_.audit().rooms) {
        unproven[index] = watch.rounds.size();
    }
    // Half-open sockets must time out, and a round must end, before another can begin.
    const Micros within_us = (script_.limits.idle_timeout_s + 60) * second_us + 2 * longest_round_us(script_);
    Micros rescue_at = 0;
    return await("round", within_us, [&] {
        std::erase_if(unproven, [&](const auto& entry) {
            const RoomWatch& watch = backend_.audit().rooms.at(entry.first);
            const bool played =
                std::any_of(watch.rounds.begin() + entry.second, watch.rounds.end(), [](const auto& round) {
                    return round.finished && round.state().verdict != Verdict::aborted;
                });
            journal.mark(Mark::room_recovered, played);
            return played || watch.room() == nullptr;
        });
        if (journal.now >= rescue_at) {
            rescue_at = journal.now + rescue_every_us;
            for (const auto& [index, begun] : unproven) {
                rescue(index);
            }
        }
        return unproven.empty() ? "" : fmt::format("room {} has not played a round", unproven.begin()->first);
    });
}

void Simulation::leave() {
    const Hub& hub = backend_.hub();
    const Limits& limits = script_.limits;
    const auto left_over = [&] {
        return hub.rooms().empty() && hub.connections().empty()
                   ? ""
                   : fmt::format("{} rooms and {} connections are left", hub.rooms().size(),
                                 hub.connections().size());
    };
    // Opening, closing and the sweeps between take a few seconds each.
    constexpr Micros slack_us = 15 * second_us;
    if (hub.draining()) {
        const Micros left_us = std::max<Micros>(0, backend_.audit().occasion.drain_deadline - journal.now);
        await("drain", left_us + slack_us, left_over);
        return;
    }
    journal.note("everyone", "** goes home");
    bool polite = script_.seed % 2 == 0;
    for (const auto& tab : tabs_) {
        tab->close(polite = !polite);
    }
    await("left_over", (limits.idle_timeout_s + limits.empty_room_timeout_s) * second_us + slack_us,
          left_over);
}

}  // namespace undercooked::network
