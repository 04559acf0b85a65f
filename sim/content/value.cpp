// Children follow their parent in the document, and each knows where its next sibling starts.
#include "sim/content/value.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "sim/content/text.hpp"

namespace undercooked {

static std::string_view kind_in_words(ValueKind kind) {
    constexpr std::array<std::string_view, 7> words{"nothing",  "null",   "true or false", "a number",
                                                    "a string", "a list", "an object"};
    return words.at(static_cast<std::size_t>(kind));
}

Value Document::root() {
    return {this, nodes_.empty() ? Value::absent : 0};
}

ValueKind Value::kind() const {
    return *this ? node().kind : ValueKind::absent;
}

std::string_view Value::characters() const {
    return {document_->strings_.data() + node().start, node().size};
}

bool Value::require(ValueKind wanted) const {
    if (*this && !is(wanted)) {
        fail(fmt::format("expected {}, found {}", kind_in_words(wanted), kind_in_words(kind())));
    }
    return is(wanted);
}

Value Value::with_keys(std::span<const std::string_view> known) const {
    if (!require(ValueKind::object)) {
        return at(absent);
    }
    std::uint64_t seen = 0;
    for (std::uint32_t key = index_ + 1; key < node().next && !failed(); key = at(key + 1).node().next) {
        const std::string_view name = at(key).characters();
        const auto found = std::ranges::find(known, name);
        if (found == known.end()) {
            at(key).fail("unknown key " + in_quotes(name) + suggestion(name, known));
            break;
        }
        const std::uint64_t bit = std::uint64_t{1} << static_cast<unsigned>(found - known.begin());
        if ((seen & bit) != 0) {
            at(key).fail("duplicate key " + in_quotes(name));
        }
        seen |= bit;
    }
    return *this;
}

Value Value::find(std::string_view key) const {
    Value found = at(absent);
    if (require(ValueKind::object)) {
        for (std::uint32_t index = index_ + 1; index < node().next; index = at(index + 1).node().next) {
            if (at(index).characters() == key) {
                found = at(index + 1);
            }
        }
    }
    return found;
}

Value Value::operator[](std::string_view key) const {
    const Value found = find(key);
    if (*this && !found) {
        fail("missing key " + in_quotes(key));
    }
    return found;
}

std::vector<Member> Value::all_members() const {
    std::vector<Member> result;
    if (require(ValueKind::object)) {
        for (std::uint32_t key = index_ + 1; key < node().next; key = at(key + 1).node().next) {
            result.push_back({at(key), at(key + 1)});
        }
    }
    return result;
}

std::vector<Member> Value::members() const {
    std::vector<Member> result = all_members();
    std::set<std::string_view> seen;
    for (const Member& member : result) {
        if (!seen.insert(member.key.characters()).second) {
            member.key.fail("duplicate key " + in_quotes(member.key.characters()));
        }
    }
    return result;
}

std::vector<Value> Value::items() const {
    std::vector<Value> result;
    if (require(ValueKind::array)) {
        result.reserve(node().size);
        for (std::uint32_t item = index_ + 1; item < node().next; item = at(item).node().next) {
            result.push_back(at(item));
        }
    }
    return result;
}

std::pair<Value, Value> Value::pair() const {
    if (require(ValueKind::array)) {
        if (node().size == 2) {
            return {at(index_ + 1), at(at(index_ + 1).node().next)};
        }
        fail(fmt::format("expected a list of two, found one of {}", node().size));
    }
    return {at(absent), at(absent)};
}

bool Value::boolean_or(bool fallback) const {
    return require(ValueKind::boolean) ? node().number != 0 : fallback;
}

double Value::number() const {
    return require(ValueKind::number) ? node().number : 0;
}

double Value::whole_number() const {
    const double value = number();
    if (std::trunc(value) != value) {
        fail(fmt::format("expected a whole number, found {}", value));
        return 0;
    }
    return value;
}

std::int64_t Value::integer(std::int64_t least, std::int64_t most) const {
    const double value = whole_number();
    if (value >= static_cast<double>(least) && value <= static_cast<double>(most)) {
        return static_cast<std::int64_t>(value);
    }
    if (*this) {
        fail(fmt::format("must be from {} to {}, not {}", least, most, value));
    }
    return least;
}

std::string_view Value::string() const {
    return require(ValueKind::string) ? characters() : std::string_view();
}

std::size_t Value::one_of(std::span<const std::string_view> names) const {
    const std::string_view name = string();
    if (const auto found = std::ranges::find(names, name); found != names.end()) {
        return static_cast<std::size_t>(found - names.begin());
    }
    if (*this && !failed()) {
        fail("unknown value " + in_quotes(name) + suggestion(name, names));
    }
    return 0;
}

std::string_view Value::number_text() const {
    if (!require(ValueKind::number)) {
        return {};
    }
    const std::string_view rest = std::string_view(document_->text_).substr(node().offset);
    return rest.substr(0, rest.find_first_not_of("+-.0123456789eE"));
}

void Value::fail(std::string_view cause) const {
    if (!failed()) {
        const std::string way = path();
        document_->fail(*this ? node().offset : 0,
                        fmt::format("{}{}{}", way, way.empty() ? "" : ": ", cause));
    }
}

Place Value::place() const {
    return document_->place(*this ? node().offset : 0);
}

std::string Value::path() const {
    std::string way;
    for (Value step = *this; step && step.index_ != 0; step = at(step.node().parent)) {
        const Value parent = at(step.node().parent);
        std::size_t position = 0;
        for (std::uint32_t sibling = parent.index_ + 1; sibling != step.index_; ++position) {
            sibling = at(sibling).node().next;
        }
        if (parent.is(ValueKind::array)) {
            way.insert(0, fmt::format("[{}]", position));
        } else if (position % 2 == 1) {  // A key itself goes by the path of its object.
            way.insert(0, fmt::format(".{:.64}", at(step.index_ - 1).characters()));
        }
    }
    return way.starts_with('.') ? way.substr(1) : way;
}

}  // namespace undercooked
