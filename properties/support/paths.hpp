// Where tests find the project's own files and programs, whatever directory they run from.
#pragma once

#include <filesystem>
#include <string_view>

namespace undercooked {

/// A file of the checkout: `source_path("levels/recipes.json")`.
std::filesystem::path source_path(std::string_view relative);

/// A program of this build: `program_path("undercooked-rig")`. Name it in the test program's NEEDS.
std::filesystem::path program_path(std::string_view name);

}  // namespace undercooked
