// A set of levels with their shared recipe book: the built-in campaign, or an author's folder.
#pragma once

#include <map>

#include "sim/content/level_file.hpp"

namespace undercooked {

inline constexpr std::string_view book_file_name = "recipes.json";

bool is_book_path(std::string_view path);

struct ContentFile {
    /// As errors give it.
    std::string name;
    std::string text;
};

/// The files of a catalogue, not yet read.
struct ContentFiles {
    ContentFile book;
    std::vector<ContentFile> levels;

    /// Takes the file as the book or as a level, by its name.
    void add(ContentFile file);
};

struct Catalogue {
    RecipeBook book;
    /// In campaign order, which is that of their ids.
    std::vector<std::shared_ptr<const Kitchen>> levels;

    /// Also takes an endless level's id with a seed, as in `endless:42`. The error suggests the nearest id.
    [[nodiscard]] Expected<std::shared_ptr<const Kitchen>> find(std::string_view id) const;
};

ContentFiles built_in_files();

/// Reads and validates every file; the error lists the faults of them all.
Expected<Catalogue> read_catalogue(const ContentFiles& files);

/// The built-in files, read on the first call.
const Expected<Catalogue>& built_in_catalogue();

/// The ids that levels have taken so far, for the rule that no two share one.
class LevelIds {
public:
    void claim(Value level, Review& review);

private:
    std::map<std::string, std::string, std::less<>> files_;
};

}  // namespace undercooked
