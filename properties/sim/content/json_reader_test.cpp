#include "sim/content/json_reader.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <functional>

#include "sim/content/json_writer.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// What is said of `text` when `read` takes values from it; empty if nothing.
std::string complaint(
    std::string_view text, const std::function<void(Value)>& read = [](Value) {},
    const DocumentLimits& limits = {}) {
    Expected<Document> document = parse_json(text, "f", limits);
    if (!document) {
        return describe(document.error());
    }
    read(document->root());
    const Expected<int> result = document->finish(0);
    return result ? "" : describe(result.error());
}

void expect_three(Value root) {
    EXPECT_EQ(root.with_keys({"n"})["n"].integer(0, 9), 3);
}

TEST(JsonReader, AcceptsWhatEditorsAndPeopleProduce) {
    using namespace std::string_view_literals;
    for (const std::string_view text :
         {R"({"n":3})"sv, "\xef\xbb\xbf{\"n\":3}"sv, "{\r\n\t\"n\": 3.0\r\n}\r\n\r\n"sv,
          "// a\r{\"n\": 0.3e1}"sv, R"({/* "x": 1, */ "n": 3/**/, } // end)"sv,
          "\xff\xfe{\0\"\0n\0\"\0:\0003\0}\0"sv, "\xfe\xff\0{\0\"\0n\0\"\0:\0003\0}"sv}) {
        EXPECT_EQ(complaint(text, expect_three), "") << text;
    }
}

TEST(JsonReader, LeavesCommentsAndCommasInStringsAlone) {
    EXPECT_EQ(complaint(R"(["a//b\"/*,]", "\\",])",
                        [](Value root) {
                            EXPECT_EQ(root.pair().first.string(), "a//b\"/*,]");
                            EXPECT_EQ(root.pair().second.string(), "\\");
                        }),
              "");
}

TEST(JsonReader, PlacesSyntaxErrors) {
    EXPECT_THAT(complaint("{\"a\": 1\n \"b\": 2}"), StartsWith("f:2:2: not valid JSON: unexpected string"));
    EXPECT_EQ(complaint("{\"a\": True}"), "f:1:7: not valid JSON: unexpected \"True\"");
    EXPECT_THAT(complaint("[1,,2]"), StartsWith("f:1:4: not valid JSON: unexpected ','"));
    EXPECT_THAT(complaint("[,]"), StartsWith("f:1:2: not valid JSON"));
    EXPECT_THAT(complaint("[1"), StartsWith("f:1:3: not valid JSON: unexpected end of input"));
    EXPECT_THAT(complaint("[\"a\nb\"]"), StartsWith("f:1:4: not valid JSON: invalid string"));
    EXPECT_THAT(complaint("[1] /* open"), StartsWith("f:1:5: not valid JSON"));
    EXPECT_THAT(complaint("{} {}"), StartsWith("f:1:4: not valid JSON"));
    EXPECT_EQ(complaint("[1e999]"), "f:1:2: not valid JSON: the number is too large");
    EXPECT_THAT(complaint(std::string_view("{}\0x", 4)), StartsWith("f:1:3: not valid JSON: a zero byte"));
    EXPECT_EQ(complaint(" // nothing\n"), "f:1:1: is empty");
}

TEST(JsonReader, CountsColumnsInCharactersAndAnyLineEndOnce) {
    const auto read = [](Value root) { static_cast<void>(root["б"].string()); };
    EXPECT_EQ(complaint("\xef\xbb\xbf{\r\n\r\"щи\": 1, \"б\": 2}", read),
              "f:3:15: б: expected a string, found a number");
}

TEST(JsonReader, RefusesUnknownRepeatedAndMissingKeys) {
    const auto read = [](Value root) { root.with_keys({"time_s", "plates"})["plates"]; };
    EXPECT_EQ(complaint(R"({"palets": 1})", read), R"(f:1:2: unknown key "palets"; did you mean "plates"?)");
    EXPECT_THAT(complaint(R"({"time": 1})", read), HasSubstr(R"(did you mean "time_s"?)"));
    EXPECT_THAT(complaint(R"({"zzz": 1})", read), HasSubstr("choose from time_s, plates"));
    EXPECT_EQ(complaint(R"({"plates": 1, "plates": 2})", read), R"(f:1:15: duplicate key "plates")");
    EXPECT_EQ(complaint(R"({"time_s": 1})", read), R"(f:1:1: missing key "plates")");
    EXPECT_EQ(complaint(R"({"a": 1, "\u0061": 2})", [](Value root) { static_cast<void>(root.members()); }),
              R"(f:1:10: duplicate key "a")");
}

TEST(JsonReader, NamesThePathOfABadValue) {
    const auto read = [](Value root) {
        for (const Value item : root["a"].items()) {
            static_cast<void>(item["b"].pair().second.integer(0, 5));
        }
    };
    EXPECT_EQ(complaint(R"({"a": [{"b": [0, 1]}, {"b": [0,6]}]})", read),
              "f:1:32: a[1].b[1]: must be from 0 to 5, not 6");
    EXPECT_THAT(complaint(R"({"a": [{"b": [0, 1.5]}]})", read),
                HasSubstr("expected a whole number, found 1.5"));
    EXPECT_THAT(complaint(R"({"a": [{"b": [0]}]})", read), HasSubstr("a[0].b: expected a list of two"));
    EXPECT_THAT(complaint(R"({"a": null})", read), HasSubstr("a: expected a list, found null"));
}

TEST(JsonReader, RefusesPastItsLimits) {
    EXPECT_EQ(complaint(std::string(100'000, '[')), "f:1:33: is nested deeper than the limit of 32 levels");
    EXPECT_EQ(complaint("[1, 2]", [](Value) {}, {.bytes = 5}), "f: is larger than the limit of 5 bytes");
    EXPECT_EQ(complaint("[1, 2]", [](Value) {}, {.values = 2}),
              "f:1:5: holds more than the limit of 2 values");
}

TEST(JsonReader, KeepsTerminalEscapesOutOfMessages) {
    EXPECT_THAT(complaint(R"({"\u001b[2J\n\u202e": 1})", [](Value root) { root.with_keys({"a"}); }),
                HasSubstr(R"("\u001b[2J\u000a\u202e")"));
}

RC_GTEST_PROP(JsonWriter, ReadsBackWhatItWrote, (const std::string& bytes, double number, bool tall)) {
    const std::string text = utf8(code_points(bytes));
    const std::vector<std::string> items{json_string(text), json_string(bytes)};
    JsonObject object;
    object.number("x" + text, number)
        .raw("list", tall ? json_lines(items) : json_list(items))
        .flag("f", tall);
    Expected<Document> document = parse_json(tall ? object.lines() : object.line(), "f");
    RC_ASSERT(document.has_value());
    RC_ASSERT(document->root()["x" + text].number() == number);
    RC_ASSERT(std::string(document->root()["list"].pair().first.string()) == text);
    RC_ASSERT(document->root()["f"].boolean_or(!tall) == tall);
    RC_ASSERT(!document->failed());
}

}  // namespace
}  // namespace undercooked
