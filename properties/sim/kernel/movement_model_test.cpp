// The kernel's movement agrees with the scalar model at every tick.
#include "properties/sim/kernel/movement_model.hpp"
#include "properties/sim/kernel/examples.hpp"
#include "properties/support/generators.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked::drawn {
namespace {

/// Seats `crew` cooks in a room of `size` with scattered walls, whose top left tile is `corner`.
Rows scattered_room(Random& random, Cell corner, Cell size, int crew) {
    Rows rows(corner.y + size.y, std::string(corner.x + size.x, '#'));
    const auto any_tile = [&]() -> char& {
        const int y = corner.y + random.below(size.y);
        return rows[y][corner.x + random.below(size.x)];
    };
    for (int opened = 0; opened < 3 * size.x * size.y / 2; ++opened) {
        any_tile() = '.';
    }
    for (char start = '1'; start < '1' + crew;) {
        if (char& tile = any_tile(); tile == '.' || tile == '#') {
            tile = start++;
        }
    }
    return rows;
}

/// Plays the kernel, checked, beside the model.
class SideBySide {
public:
    SideBySide(const Rows& rows, Tuning tuning)
        : scene_(rows, [&](LevelSpec& spec) { spec.tuning = tuning; }) {
        model.rows = rows;
        model.tuning = tuning;
        for (const Cell start : scene_.level().starts) {
            model.bodies.push_back({.at = {1000 * start.x + 500, 1000 * start.y + 500}});
        }
    }

    /// Says where the two first differ, if they do.
    std::string play(Random random, int ticks) {
        for (; ticks > 0; --ticks) {
            model.tick(choose_inputs(random));
            scene_.wait(1);
            for (Seat seat = 0; seat < static_cast<Seat>(model.bodies.size()); ++seat) {
                const auto& [at, velocity, intent, stun_left] = model.bodies[seat];
                if (scene_.position(seat) != as_point(at) || scene_.velocity(seat) != as_point(velocity)) {
                    std::ostringstream text;
                    text << "tick " << scene_.state().tick << ", cook " << +seat << ": the kernel has "
                         << scene_.position(seat) << " moving " << scene_.velocity(seat) << ", and the model "
                         << as_point(at) << " moving " << as_point(velocity) << " in "
                         << testing::PrintToString(model.rows);
                    return text.str();
                }
            }
        }
        return testing::Test::HasFailure() ? "an invariant broke" : "";
    }

    MovementModel model;

private:
    static Point as_point(MovementModel::Pair pair) {
        return {static_cast<std::int16_t>(pair[0]), static_cast<std::int16_t>(pair[1])};
    }

    /// Keys, a stick, or a run at a teammate, which makes jams.
    Move choose_move(Random& random, int seat) {
        const auto& here = model.bodies[seat].at;
        const auto& there = model.bodies[random.below(model.bodies.size())].at;
        const std::array<Move, 4> moves{Move{100 * random.between(-1, 1), 100 * random.between(-1, 1)},
                                        Move{random.between(-110, 110), random.between(-110, 110)},
                                        Move{there[0] - here[0], there[1] - here[1]},
                                        Move{there[0] - here[0], there[1] - here[1]}};
        return moves[random.below(moves.size())];
    }

    /// Gives both the same inputs and stuns, and returns the arrival order.
    std::vector<int> choose_inputs(Random& random) {
        const int crew = static_cast<int>(model.bodies.size());
        std::vector<int> arrival;
        std::vector<int> unchanged;
        const int first = random.below(crew);
        for (int turn = 0; turn < crew; ++turn) {
            const int seat = (first + turn) % crew;
            MovementModel::Body& body = model.bodies[seat];
            const MovementModel::Pair was = body.intent;
            if (random.below(8) == 0) {
                const Move move = choose_move(random, seat);
                body.intent = {move.x(), move.y()};
                scene_.move(move.x(), move.y(), seat);
            }
            (body.intent == was ? unchanged : arrival).push_back(seat);
            if (random.below(150) == 0) {
                body.stun_left = 12;
                body.velocity = {};
                scene_.stunned_for(12, seat);
            }
        }
        std::ranges::sort(unchanged);
        arrival.insert(arrival.end(), unchanged.begin(), unchanged.end());
        return arrival;
    }

    Scene scene_;
};

void assert_agreement(bool at_the_far_edges, Tuning tuning) {
    Random random(*any_seed());
    const Cell size{*any_between(2, 5), *any_between(2, 5)};
    const Cell corner = at_the_far_edges ? Cell{32, 32} - size : Cell{};
    SideBySide both(scattered_room(random, corner, size, *any_between(1, 4)), tuning);
    RC_ASSERT(both.play(random, *any_between(1, 300)) == "");
}

RC_GTEST_PROP(MovementModel, AgreesInSmallRooms, ()) {
    assert_agreement(false, {});
}

RC_GTEST_PROP(MovementModel, AgreesAtTheFarEdgesOfTheLargestMap, ()) {
    assert_agreement(true, {});
}

RC_GTEST_PROP(MovementModel, AgreesUnderAnyTuning, ()) {
    const auto often_an_end = [](int low, int high) {
        return static_cast<std::int16_t>(std::clamp(*any_between(low - 40, high + 40), low, high));
    };
    assert_agreement(false, {often_an_end(1, max_stride), often_an_end(min_acceleration, max_acceleration)});
}

TEST(MovementModel, AgreesThroughJamsThatDropMoves) {
    Rows far_apart(32, std::string(32, '.'));
    far_apart.front().replace(0, 2, "13");
    far_apart.back().replace(30, 2, "42");
    int sidesteps = 0;
    int dropped_moves = 0;
    for (const Rows& rows : {Rows{"1234."}, Rows{"#1#", "2.3", "#4#"}, Rows{"12", "34"}, Rows{"#1#", "234"},
                             Rows{"#1#", "2.3"}, far_apart}) {
        SideBySide both(rows, {});
        EXPECT_EQ(both.play(Random(1), 5000), "");
        sidesteps += both.model.sidesteps;
        dropped_moves += both.model.dropped_moves;
    }
    EXPECT_GT(sidesteps, 100);
    EXPECT_GT(dropped_moves, 100);
}

}  // namespace
}  // namespace undercooked::drawn
