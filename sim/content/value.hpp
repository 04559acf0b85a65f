// Strict, typed access to a document. Asking for the wrong thing records a complaint and gives a harmless
// default, so a reader is straight-line code:
//
//     const Value message = document.root().with_keys({"type", "seq", "act"});
//     input.seq = message["seq"].integer(0, 1000);
//     input.act = message.find("act").boolean_or(false);
//     return document.finish(input);
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sim/content/document.hpp"

namespace undercooked {

struct Member;

/// A cheap handle on one value of a `Document`, or on one that is absent.
class Value {
public:
    [[nodiscard]] ValueKind kind() const;
    [[nodiscard]] bool is(ValueKind wanted) const { return kind() == wanted; }
    /// Whether the value is there. `null` is there.
    explicit operator bool() const { return index_ != absent; }

    /// This object, after complaining of any key that is unknown or repeated. At most 64 keys.
    Value with_keys(std::span<const std::string_view> known) const;
    Value with_keys(std::initializer_list<std::string_view> known) const {
        return with_keys(std::span(known.begin(), known.size()));
    }
    /// A member that must be there.
    Value operator[](std::string_view key) const;
    /// A member that may be absent. Of a repeated key, the last.
    [[nodiscard]] Value find(std::string_view key) const;
    /// The members of an object whose keys are the author's to choose, after complaining of a repeat.
    [[nodiscard]] std::vector<Member> members() const;
    /// The same with repeats left in.
    [[nodiscard]] std::vector<Member> all_members() const;
    /// The items of an array; none if it is absent.
    [[nodiscard]] std::vector<Value> items() const;
    /// The two items of an array that must have two.
    [[nodiscard]] std::pair<Value, Value> pair() const;

    [[nodiscard]] bool boolean_or(bool fallback) const;
    [[nodiscard]] double number() const;
    /// A number without a fraction, however it is written: `3`, `3.0` or `3e0`.
    [[nodiscard]] double whole_number() const;
    /// A whole number from `least` to `most`, which lie within ±2^53. Gives `least` otherwise.
    [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::string_view string() const;
    /// The index of this string in `names`. Gives 0 otherwise.
    [[nodiscard]] std::size_t one_of(std::span<const std::string_view> names) const;

    /// Records a complaint about this value, after its path: `orders.max: cause`.
    void fail(std::string_view cause) const;
    /// Whether the document has had any complaint.
    [[nodiscard]] bool failed() const { return document_->failed(); }
    /// Where the value starts; for an absent one, where the file does.
    [[nodiscard]] Place place() const;
    /// The way here from the top, such as `inputs[3].move`.
    [[nodiscard]] std::string path() const;
    /// The value as it was typed, if it is a number. Doubles cannot hold all 64 bits of one.
    [[nodiscard]] std::string_view number_text() const;

private:
    friend class Document;
    static constexpr std::uint32_t absent = UINT32_MAX;

    Value(Document* document, std::uint32_t index) : document_(document), index_(index) {}
    [[nodiscard]] const Document::Node& node() const { return document_->nodes_[index_]; }
    [[nodiscard]] Value at(std::uint32_t index) const { return {document_, index}; }
    [[nodiscard]] std::string_view characters() const;
    /// Whether the value is of that kind. Complains if it is there and is not.
    [[nodiscard]] bool require(ValueKind wanted) const;

    Document* document_;
    std::uint32_t index_;
};

struct Member {
    Value key;
    Value value;
};

}  // namespace undercooked
