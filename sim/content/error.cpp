// Errors are worded like a compiler's, so that editors can jump to them.
#include "sim/content/error.hpp"

#include <fmt/core.h>

#include <utility>

#include "sim/content/text.hpp"

namespace undercooked {

std::unexpected<Error> refusal(std::string file, std::string cause) {
    return std::unexpected(Error{.place = {.file = std::move(file)}, .cause = std::move(cause)});
}

Error joined_errors(const std::vector<Error>& errors) {
    Error first = errors.front();
    for (const Error& error : std::span(errors).subspan(1)) {
        first.others.push_back({error.place, error.cause});
        first.others.insert(first.others.end(), error.others.begin(), error.others.end());
    }
    return first;
}

static std::string error_line(const Error& error) {
    const Place& place = error.place;
    const std::string where =
        place.line > 0 ? fmt::format("{}:{}:{}", place.file, place.line, place.column) : place.file;
    return printable(where.empty() ? error.cause : where + ": " + error.cause);
}

std::string describe(const Error& error) {
    std::string text = error_line(error);
    for (const Error& other : error.others) {
        text += "\n" + error_line(other);
    }
    return text;
}

}  // namespace undercooked
