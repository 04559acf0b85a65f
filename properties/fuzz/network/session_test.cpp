// Each fault does what it says, and the real rooms and clients come through it.
#include "fuzz/network/script/scenario.hpp"
#include "properties/fuzz/network/scripts.hpp"
#include "properties/support/paths.hpp"
#include "sim/cli/files.hpp"

namespace undercooked::network {
namespace {

struct Case {
    /// What befalls ann in the middle of a round, as the rest of a step.
    std::string_view step;
    std::string_view mark;
};

constexpr std::array<Case, 16> fault_cases{{
    {R"("who": "ann", "do": "cut")", "reconnected"},
    {R"("who": "ann", "do": "cut_near")", "reconnect_raced_old_socket"},
    {R"("who": "ann", "do": "cut_far")", "reconnected"},
    {R"("who": "ann", "do": "half_open")", "reconnect_raced_old_socket"},
    {R"("who": "ann", "do": "stall", "for_ms": 1500)", "burst"},
    {R"("who": "ann", "do": "stall_up", "for_ms": 1900)", "input_lapsed"},
    {R"("who": "ann", "do": "offline", "for_ms": 9000)", "reconnected"},
    {R"("who": "ann", "do": "sleep", "for_ms": 11000)", "timed_out"},
    {R"("who": "ann", "do": "duplicate")", "evicted"},
    {R"("who": "ann", "do": "open")", "joined_mid_round"},
    {R"("who": "ann", "do": "say", "text": "{\"type\":\"to_lobby\"}")", "round_aborted"},
    {R"("who": "ann", "do": "say", "text": "{\"type\":\"kick\",\"seat\":1}")", "kicked"},
    {R"("who": "ann", "do": "flood", "times": 500, "text": "{\"type\":\"ping\"}")", "rate_limited"},
    {R"("who": "ann", "do": "flood", "times": 99, "text": "{\"type\":\"input\",\"seq\":#,\"act\":?}")",
     "input_overflow"},
    {R"("do": "pause", "for_ms": 900)", "round_caught_up"},
    {R"("do": "drain", "for_ms": 100)", "drained_mid_round"},
}};

Ruling ruling_with(std::string_view step) {
    const std::string steps =
        R"({"at_ms": 0, "who": "ann", "do": "open"}, {"at_ms": 50, "who": "bob", "do": "open"})";
    return play_session(
               script_of(script_text(
                   R"({"name": "ann", "eager": true, "hands": "stick"}, {"name": "bob", "eager": true})",
                   step.empty() ? steps : fmt::format(R"({}, {{"at_ms": 6000, {}}})", steps, step),
                   R"(, "calm_at_ms": 18000, "limits": {"idle_timeout_s": 9, "empty_room_timeout_s": 2})")))
        .ruling;
}

TEST(Session, EachFaultHasItsEffectAndIsRecoveredFrom) {
    const Ruling calm = ruling_with("");
    EXPECT_EQ(problem_of(calm), "");
    EXPECT_EQ(count_of(calm, "room_recovered"), 1U);
    for (const auto& [step, mark] : fault_cases) {
        const Ruling ruling = ruling_with(step);
        EXPECT_EQ(problem_of(ruling), "") << step;
        EXPECT_GT(count_of(ruling, mark), count_of(calm, mark)) << step;
    }
}

TEST(Session, AHiddenTabKeepsItsSocket) {
    const Ruling ruling = ruling_with(R"("who": "ann", "do": "hide", "for_ms": 12000)");
    EXPECT_EQ(problem_of(ruling), "");
    EXPECT_EQ(count_of(ruling, "reconnected"), 0U);
}

TEST(Session, IsTheSameFromItsSeedFromItsFileAndWhenWatched) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const Script script = draw_script(seed, built_in_catalogue()->levels, {});
        const Ruling first = play_session(script).ruling;
        std::vector<Entry> timeline;
        const Ruling second = play_session(script_of(script_json(script)), {&timeline}).ruling;
        EXPECT_EQ(problem_of(first), "") << "seed " << seed;
        EXPECT_TRUE(first.hash == second.hash && first.marks == second.marks) << "seed " << seed;
        EXPECT_TRUE(std::ranges::is_sorted(timeline, {}, &Entry::at));
    }
}

TEST(Session, EveryFailureEverFixedStaysFixed) {
    int played = 0;
    for (const auto& file : std::filesystem::directory_iterator(source_path("goldens/regressions"))) {
        if (file.path().string().ends_with(script_ending)) {
            const Script script = script_of(read_file(file, content_limit_bytes).value());
            EXPECT_EQ(problem_of(play_session(script).ruling), "") << file;
            ++played;
        }
    }
    EXPECT_GT(played, 0);
}

}  // namespace
}  // namespace undercooked::network
