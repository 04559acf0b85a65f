// A round is a function of its level, its seed and its inputs, and of nothing else.
#include "properties/sim/replay/played_round.hpp"
#include "sim/codec/delta.hpp"
#include "sim/codec/hash.hpp"
#include "sim/kernel/step.hpp"

namespace undercooked::drawn {
namespace {

std::vector<std::uint64_t> hashes_of(const RoundChoice& choice) {
    std::vector<std::uint64_t> hashes;
    play_by_chance(choice, [&](const Round& round) { hashes.push_back(hash_of(round.state())); });
    return hashes;
}

RC_GTEST_PROP(Determinism, SameSeedGivesSameHashesWhateverRanBetween, ()) {
    RoundChoice choice;
    choice.ticks = 1 + choice.ticks / 4;
    const std::vector<std::uint64_t> hashes = hashes_of(choice);
    RoundChoice other = choice;
    other.seed ^= 1;
    other.ticks = std::min(choice.ticks, 50);
    RC_ASSERT(hashes_of(other).back() != hashes[other.ticks - 1]);
    play_by_chance(choice, [&](const Round& round) {
        assert_of(round, hash_of(round.state()) == hashes[round.state().tick - 1], "the second run differs");
    });
}

template <class T>
T saved_and_restored(const T& value) {
    Bytes bytes;
    write_whole(bytes, value);
    ByteReader in(bytes);
    return read_whole<T>(in);
}

RC_GTEST_PROP(Determinism, SavingAndRestoringAtAnyTickChangesNothing, ()) {
    const RoundChoice choice;
    const Tick saves_every = *any_between(1, 60);
    const Level level = build_level(saved_and_restored<LevelSpec>(choice.kitchen->level));
    State restored = start_state(level, choice.seed, choice.cooks);
    InputBuilder inputs;
    Events events;
    std::size_t lines_fed = 0;
    play_by_chance(choice, [&](const Round& round) {
        if (restored.tick % saves_every == 0) {
            restored = saved_and_restored(restored);
        }
        InputPlayer(round.lines().subspan(lines_fed)).feed(restored.tick + 1, inputs);
        lines_fed = round.lines().size();
        step(level, restored, inputs.next(), events);
        assert_of(round, restored == round.state() && events == round.events(), "the restored round differs");
    });
}

RC_GTEST_PROP(Determinism, ARecordingReplaysToTheSameHashFromItsFile, ()) {
    const Round round = play_by_chance({});
    const auto read = read_replay(replay_json(round.replay()), "round.replay.json", *built_in_catalogue());
    assert_of(round, read.has_value(), "the recording cannot be read");
    const Replay again = play(*read).replay();
    assert_of(round, again.hash == hash_of(round.state()) && again.hash == read->hash,
              "the replay's hash differs");
    assert_of(round, std::ranges::equal(again.inputs, round.lines()), "the replay records other lines");
}

}  // namespace
}  // namespace undercooked::drawn
