// Seeking by keyframes against its reference, which is to play from the start through the same `step`.
#include "sim/replay/timeline.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>

#include "properties/sim/replay/played_round.hpp"

namespace undercooked::drawn {
namespace {

struct Reference {
    State state;
    Events events;
    PerCook<Control> controls{};
};

void expect_instant(Timeline& timeline, const std::vector<Reference>& played, Tick tick) {
    const Instant& instant = timeline.seek(tick);
    const Reference& wanted = played[tick];
    bool agrees = instant.state == wanted.state && instant.events == wanted.events &&
                  instant.before == played[std::max(0, tick - 1)].state;
    for (Seat seat = 0; seat < max_cooks; ++seat) {
        agrees &= instant.input.control(seat) == wanted.controls[seat];
    }
    assert_of(timeline.round(), agrees, "a seek differs at tick " + std::to_string(tick));
}

RC_GTEST_PROP(Timeline, AgreesWithPlayFromTheStartAtEveryTickInAnyOrder, ()) {
    RoundChoice choice;
    choice.ticks = 1 + choice.ticks / 5;
    std::vector<Reference> played{{start_state(choice.kitchen->level, choice.seed, choice.cooks)}};
    std::vector<Event> events;
    const Round round = play_by_chance(choice, [&](const Round& so_far) {
        Reference next{so_far.state(), so_far.events(), played.back().controls};
        for (const InputChange& line : later_than(so_far.lines(), so_far.state().tick - 1)) {
            next.controls[line.cook] =
                line.command == Command::none ? line.control : next.controls[line.cook];
        }
        played.push_back(next);
        events.insert(events.end(), so_far.events().begin(), so_far.events().end());
    });
    Timeline timeline(round.replay(), *any_between(1, 40));
    RC_ASSERT(timeline.last_tick() == choice.ticks);
    RC_ASSERT(std::ranges::equal(timeline.events(), events));

    std::vector<Tick> forward(played.size());
    std::iota(forward.begin(), forward.end(), 0);
    std::vector<Tick> shuffled = forward;
    Random random(choice.seed, "order");
    for (Tick last = choice.ticks; last > 0; --last) {
        std::swap(shuffled[last], shuffled[random.below(last + 1)]);
    }
    for (const auto& order : {forward, std::vector(forward.rbegin(), forward.rend()), shuffled}) {
        for (const Tick tick : order) {
            expect_instant(timeline, played, tick);
        }
    }
}

TEST(Timeline, KeepsASeekWithinTheRoundAndGoesOnPastItsEnd) {
    Replay replay{.kitchen = built_in_catalogue()->levels[0], .ticks = Timeline::usual_spacing_ticks - 1};
    Timeline timeline(replay);
    EXPECT_EQ(timeline.seek(never).state.tick, replay.ticks);
    EXPECT_EQ(timeline.seek(-5).state.tick, 0);

    timeline.inputs().set(0, {Move(100, 0)});
    for (int more = 0; more < 3; ++more) {
        EXPECT_TRUE(timeline.advance());
    }
    replay.inputs = {{.tick = replay.ticks + 1, .control = {Move(100, 0)}}};
    replay.ticks += 3;
    EXPECT_TRUE(timeline.seek(replay.ticks).state == play(replay).state());
}

}  // namespace
}  // namespace undercooked::drawn
