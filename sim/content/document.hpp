// A parsed file whose values remember where they stood, so that any later complaint has a place.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/content/error.hpp"

namespace undercooked {

enum class ValueKind : std::uint8_t { absent, null, boolean, number, string, array, object };

/// What a parser accepts before it refuses.
struct DocumentLimits {
    std::size_t bytes = std::size_t{1} << 20;
    std::size_t values = 4'000'000;
    std::size_t depth = 32;
};

class Value;

/// The values of one file, flat and in file order. It keeps the first complaint made about any of them, so
/// a reader takes what it needs without checking each step, and calls `finish` once.
class Document {
public:
    /// The text of a file, without values yet. Refuses what is too long, or that `decoded_file` cannot
    /// decode.
    static Expected<Document> open(std::string_view bytes, std::string file, const DocumentLimits& limits);

    /// The top value. It points into this document, which must not move while the value is in use.
    Value root();

    /// `value`, or the first complaint if there was one.
    template <typename T>
    Expected<T> finish(T value) const {
        return error_ ? Expected<T>(std::unexpect, *error_) : Expected<T>(std::move(value));
    }

    [[nodiscard]] bool failed() const { return error_.has_value(); }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] Place place(std::size_t offset) const;

    // For parsers. Offsets count bytes of `text()`. An object's key is a string added before its value.
    // Each returns false once the document has failed.
    bool fail(std::size_t offset, std::string cause);
    bool add(std::size_t offset, ValueKind kind, double number = 0);
    bool add_string(std::size_t offset, std::string_view string);
    bool begin(std::size_t offset, ValueKind kind);
    bool end();
    /// This document, or its parser's complaint.
    Expected<Document> checked() &&;

private:
    friend class Value;

    struct Node {
        double number;
        std::uint32_t offset;
        /// The index past this value's last descendant.
        std::uint32_t next;
        /// Where a string starts in `strings_`.
        std::uint32_t start;
        /// Bytes of a string, or children of a container, an object's keys included.
        std::uint32_t size;
        std::uint32_t parent;
        ValueKind kind;
    };

    /// How far `place` last counted, so that a run of complaints reads the text once.
    struct Counted {
        std::size_t offset = 0;
        int line = 1;
        int column = 1;
    };

    mutable Counted counted_;
    DocumentLimits limits_;
    std::string file_;
    std::string text_;
    std::string strings_;
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> open_;
    std::optional<Error> error_;
};

}  // namespace undercooked
