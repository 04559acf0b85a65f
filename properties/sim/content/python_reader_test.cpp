#include "sim/content/import/python_reader.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace undercooked {
namespace {

TEST(PythonReader, ReadsEveryKindOfLiteral) {
    Expected<Document> document = parse_python(
        "# a layout\r\n{'a': \"\"\"x\r\n 'y\"z\\\r\n\"\"\", \"b\": (-2, 1.5e1,), 'c': [None, True, False],\n"
        " 'd': - float( \"inf\" ), 'e': 'p\\n\\t' \"\\\"\\q\", 'f': {},}  # end",
        "f");
    ASSERT_TRUE(document) << describe(document.error());
    const Value root = document->root();
    EXPECT_EQ(root["a"].string(), "x\n 'y\"z");
    EXPECT_EQ(root["b"].pair().first.number(), -2);
    EXPECT_EQ(root["b"].pair().second.number(), 15);
    EXPECT_TRUE(root["c"].items().at(0).is(ValueKind::null));
    EXPECT_TRUE(root["c"].items().at(1).boolean_or(false));
    EXPECT_FALSE(root["c"].items().at(2).boolean_or(true));
    EXPECT_EQ(root["d"].number(), -INFINITY);
    EXPECT_EQ(root["e"].string(), "p\n\t\"\\q");
    EXPECT_TRUE(root["f"].members().empty());
    EXPECT_FALSE(document->failed());
}

TEST(PythonReader, RefusesCodeAndBrokenLiteralsWithAPlace) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{'a': open('x')}", "f:1:7: not a Python literal: expected a value, found \"open('x')}\""},
        {"{'a': 1 + 1}", "f:1:9: not a Python literal: expected a comma or }"},
        {"{'a': float(x)}", "f:1:13: not a Python literal: expected float('inf')"},
        {"{'a' 1}", "f:1:6: not a Python literal: expected a colon"},
        {"{1: 1}", "f:1:2: not a Python literal: expected a key in quotes"},
        {"[1,\n", "f:2:1: not a Python literal: expected a value, found the end of the file"},
        {"{} x", "f:1:4: not a Python literal: expected the end of the file"},
        {"['a\n']", "f:1:2: this string is never closed"},
        {"['''a\\", "f:1:2: this string is never closed"},
        {"# nothing", "f:1:1: is empty"},
        {std::string(100'000, '('), "f:1:33: is nested deeper"},
        {"\x81", "f:1:1: this is not UTF-8"}};
    for (const auto& [text, message] : cases) {
        const Expected<Document> document = parse_python(text, "f");
        ASSERT_FALSE(document) << text;
        EXPECT_THAT(describe(document.error()), testing::StartsWith(message));
    }
}

}  // namespace
}  // namespace undercooked
