// The passes that edit a replay's lines as they stand.
#include "fuzz/rig/drivers/errands.hpp"
#include "fuzz/rig/shrink/search.hpp"
#include "sim/generate/draws.hpp"

namespace undercooked::shrinking {
namespace {

/// An edited round may take a little longer to get there.
constexpr Tick slack_ticks = 16;
constexpr int tries_per_line = 250;

/// Moves the lines from `first` on, and the end, by so many ticks.
void shift_from(Replay& replay, std::size_t first, Tick ticks) {
    for (InputChange& line : std::span(replay.inputs).subspan(first)) {
        line.tick += ticks;
    }
    replay.ticks = std::max(0, replay.ticks + ticks);
}

Replay without_lines(Replay replay, std::size_t first, std::size_t count) {
    const auto from = replay.inputs.begin() + static_cast<std::ptrdiff_t>(first);
    replay.inputs.erase(from, from + static_cast<std::ptrdiff_t>(count));
    return replay;
}

Tick tick_of(const Replay& replay, std::size_t line) {
    return line < replay.inputs.size() ? replay.inputs[line].tick : replay.ticks;
}

Move any_move(Random& random) {
    return one_in(random, 2) ? move_along({random.between(-1, 1), random.between(-1, 1)})
                             : Move(random.between(-150, 150), random.between(-150, 150));
}

/// Changes one line near `near`, perhaps to do what the line `gone` did.
void adjust(Replay& replay, std::size_t near, const InputChange& gone, Random& random) {
    const int last = static_cast<int>(replay.inputs.size()) - 1;
    const auto index =
        static_cast<std::size_t>(std::clamp(static_cast<int>(near) + random.between(-2, 1), 0, last));
    InputChange& line = replay.inputs[index];
    const Move move = line.control.move;
    switch (weighted(random, {3, 2, 2, 2, 2, 3})) {
        case 0:
            line.control.move = any_move(random);
            break;
        case 1:
            line.control.move = one_in(random, 2)
                                    ? gone.control.move
                                    : Move(move.x() * 2 + gone.control.move.x() * random.between(1, 4),
                                           move.y() * 2 + gone.control.move.y() * random.between(1, 4));
            break;
        case 2:
            line.control.buttons =
                one_in(random, 2) ? gone.control.buttons : line.control.buttons ^ act_button;
            break;
        case 3:
            line.tick += random.between(-6, 6);
            break;
        case 4:
            line.tick = gone.tick;
            break;
        default:
            shift_from(replay, index, random.between(-6, 12));
    }
}

}  // namespace

void cut_cooks(Search& search) {
    for (int seat = search.best().cooks - 1; seat >= 0; --seat) {
        Replay resting = search.best();
        std::erase_if(resting.inputs, [&](const InputChange& line) {
            return line.command == Command::none && line.cook == seat;
        });
        search.offer(resting);
        // The last cook takes over the empty seat, which works if its start does not matter.
        --resting.cooks;
        for (InputChange& line : resting.inputs) {
            line.cook = line.cook == resting.cooks ? static_cast<Seat>(seat) : line.cook;
        }
        search.offer(resting);
    }
}

void cut_lines(Search& search) {
    const auto try_without = [&](std::size_t first, std::size_t count) {
        const Replay& best = search.best();
        Replay shorter = without_lines(best, first, count);
        Replay sooner = shorter;
        shift_from(sooner, first, tick_of(best, first) - tick_of(best, first + count));
        return search.offer(std::move(sooner)) || search.offer(std::move(shorter));
    };
    cut_runs(search, [&] { return search.best().inputs.size(); }, try_without);
}

void cut_ticks(Search& search) {
    for (std::size_t line = search.best().inputs.size() + 1; line-- > 0;) {
        const auto gap = [&] {
            const Replay& best = search.best();
            return line > best.inputs.size()
                       ? 0
                       : tick_of(best, line) - (line == 0 ? 1 : tick_of(best, line - 1));
        };
        for (Tick cut = gap(); cut > 0 && !search.spent(); cut = std::min(cut, gap())) {
            Replay sooner = search.best();
            shift_from(sooner, line, -cut);
            cut /= search.offer(std::move(sooner)) ? 1 : 2;
        }
    }
}

void simplify_moves(Search& search) {
    for (std::size_t line = 0; line < search.best().inputs.size(); ++line) {
        const Move move = search.best().inputs[line].control.move;
        const Cell signs{(move.x() > 0) - (move.x() < 0), (move.y() > 0) - (move.y() < 0)};
        for (const Move plain :
             {Move(), move_along({signs.x, 0}), move_along({0, signs.y}), move_along(signs)}) {
            Replay simpler = search.best();
            simpler.inputs[line].control.move = plain;
            if (plain == move || search.offer(std::move(simpler), true)) {
                break;
            }
        }
    }
}

void improvise(Search& search) {
    Random random(search.best().inputs.size(), "shrink");
    for (int misses = 0; search.best().inputs.size() > 1 && !search.spent() &&
                         misses < tries_per_line * std::ssize(search.best().inputs);) {
        const std::size_t lines = search.best().inputs.size();
        const auto index = static_cast<std::size_t>(random.below(lines));
        const InputChange gone = search.best().inputs[index];
        // Now and then nothing is taken out, to wander to a replay from which something can be.
        Replay candidate = without_lines(search.best(), index, one_in(random, 5) ? 0 : 1);
        for (int edits = random.between(1, 3); edits > 0; --edits) {
            adjust(candidate, index, gone, random);
        }
        candidate.ticks += slack_ticks;
        search.offer(std::move(candidate), true);
        misses = search.best().inputs.size() < lines ? 0 : misses + 1;
    }
}

}  // namespace undercooked::shrinking
