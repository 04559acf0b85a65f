// The in-place reader and the writer of control messages, held to nlohmann/json.
#include "sim/protocol/fields.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>
#include <numeric>

#include "properties/support/generators.hpp"
#include "sim/protocol/message.hpp"

namespace undercooked {
namespace {

std::optional<std::int64_t> integer_of(const std::string& number) {
    return JsonSpan::parse("{\"n\":" + number + "}")["n"].integer();
}

std::string nested(int depth) {
    return "{\"a\":" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
}

TEST(Fields, FindsTopLevelFieldsOnly) {
    const JsonSpan body =
        JsonSpan::parse(R"( { "in": {"type": 1}, "s": "\"type\":", "type" : "ping", "no": null } )");
    EXPECT_EQ(body["type"].word(), "ping");
    EXPECT_EQ(body["in"]["type"].integer(), 1);
    EXPECT_FALSE(body["no"]);
    EXPECT_FALSE(body["missing"]["deeper"]);
    EXPECT_EQ(body["type"].integer(), std::nullopt);
    EXPECT_EQ(body["in"].string(), std::nullopt);
    EXPECT_EQ(body["s"].boolean(), std::nullopt);
}

TEST(Fields, ReadsNumbersAsScriptsWriteThem) {
    EXPECT_EQ(integer_of("-70.71"), -70);
    EXPECT_EQ(integer_of("1e3"), 1000);
    EXPECT_EQ(integer_of("1.25E+2"), 125);
    EXPECT_EQ(integer_of("6.123e-15"), 0);
    EXPECT_EQ(integer_of("1e99999999999999999999"), std::int64_t{1} << 53);
    EXPECT_EQ(integer_of("-99999999999999999999999"), -(std::int64_t{1} << 53));
}

TEST(Fields, RefusesDeepNesting) {
    EXPECT_TRUE(JsonSpan::parse(nested(max_message_depth)));
    EXPECT_FALSE(JsonSpan::parse(nested(max_message_depth + 1)));
    EXPECT_FALSE(JsonSpan::parse(nested(100'000)));
}

TEST(Fields, HalfASurrogatePairIsAReplacementCharacter) {
    EXPECT_EQ(JsonSpan::parse(R"({"s":"\ud83c\u0041\udf45"})")["s"].string(), "\uFFFDA\uFFFD");
}

RC_GTEST_PROP(Fields, AcceptsWhatNlohmannAccepts, ()) {
    const std::string sound = R"({"a":[1,-0.5e+3,true,null,{}],"b\n":"x\u00e9","c":{"d":[false]}} )";
    for (int trial = 0; trial < 20; ++trial) {
        std::string text = sound;
        const int at = *any_between(0, static_cast<int>(text.size()) - 1);
        text.replace(at, *rc::gen::element(0, 1), *rc::gen::element(0, 1),
                     *rc::gen::elementOf(std::string("{}[],:\"\\ \n01-.eun")));
        RC_ASSERT(static_cast<bool>(JsonSpan::parse(text)) == nlohmann::json::accept(text));
    }
}

RC_GTEST_PROP(Fields, AnyTextSurvivesBothWays, (std::int32_t number)) {
    const auto pieces = *rc::gen::container<std::vector<std::string>>(
        rc::gen::element<std::string>("a", "\"", "\\", "/", "\n", "\x01", "\x1f", "\x7f", "é", "厨", "🍅"));
    const std::string text = std::accumulate(pieces.begin(), pieces.end(), std::string());
    const auto theirs = nlohmann::json::parse(message("t").set(text + "k", text).set("n", number).str());
    RC_ASSERT(theirs.at(text + "k").get<std::string>() == text);
    const std::string escaped = nlohmann::json{{"s", text}, {"n", theirs.at("n")}}.dump(1, ' ', true);
    RC_ASSERT(*JsonSpan::parse(escaped)["s"].string() == text);
    RC_ASSERT(*JsonSpan::parse(escaped)["n"].integer() == number);
}

}  // namespace
}  // namespace undercooked
