// Where a program's levels come from: a folder that the user names, or else the program itself.
#pragma once

#include <filesystem>
#include <string>

#include "sim/content/replay_file.hpp"

namespace undercooked {

/// `flag` if it is not empty, else `UNDERCOOKED_LEVELS_DIR`; empty means the built-in content.
std::filesystem::path content_folder(const std::string& flag);

/// The files of `content_folder(flag)`. A folder without `recipes.json` gets the built-in one.
Expected<ContentFiles> load_content_files(const std::string& flag);

/// Those files, read and validated.
Expected<Catalogue> load_catalogue(const std::string& flag);

/// Whether an `ID|FILE` argument names a file: it is no id of `catalogue`, and it exists or looks like a
/// path.
bool names_a_file(const std::string& argument, const Catalogue& catalogue);

/// The validated level that an `ID|FILE` argument names.
Expected<std::shared_ptr<const Kitchen>> load_level(const std::string& id_or_file,
                                                    const Catalogue& catalogue);

Expected<Replay> load_replay(const std::filesystem::path& path, const Catalogue& catalogue);

/// Refuses, as the name for an output, a file that holds a level, a recipe book or a layout.
Expected<void> spare_authors_file(const std::filesystem::path& path);

}  // namespace undercooked
