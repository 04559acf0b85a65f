// nlohmann/json parses; this file adds what its SAX interface lacks: places and trailing commas.
#include "sim/content/json_reader.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "sim/content/encoding.hpp"
#include "sim/content/json_text.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

using Json = nlohmann::json;

bool is_json_space(char c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/// The length of the comment or the no-break space that `rest` starts with; 0 if there is none, or it never
/// ends.
std::size_t filler_length(std::string_view rest) {
    if (rest.starts_with(no_break_space)) {
        return no_break_space.size();
    }
    if (rest.starts_with("//")) {
        return std::min(rest.find_first_of("\r\n"), rest.size());
    }
    const std::size_t end = rest.starts_with("/*") ? rest.find("*/", 2) : std::string_view::npos;
    return end == std::string_view::npos ? 0 : end + 2;
}

}  // namespace

std::size_t closing_quote(std::string_view text, std::size_t start) {
    std::size_t at = start + 1;
    while (at < text.size() && text[at] != '"') {
        at += text[at] == '\\' ? 2 : 1;
    }
    return at;
}

std::string blank_extras(std::string text) {
    std::size_t last = 0;
    bool comma_follows_value = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '/' || c == no_break_space[0]) {
            const std::size_t length = filler_length(std::string_view(text).substr(at));
            if (length == 0) {
                break;  // The parser stops here too.
            }
            text.replace(at, length, length, ' ');
            at += length - 1;
        } else if (!is_json_space(c)) {
            if ((c == ']' || c == '}') && comma_follows_value) {
                text[last] = ' ';
            }
            comma_follows_value = c == ',' && text[last] != '[' && text[last] != '{' && text[last] != ',';
            last = at;
            at = c == '"' ? closing_quote(text, at) : at;
        }
    }
    return text;
}

namespace {

/// Feeds the parser through a pointer that the listener can watch.
struct WatchedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** at;

    reference operator*() const { return **at; }
    WatchedCursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const WatchedCursor& other) const { return *at == *other.at; }
};

/// Turns SAX events into a document's values.
class JsonListener {
public:
    JsonListener(Document& document, std::string_view text, const char* const* cursor)
        : document_(&document), text_(text), cursor_(cursor) {}

    bool null() { return document_->add(take_token(), ValueKind::null); }
    bool boolean(bool value) { return document_->add(take_token(), ValueKind::boolean, value ? 1 : 0); }
    bool number_integer(Json::number_integer_t value) { return number(static_cast<double>(value)); }
    bool number_unsigned(Json::number_unsigned_t value) { return number(static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return number(value); }
    bool string(const std::string& value) { return document_->add_string(take_token(), value); }
    bool key(const std::string& value) { return string(value); }
    static bool binary(const Json::binary_t& /*never in text*/) { return false; }
    bool start_object(std::size_t /*size*/) { return document_->begin(take_token(), ValueKind::object); }
    bool start_array(std::size_t /*size*/) { return document_->begin(take_token(), ValueKind::array); }
    bool end_object() { return end_array(); }
    bool end_array() {
        take_token();
        return document_->end();
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) {
        // The library's message repeats the place, and quotes input of any length.
        std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        message = dash == std::string_view::npos ? "the number is too large" : message.substr(dash + 3);
        message = message.substr(0, message.find("; last read"));
        const std::size_t stopped = std::clamp<std::size_t>(position, 1, text_.size() + 1) - 1;
        const std::size_t start = std::min(take_token(), stopped);
        if (message.starts_with("invalid literal")) {
            const std::string_view rest = text_.substr(start);
            return document_->fail(start,
                                   "not valid JSON: unexpected " +
                                       in_quotes(rest.substr(0, rest.find_first_of(" \r\n\t,:]}", 1))));
        }
        return document_->fail(message.starts_with("invalid") ? stopped : start,
                               "not valid JSON: " + std::string(message));
    }

private:
    /// Where the token that the parser has just read starts.
    std::size_t take_token() {
        std::size_t start = token_end_;
        while (start < text_.size() &&
               (is_json_space(text_[start]) || text_[start] == ',' || text_[start] == ':')) {
            ++start;
        }
        token_end_ = static_cast<std::size_t>(*cursor_ - text_.data());
        return start;
    }

    bool number(double value) {
        const std::size_t start = take_token();
        // The parser has looked one character past the number, unless the text ended there.
        token_end_ -= text_[token_end_ - 1] >= '0' && text_[token_end_ - 1] <= '9' ? 0 : 1;
        return document_->add(start, ValueKind::number, value);
    }

    Document* document_;
    std::string_view text_;
    const char* const* cursor_;
    std::size_t token_end_ = 0;
};

}  // namespace

Expected<Document> parse_json(std::string_view text, std::string file, const DocumentLimits& limits) {
    Expected<Document> document = Document::open(text, std::move(file), limits);
    if (!document) {
        return document;
    }
    const std::string strict = blank_extras(document->text());
    if (const std::size_t zero = strict.find('\0'); zero != std::string::npos) {
        // The library would take it for the end, and ignore the rest.
        document->fail(zero, "not valid JSON: a zero byte; save the file as UTF-8 text");
    } else if (std::ranges::all_of(strict, is_json_space)) {
        document->fail(0, "is empty");
    } else {
        const char* cursor = strict.data();
        const char* end = cursor + strict.size();
        JsonListener listener(*document, strict, &cursor);
        Json::sax_parse(WatchedCursor{&cursor}, WatchedCursor{&end}, &listener);
    }
    return std::move(*document).checked();
}

}  // namespace undercooked
