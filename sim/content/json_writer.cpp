// Files that people edit need a layout that nlohmann's dump() cannot give, and snapshots need no tree.
#include "sim/content/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace undercooked {
namespace {

std::string on_one_line(char open, std::span<const std::string> items, char close) {
    return fmt::format("{}{}{}", open, fmt::join(items, ", "), close);
}

std::string on_many_lines(char open, std::span<const std::string> items, char close) {
    std::string text(1, open);
    for (std::string_view item : items) {
        text += text.size() == 1 ? "\n  " : ",\n  ";
        for (std::size_t end = item.find('\n'); end != std::string_view::npos; end = item.find('\n')) {
            text.append(item.substr(0, end + 1)).append("  ");
            item.remove_prefix(end + 1);
        }
        text += item;
    }
    return std::move(text) + (items.empty() ? "" : "\n") + close;
}

}  // namespace

std::string json_string(std::string_view text) {
    if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        return '"' + std::string(text) + '"';
    }
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string json_list(std::span<const std::string> items) {
    return on_one_line('[', items, ']');
}

std::string json_lines(std::span<const std::string> items) {
    return on_many_lines('[', items, ']');
}

JsonObject& JsonObject::raw(std::string_view key, std::string_view json) {
    members_.push_back(json_string(key).append(": ").append(json));
    return *this;
}

JsonObject& JsonObject::number(std::string_view key, double value) {
    return raw(key, std::isfinite(value) ? fmt::format("{}", value) : "null");
}

std::string JsonObject::line() const {
    return on_one_line('{', members_, '}');
}

std::string JsonObject::lines() const {
    return on_many_lines('{', members_, '}');
}

}  // namespace undercooked
