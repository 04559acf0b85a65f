// Reading and writing whole files, for all three programs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "sim/content/error.hpp"

namespace undercooked {

/// A file's bytes. Reads no further than `limit_bytes` before it refuses, so a pipe or a device is safe too.
Expected<std::string> read_file(const std::filesystem::path& path, std::size_t limit_bytes);

/// What to do about a file that is already there.
enum class IfExists : std::uint8_t { refuse, replace };

/// Writes a file whole or not at all, making its folder if need be.
Expected<void> write_file(const std::filesystem::path& path, std::string_view text, IfExists if_exists);

}  // namespace undercooked
