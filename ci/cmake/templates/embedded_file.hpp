// What the build gives a program for each file that it embeds.
#pragma once

#include <string_view>

namespace undercooked {

/// A file that is built into the program.
struct EmbeddedFile {
    std::string_view path;  ///< Relative to the embedded folder, with forward slashes.
    std::string_view bytes;
};

}  // namespace undercooked
