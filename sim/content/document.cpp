// Lines and columns are counted only when somebody complains; until then a place is a byte offset.
#include "sim/content/document.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "sim/content/encoding.hpp"
#include "sim/content/text.hpp"

namespace undercooked {

Expected<Document> Document::open(std::string_view bytes, std::string file, const DocumentLimits& limits) {
    if (bytes.size() > limits.bytes) {
        return refusal(std::move(file), fmt::format("is larger than the limit of {} bytes", limits.bytes));
    }
    Document document;
    document.limits_ = limits;
    document.file_ = std::move(file);
    document.text_ = decoded_file(bytes);
    if (const std::size_t valid = valid_utf8_bytes(document.text_); valid < document.text_.size()) {
        return std::unexpected(
            Error{document.place(valid), "this is not UTF-8 text; save the file as UTF-8"});
    }
    // Growing by doubling would copy a long replay's values several times. Its lines take six bytes a value.
    document.nodes_.reserve(std::min(document.text_.size() / 6, limits.values));
    return document;
}

Place Document::place(std::size_t offset) const {
    if (offset < counted_.offset) {
        counted_ = {};
    }
    for (std::size_t& at = counted_.offset; at < std::min(offset, text_.size()); ++at) {
        if (text_[at] == '\r' || text_[at] == '\n') {
            counted_.line += text_[at] == '\n' && at > 0 && text_[at - 1] == '\r' ? 0 : 1;
            counted_.column = 1;
        } else if ((static_cast<unsigned char>(text_[at]) & 0xc0U) != 0x80) {
            ++counted_.column;
        }
    }
    return {file_, counted_.line, counted_.column};
}

bool Document::fail(std::size_t offset, std::string cause) {
    if (!error_) {
        error_ = Error{place(offset), std::move(cause)};
    }
    return false;
}

bool Document::add(std::size_t offset, ValueKind kind, double number) {
    if (nodes_.size() >= limits_.values) {
        return fail(offset, fmt::format("holds more than the limit of {} values", limits_.values));
    }
    const std::uint32_t parent = open_.empty() ? 0 : open_.back();
    if (!open_.empty()) {
        ++nodes_[parent].size;
    }
    nodes_.push_back({.number = number,
                      .offset = static_cast<std::uint32_t>(offset),
                      .next = static_cast<std::uint32_t>(nodes_.size() + 1),
                      .start = 0,
                      .size = 0,
                      .parent = parent,
                      .kind = kind});
    return !failed();
}

bool Document::add_string(std::size_t offset, std::string_view string) {
    if (!add(offset, ValueKind::string)) {
        return false;
    }
    nodes_.back().start = static_cast<std::uint32_t>(strings_.size());
    nodes_.back().size = static_cast<std::uint32_t>(string.size());
    strings_ += string;
    return true;
}

bool Document::begin(std::size_t offset, ValueKind kind) {
    if (open_.size() >= limits_.depth) {
        return fail(offset, fmt::format("is nested deeper than the limit of {} levels", limits_.depth));
    }
    if (!add(offset, kind)) {
        return false;
    }
    open_.push_back(static_cast<std::uint32_t>(nodes_.size() - 1));
    return true;
}

bool Document::end() {
    nodes_[open_.back()].next = static_cast<std::uint32_t>(nodes_.size());
    open_.pop_back();
    return !failed();
}

Expected<Document> Document::checked() && {
    if (error_) {
        return std::unexpected(*error_);
    }
    return std::move(*this);
}

}  // namespace undercooked
