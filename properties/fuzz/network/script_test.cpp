// Scripts from seeds, and as files.
#include <gmock/gmock.h>

#include "fuzz/network/script/scenario.hpp"
#include "properties/fuzz/network/scripts.hpp"

namespace undercooked::network {
namespace {

TEST(Script, ReadsBackAsItWasDrawn) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Script drawn = draw_script(seed, built_in_catalogue()->levels, {});
        const std::string text = script_json(drawn);
        const Script read = script_of(text);
        EXPECT_TRUE(is_script(text));
        EXPECT_TRUE(read.people == drawn.people && read.steps == drawn.steps) << "seed " << seed;
        EXPECT_TRUE(read.levels[0]->level == drawn.levels[0]->level) << "seed " << seed;
        EXPECT_EQ(script_json(read), text);
    }
}

TEST(Script, TakesTheChosenKitchenAndCrew) {
    const auto kitchen = built_in_catalogue()->levels[0];
    const Script script = draw_script(3, {}, {.kitchen = kitchen, .cooks = 4});
    EXPECT_EQ(script.levels, Kitchens{kitchen});
    EXPECT_GE(std::ranges::count_if(script.people,
                                    [](const Person& each) { return each.room == 0 && !each.spectate; }),
              4);
}

TEST(Script, SaysWhatIsWrongWithAFile) {
    const auto complaint = [](std::string_view people, std::string_view steps, std::string_view more = "") {
        const Expected<Script> script = read_script(script_text(people, steps, more), "x.net.json", {});
        return script ? "" : describe(script.error());
    };
    using testing::HasSubstr;
    const std::string_view ann = R"({"name": "ann"})";
    EXPECT_EQ(complaint(ann, ""), "");
    EXPECT_THAT(complaint(R"({"name": "ann", "latency": 3})", ""), HasSubstr("latency_ms"));
    EXPECT_THAT(complaint(R"({"name": "ann"}, {"name": "ann"})", ""), HasSubstr("unlike any other name"));
    EXPECT_THAT(complaint(ann, R"({"at_ms": 0, "who": "anne", "do": "open"})"),
                HasSubstr("nobody is called"));
    EXPECT_THAT(complaint(ann, R"({"at_ms": 0, "who": "ann", "do": "stal"})"), HasSubstr("stall"));
    EXPECT_THAT(complaint(ann, R"({"at_ms": 0, "who": "ann", "do": "stall"})"), HasSubstr("for_ms"));
    EXPECT_THAT(complaint(ann, R"({"at_ms": 0, "who": "ann", "do": "cut", "for_ms": 5})"),
                HasSubstr("for_ms"));
    EXPECT_THAT(
        complaint(ann,
                  R"({"at_ms": 5, "who": "ann", "do": "open"}, {"at_ms": 4, "who": "ann", "do": "cut"})"),
        HasSubstr("in order of time"));
    EXPECT_THAT(complaint(ann, "", R"(, "limits": {"idle_timeout_s": 1})"), HasSubstr("idle_timeout_s"));
    EXPECT_THAT(
        describe(read_script(R"({"format": 1, "seed": 1, "people": [], "steps": [], "levels": ["nowhere"]})",
                             "", *built_in_catalogue())
                     .error()),
        HasSubstr("nowhere"));
    EXPECT_FALSE(is_script(R"({"format": 1, "inputs": []})"));
}

}  // namespace
}  // namespace undercooked::network
