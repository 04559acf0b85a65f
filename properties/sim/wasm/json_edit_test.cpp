// Editing a file through its value must keep everything else that its author wrote.
#include "sim/wasm/editor/json_edit.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "properties/sim/content/samples.hpp"
#include "sim/content/json_reader.hpp"

namespace undercooked {
namespace {

std::string restated(const std::string& text, const std::string& wanted) {
    Document file = must(parse_json(text, "file"));
    Document value = must(parse_json(wanted, "wanted"));
    return restated_json(file, value.root());
}

TEST(JsonEdit, LeavesAnEqualValueAsItWasWritten) {
    const std::string text =
        "// top\r\n{ \"b\" : 3.0 , /* a, b */ \"a\": [\"\\u0041\", null, true,], } // end";
    EXPECT_EQ(restated(text, R"({"a":["A",null,true],"b":3})"), text);
}

TEST(JsonEdit, ReplacesOnlyTheValuesThatDiffer) {
    EXPECT_EQ(restated("/**/{\"a\" : 1.0, // one\n \"b\": [\"x,\", \"y]\"], \"c\": 5}\n",
                       R"({"c":[1,{"d":false}],"a":1,"b":["x,","z"]})"),
              "/**/{\"a\" : 1.0, // one\n \"b\": [\"x,\", \"z\"], \"c\": [1, {\"d\": false}]}\n");
}

TEST(JsonEdit, LaysOutANewEntryLikeTheOneBefore) {
    EXPECT_EQ(restated("[\r\n  1\r\n]", "[1,2,3]"), "[\r\n  1,\r\n  2,\r\n  3\r\n]");
    EXPECT_EQ(restated("[1]", "[1,2]"), "[1, 2]");
    EXPECT_EQ(restated("{}", R"({"a":1,"b":2})"), R"({"a": 1, "b": 2})");
    EXPECT_EQ(restated("{\n  \"a\": 1, // of a\n}", R"({"a":1,"b":2})"),
              "{\n  \"a\": 1, // of a\n  \"b\": 2,\n}");
}

TEST(JsonEdit, KeepsTheCommentsAroundADroppedEntry) {
    EXPECT_EQ(restated("[\n  1,\n  2\n]", "[1]"), "[\n  1\n]");
    EXPECT_EQ(restated("[1, /* x, y */ 2,]", "[]"), "[ /* x, y */ ]");
}

/// Any value, with anything that a person may put between its tokens. `comments` counts those written.
std::string any_json(int depth, int& comments) {
    const auto gap = [&]() -> std::string {
        const int kind = between(0, 5);
        comments += kind >= 4 ? 1 : 0;
        return std::array{"", "", " ", "\n  ", "/* #, ] */", " // #, \"}\n"}.at(kind);
    };
    const int kind = between(0, depth > 0 ? 7 : 3);
    if (kind <= 3) {
        return std::array{"1", "2.50", "\"a, ]/*\"", "null"}.at(kind);
    }
    const bool object = kind <= 5;
    std::string inside;
    for (const char* key : {R"("a")", R"("b")", R"("c")"}) {
        if (between(0, 2) > 0) {
            inside += (inside.empty() ? "" : ",") + gap() + (object ? std::string(key) + ":" : "");
            inside += any_json(depth - 1, comments);
            inside += gap();
        }
    }
    inside += !inside.empty() && between(0, 2) == 0 ? "," : "";
    return (object ? "{" : "[") + inside + gap() + (object ? "}" : "]");
}

RC_GTEST_PROP(JsonEdit, GivesAFileThatSaysWhatWasWanted, ()) {
    int comments = 0;
    const std::string text = any_json(3, comments);
    const std::string wanted = any_json(3, comments);
    const std::string result = restated(text, wanted);
    // Restating changes nothing only when the values are equal, whatever the order of their keys.
    RC_ASSERT(restated(wanted, result) == wanted);
    RC_ASSERT(restated(text, text) == text);
}

RC_GTEST_PROP(JsonEdit, KeepsEveryCommentBetweenEntries, ()) {
    int comments = 0;
    const std::string text = any_json(1, comments);
    int ignored = 0;
    const std::string wanted = any_json(1, ignored);
    if (text[0] == wanted[0]) {
        RC_ASSERT(std::ranges::count(restated(text, wanted), '#') == comments);
    }
}

}  // namespace
}  // namespace undercooked
