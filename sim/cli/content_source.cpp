// The only code that joins the file system to the readers.
#include "sim/cli/content_source.hpp"

#include <algorithm>
#include <cstdlib>

#include "sim/cli/files.hpp"
#include "sim/content/json_reader.hpp"

namespace undercooked {

/// Hidden files are editors' locks and macOS's resource forks.
static bool is_content_file(const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    return name.ends_with(".json") && !name.starts_with('.') && !name.ends_with(".replay.json") &&
           !name.ends_with(".schema.json");
}

std::filesystem::path content_folder(const std::string& flag) {
    const char* const variable = std::getenv("UNDERCOOKED_LEVELS_DIR");
    return flag.empty() && variable != nullptr ? variable : flag;
}

Expected<ContentFiles> load_content_files(const std::string& flag) {
    const std::filesystem::path folder = content_folder(flag);
    ContentFiles files = built_in_files();
    if (folder.empty()) {
        return files;
    }
    std::error_code error;
    std::vector<std::filesystem::path> paths;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (is_content_file(entry->path())) {
            paths.push_back(entry->path());
        }
    }
    if (error) {
        return refusal(folder.string(), "cannot read the folder of levels: " + error.message());
    }
    std::ranges::sort(paths);
    files.levels.clear();
    for (const std::filesystem::path& path : paths) {
        Expected<std::string> text = read_file(path, content_limit_bytes);
        if (!text) {
            return std::unexpected(text.error());
        }
        files.add({path.string(), std::move(*text)});
    }
    return files;
}

Expected<Catalogue> load_catalogue(const std::string& flag) {
    Expected<Catalogue> catalogue = load_content_files(flag).and_then(read_catalogue);
    if (catalogue && catalogue->levels.empty()) {
        return refusal(content_folder(flag).string(),
                       "holds no level; start one with `undercooked-levels new`");
    }
    return catalogue;
}

bool names_a_file(const std::string& argument, const Catalogue& catalogue) {
    std::error_code ignored;
    return !catalogue.find(argument) && (argument.ends_with(".json") || argument.contains('/') ||
                                         std::filesystem::exists(argument, ignored));
}

Expected<std::shared_ptr<const Kitchen>> load_level(const std::string& id_or_file,
                                                    const Catalogue& catalogue) {
    if (!names_a_file(id_or_file, catalogue)) {
        return catalogue.find(id_or_file);
    }
    return read_file(id_or_file, content_limit_bytes).and_then([&](const std::string& text) {
        return read_level(text, id_or_file, catalogue.book);
    });
}

Expected<Replay> load_replay(const std::filesystem::path& path, const Catalogue& catalogue) {
    return read_file(path, replay_limit_bytes).and_then([&](const std::string& text) {
        return read_replay(text, path.string(), catalogue);
    });
}

Expected<void> spare_authors_file(const std::filesystem::path& path) {
    if (std::error_code absent; !std::filesystem::is_regular_file(path, absent)) {
        return {};
    }
    Expected<Document> document = parse_json(read_file(path, content_limit_bytes).value_or(""), "");
    if (path.extension() == ".layout" ||
        (document && (document->root().find("grid") || document->root().find("ingredients")))) {
        return refusal(path.string(),
                       "holds a kitchen or its recipes, which would be lost; choose another name");
    }
    return {};
}

}  // namespace undercooked
