// What every reader returns in place of a value when its input is wrong.
#pragma once

#include <expected>
#include <string>
#include <vector>

namespace undercooked {

/// A spot in a file. Lines and columns count from 1, in characters; 0 means the file as a whole.
struct Place {
    std::string file{};
    int line = 0;
    int column = 0;
};

/// Why some input was refused.
struct Error {
    Place place{};
    std::string cause{};
    /// Further faults of the same input, when a reader reports all of them at once.
    std::vector<Error> others{};
};

template <typename T>
using Expected = std::expected<T, Error>;

/// A refusal that concerns a whole file or, with no file, an option.
std::unexpected<Error> refusal(std::string file, std::string cause);

/// Several errors as one. There must be at least one.
Error joined_errors(const std::vector<Error>& errors);

/// `file:line:column: cause`, one line for each fault, safe to print on a terminal.
std::string describe(const Error& error);

}  // namespace undercooked
