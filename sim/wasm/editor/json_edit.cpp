// The parsed document says what each value is, and a walk over the text beside it says where.
#include "sim/wasm/editor/json_edit.hpp"

#include <fmt/core.h>

#include <map>
#include <utility>

#include "sim/content/json_text.hpp"
#include "sim/content/json_writer.hpp"

namespace undercooked {
namespace {

constexpr std::string_view json_blanks = " \t\r\n";

/// An object's members, or an array's items with each as its own key.
std::vector<Member> entries_of(Value container) {
    if (container.is(ValueKind::object)) {
        return container.all_members();
    }
    std::vector<Member> entries;
    for (const Value item : container.items()) {
        entries.push_back({item, item});
    }
    return entries;
}

std::string fresh_json(Value value);

std::string fresh_entry(Value container, const Member& entry) {
    return (container.is(ValueKind::object) ? json_string(entry.key.string()) + ": " : "") +
           fresh_json(entry.value);
}

/// On one line.
std::string fresh_json(Value value) {
    switch (value.kind()) {
        case ValueKind::boolean:
            return value.boolean_or(false) ? "true" : "false";
        case ValueKind::number:
            return fmt::format("{}", value.number());
        case ValueKind::string:
            return json_string(value.string());
        case ValueKind::array:
        case ValueKind::object:
            break;
        default:
            return "null";
    }
    std::string inside;
    for (const Member& entry : entries_of(value)) {
        inside += (inside.empty() ? "" : ", ") + fresh_entry(value, entry);
    }
    return value.is(ValueKind::array) ? '[' + inside + ']' : '{' + inside + '}';
}

std::string_view last_blanks(std::string_view text) {
    return text.substr(text.find_last_not_of(json_blanks) + 1);
}

/// What stands between a container's brackets, put together entry by entry.
class Contents {
public:
    /// Adds what lay between two entries, but for its comma.
    void add_gap(std::string_view text) {
        std::string gap(text);
        const std::size_t comma = blank_extras(gap).find(',');
        last_gap_had_comma_ = comma != std::string::npos;
        if (last_gap_had_comma_) {
            gap.erase(comma, 1);
        }
        // The gap before a dropped entry is still here, and stays if it holds a comment.
        gap_ = (last_blanks(gap_).size() == gap_.size() ? "" : gap_) + gap;
    }

    void keep(std::string_view entry) {
        indent_ = last_blanks(gap_).empty() ? " " : last_blanks(gap_);
        text_.append(text_.empty() ? "" : ",").append(std::exchange(gap_, "")).append(entry);
    }

    /// Adds an entry after the last gap, so that a comment there stays with what it was about.
    void append(std::string_view entry) {
        const std::string closing(last_blanks(gap_));
        if (closing.size() == gap_.size()) {
            gap_ = indent_;
        } else if (indent_.contains('\n')) {
            gap_.replace(gap_.size() - closing.size(), closing.size(), indent_);
        }
        keep(entry);
        gap_ = closing;
    }

    [[nodiscard]] std::string text() const {
        return text_ + (last_gap_had_comma_ && !text_.empty() ? "," : "") + gap_;
    }

private:
    std::string text_;
    std::string gap_;
    std::string indent_;
    bool last_gap_had_comma_ = false;
};

/// Where a value or a key is written.
struct Extent {
    std::size_t start = 0;
    std::size_t end = 0;
};

class Restater {
public:
    /// `text` must have parsed.
    explicit Restater(const std::string& text) : text_(text), strict_(blank_extras(text)) {}

    /// The first value or key from this offset on.
    [[nodiscard]] Extent next(std::size_t from) const {
        const std::size_t start = strict_.find_first_not_of(",: \t\r\n", from);
        if (!std::string_view("\"[{").contains(strict_[start])) {
            return {start, std::min(strict_.find_first_of(",]} \t\r\n", start), strict_.size())};
        }
        std::size_t at = start;
        for (int depth = 0; at == start || depth > 0; ++at) {
            const char mark = strict_[at];
            depth += int{mark == '[' || mark == '{'} - int{mark == ']' || mark == '}'};
            at = mark == '"' ? closing_quote(strict_, at) : at;
        }
        return {start, at};
    }

    /// New text for `old`; nothing if it says the same as `wanted` already.
    [[nodiscard]] std::optional<std::string> changed(Value old, Extent extent, Value wanted) const {
        if (old.kind() == wanted.kind() && (old.is(ValueKind::object) || old.is(ValueKind::array))) {
            return changed_container(old, extent, wanted);
        }
        std::string text = fresh_json(wanted);
        return text == fresh_json(old) ? std::nullopt : std::optional(std::move(text));
    }

private:
    [[nodiscard]] std::string between(std::size_t start, std::size_t end) const {
        return std::string(text_.substr(start, end - start));
    }

    [[nodiscard]] std::optional<std::string> changed_container(Value old, Extent extent, Value wanted) const {
        const bool keyed = old.is(ValueKind::object);
        const std::vector<Member> olds = entries_of(old);
        const std::vector<Member> news = entries_of(wanted);
        const auto name_in = [&](const std::vector<Member>& entries, std::size_t index) {
            return keyed ? std::string(entries[index].key.string()) : std::to_string(index);
        };
        std::map<std::string, Value> unplaced;
        for (std::size_t index = 0; index < news.size(); ++index) {
            unplaced.emplace(name_in(news, index), news[index].value);
        }

        Contents contents;
        bool differs = false;
        std::size_t at = extent.start + 1;
        for (std::size_t index = 0; index < olds.size(); ++index) {
            const Extent key = next(at);
            const Extent value = keyed ? next(key.end) : key;
            contents.add_gap(between(std::exchange(at, value.end), key.start));
            if (const auto match = unplaced.extract(name_in(olds, index))) {
                const std::optional<std::string> text = changed(olds[index].value, value, match.mapped());
                contents.keep(between(key.start, text ? value.start : value.end) + text.value_or(""));
                differs = differs || text;
            } else {
                differs = true;
            }
        }
        contents.add_gap(between(at, extent.end - 1));
        for (std::size_t index = 0; index < news.size(); ++index) {
            if (unplaced.contains(name_in(news, index))) {
                contents.append(fresh_entry(wanted, news[index]));
                differs = true;
            }
        }
        return differs ? std::optional(text_[extent.start] + contents.text() + text_[extent.end - 1])
                       : std::nullopt;
    }

    std::string_view text_;
    std::string strict_;
};

}  // namespace

std::string restated_json(Document& file, Value wanted) {
    std::string text = file.text();
    const Restater restater(file.text());
    const Extent root = restater.next(0);
    if (const std::optional<std::string> changed = restater.changed(file.root(), root, wanted)) {
        text.replace(root.start, root.end - root.start, *changed);
    }
    return text;
}

}  // namespace undercooked
