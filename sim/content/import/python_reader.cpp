// Recursive descent; the document's depth limit bounds the recursion.
#include "sim/content/import/python_reader.hpp"

#include <algorithm>
#include <cstdlib>

#include "sim/content/encoding.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

class PythonParser {
public:
    explicit PythonParser(Document& document) : document_(&document), text_(document.text()) {}

    void whole_text() {
        skip_blanks();
        if (rest().empty()) {
            document_->fail(0, "is empty");
        } else if (value() && (skip_blanks(), !rest().empty())) {
            expected("the end of the file");
        }
    }

private:
    [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
    [[nodiscard]] bool at_quote() const { return rest().starts_with('"') || rest().starts_with('\''); }

    void skip_blanks() {
        for (;;) {
            at_ = std::min(text_.find_first_not_of(" \t\r\n\f", at_), text_.size());
            if (rest().starts_with(no_break_space)) {
                at_ += no_break_space.size();
            } else if (rest().starts_with('#')) {
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            } else {
                return;
            }
        }
    }

    bool take(std::string_view token) {
        skip_blanks();
        const bool found = rest().starts_with(token);
        at_ += found ? token.size() : 0;
        return found;
    }

    bool expected(const std::string& what) {
        const std::string_view word = rest().substr(0, rest().find_first_of(" \t\r\n,:", 1));
        return document_->fail(at_, "not a Python literal: expected " + what + ", found " +
                                        (word.empty() ? "the end of the file" : in_quotes(word)));
    }

    bool value() {
        skip_blanks();
        const std::size_t start = at_;
        if (at_quote()) {
            return string();
        }
        if (take("{")) {
            return document_->begin(start, ValueKind::object) && children("}");
        }
        if (take("[") || take("(")) {
            return document_->begin(start, ValueKind::array) && children(text_[start] == '[' ? "]" : ")");
        }
        if (take("None")) {
            return document_->add(start, ValueKind::null);
        }
        if (take("True") || take("False")) {
            return document_->add(start, ValueKind::boolean, text_[start] == 'T' ? 1 : 0);
        }
        return number();
    }

    bool children(const std::string& close) {
        while (!take(close)) {
            if ((close == "}" && !key()) || !value()) {
                return false;
            }
            if (!take(",") && !rest().starts_with(close)) {
                return expected("a comma or " + close);
            }
        }
        return document_->end();
    }

    bool key() {
        if (!at_quote()) {
            return expected("a key in quotes");
        }
        return string() && (take(":") || expected("a colon"));
    }

    bool number() {
        const std::size_t start = at_;
        const double sign = take("-") ? -1 : 1;
        std::string digits;
        if (take("float")) {
            if (!take("(") || (skip_blanks(), !at_quote()) || !quoted_text(digits) || !take(")")) {
                return expected("float('inf')");
            }
        } else {
            digits = rest().substr(0, rest().find_first_not_of("+-.0123456789eE"));
            at_ += digits.size();
        }
        char* end = nullptr;
        const double magnitude = std::strtod(digits.c_str(), &end);
        if (digits.empty() || end != digits.c_str() + digits.size()) {
            at_ = start;
            return expected("a value");
        }
        return document_->add(start, ValueKind::number, sign * magnitude);
    }

    /// Python joins strings that stand side by side.
    bool string() {
        const std::size_t start = at_;
        std::string characters;
        while (at_quote()) {
            if (!quoted_text(characters)) {
                return false;
            }
            skip_blanks();
        }
        return document_->add_string(start, characters);
    }

    bool quoted_text(std::string& characters) {
        const std::size_t start = at_;
        const std::string triple(3, text_[at_]);
        const std::string quote = rest().starts_with(triple) ? triple : triple.substr(2);
        for (at_ += quote.size(); !rest().starts_with(quote);) {
            if (rest().empty() || (quote != triple && (text_[at_] == '\n' || text_[at_] == '\r'))) {
                return document_->fail(start, "this string is never closed");
            }
            const char c = next_character();
            if (c == '\\' && !rest().empty()) {
                characters += escaped(next_character());
            } else {
                characters += c;
            }
        }
        at_ += quote.size();
        return true;
    }

    /// Every kind of line end reads as one line feed.
    char next_character() {
        at_ += rest().starts_with("\r\n") ? 1 : 0;
        const char c = text_[at_++];
        return c == '\r' ? '\n' : c;
    }

    static std::string escaped(char c) {
        switch (c) {
            case '\n':
                return "";
            case 'n':
                return "\n";
            case 't':
                return "\t";
            case '\\':
            case '\'':
            case '"':
                return {c};
            default:
                return {'\\', c};
        }
    }

    Document* document_;
    std::string_view text_;
    std::size_t at_ = 0;
};

}  // namespace

Expected<Document> parse_python(std::string_view text, std::string file, const DocumentLimits& limits) {
    Expected<Document> document = Document::open(text, std::move(file), limits);
    if (!document) {
        return document;
    }
    PythonParser(*document).whole_text();
    return std::move(*document).checked();
}

}  // namespace undercooked
