// A substep costs less than hashing or copying its state, so no past state is kept.
#include "fuzz/network/check/round_watch.hpp"

#include "sim/codec/diff.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/replay_file.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked::network {
namespace {

/// Writing and reading a file costs as much as the round, so one round in this many goes through it.
constexpr std::uint64_t file_sample = 16;

std::string difference_text(const State& right, const State& wrong) {
    constexpr std::size_t most_shown = 4;
    const std::vector<FieldChange> changes = diff(right, wrong);
    std::string text;
    for (const FieldChange& change : std::span(changes).first(std::min(changes.size(), most_shown))) {
        text += fmt::format("{}{} is {}, not {}", text.empty() ? "" : "; ", change.name,
                            to_text(change.after), to_text(change.before));
    }
    return changes.size() > most_shown ? fmt::format("{}; and {} more", text, changes.size() - most_shown)
                                       : text;
}

}  // namespace

const Input& Shadow::next_input(std::span<const InputChange> lines) {
    InputPlayer(lines.subspan(lines_played)).feed(state.tick + 1, inputs);
    while (lines_played < lines.size() && lines[lines_played].tick <= state.tick + 1) {
        ++lines_played;
    }
    return inputs.next();
}

RoundWatch::RoundWatch(Journal& journal, std::string name, const BareRound& round)
    : journal_(&journal),
      name_(std::move(name)),
      level_(&round.level()),
      shadow_{start_state(*level_, round.state().seed, round.state().crew)} {}

Shadow RoundWatch::start() const {
    return {start_state(*level_, state().seed, state().crew)};
}

void RoundWatch::check_seat(Seat seat, const Input& input, bool counts) {
    const Tick tick = state().tick + 1;
    const Control owed = seats[seat].advance(tick, *journal_);
    const Control given = input.control(seat);
    if (counts && given != owed) {
        const char* clause = given.buttons == owed.buttons          ? "move"
                             : (given.buttons & ~owed.buttons) != 0 ? "extra_press"
                                                                    : "lost_tap";
        journal_->fail("inputs", clause,
                       "at tick {} of {}, seat {} had {}; what was delivered for it makes {}", tick, name_,
                       seat, control_text(given), control_text(owed));
    }
}

void RoundWatch::play_to(Tick last, std::span<const InputChange> lines, Seats bot_seats) {
    const auto fresh = lines.subspan(std::min(lines_.size(), lines.size()));
    lines_.insert(lines_.end(), fresh.begin(), fresh.end());
    while (state().tick < last) {
        const Input& input = shadow_.next_input(lines_);
        // An abort may come in the same instant as a change of seats.
        const bool undecided = state().verdict == Verdict::playing && input.command != Command::abort;
        for (Seat seat = 0; seat < state().crew; ++seat) {
            check_seat(seat, input, undecided && (bot_seats & seat_bit(seat)) == 0);
        }
        step(*level_, shadow_.state, input, events_);
        event_counts_.push_back(events_.size());
        ++journal_->ticks;
        journal_->mark(Mark::four_player_second,
                       undecided && state().crew == max_cooks && state().tick % ticks_per_second == 0);
    }
}

void RoundWatch::follow(const BareRound& round, Seats bot_seats) {
    if (round.state().tick != state().tick) {
        play_to(round.state().tick, round.lines(), bot_seats);
        if (round.state() != state()) {
            journal_->fail("recording", "state", "at tick {}, {} differs from its own recording: {}",
                           state().tick, name_, difference_text(state(), round.state()));
        }
    }
}

void RoundWatch::finish(const Replay& recording, Seats bot_seats) {
    play_to(recording.ticks, recording.inputs, bot_seats);
    finished = true;
    const std::uint64_t hash = hash_of(state());
    journal_->digest = Random(journal_->digest ^ hash).next();
    if (&recording.kitchen->level != level_ || recording.seed != state().seed ||
        recording.cooks != state().crew || recording.ticks != state().tick || recording.inputs != lines_ ||
        recording.hash != hash) {
        journal_->fail("recording", "hash", "the recording of {} does not replay to its hash", name_);
    } else if (state().seed % file_sample == 0) {
        const Expected<Replay> read = read_replay(replay_json(recording), "its file", {});
        if (!read || hash_of(play(*read).state()) != hash) {
            journal_->fail("recording", "file", "the download of {} does not replay to its hash{}", name_,
                           read ? "" : ": " + describe(read.error()));
        }
    }
    journal_->mark(state().verdict == Verdict::won    ? Mark::round_won
                   : state().verdict == Verdict::lost ? Mark::round_lost
                                                      : Mark::round_aborted);
}

void RoundWatch::check_confirmed(const State& confirmed, Shadow& shadow, std::string_view who) const {
    if (confirmed.tick > state().tick) {
        if (!cut_short) {
            journal_->fail("sync", "ahead", "{} has confirmed tick {} of {}, which is only at tick {}", who,
                           confirmed.tick, name_, state().tick);
        }
        return;
    }
    while (shadow.state.tick < confirmed.tick) {
        step(*level_, shadow.state, shadow.next_input(lines_), events_);
    }
    if (confirmed != shadow.state) {
        journal_->fail("sync", "state",
                       "{} has confirmed another state than the server's at tick {} of {}: {}", who,
                       shadow.state.tick, name_, difference_text(shadow.state, confirmed));
    }
}

std::size_t RoundWatch::events_at(Tick tick) const {
    return tick >= 0 && tick <= state().tick ? event_counts_[tick] : cut_short ? Events::capacity : 0;
}

}  // namespace undercooked::network
