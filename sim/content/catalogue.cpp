// The built-in content goes through the same reader and rules as an author's.
#include "sim/content/catalogue.hpp"

#include <algorithm>

#include "embedded/shipped_levels.hpp"
#include "sim/content/endless.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/text.hpp"

namespace undercooked {

Expected<std::shared_ptr<const Kitchen>> Catalogue::find(std::string_view id) const {
    std::vector<std::string_view> ids;
    for (const std::shared_ptr<const Kitchen>& level : levels) {
        if (level->id == id) {
            return level;
        }
        ids.push_back(level->id);
    }
    if (const std::optional<SeededId> seeded = split_seeded_id(id); seeded && is_level_id(seeded->level)) {
        return find(seeded->level).and_then([&](const std::shared_ptr<const Kitchen>& shift) {
            return seeded_kitchen(*shift, seeded->seed);
        });
    }
    if (const std::string_view level = id.substr(0, id.find(':')); std::ranges::contains(ids, level)) {
        return refusal("", in_quotes(id) + " needs a seed after the colon: a whole number of up to 64 bits");
    }
    return refusal("", "unknown level " + in_quotes(id) + suggestion(id, ids));
}

void LevelIds::claim(Value level, Review& review) {
    const Value id = level["id"];
    if (const auto [first, fresh] = files_.emplace(id.string(), id.place().file); !fresh) {
        review.breach(Rule::references, id, in_quotes(id.string()) + " is also the id of " + first->second);
    }
}

bool is_book_path(std::string_view path) {
    return path.substr(path.rfind('/') + 1) == book_file_name;
}

void ContentFiles::add(ContentFile file) {
    if (is_book_path(file.name)) {
        book = std::move(file);
    } else {
        levels.push_back(std::move(file));
    }
}

ContentFiles built_in_files() {
    ContentFiles files;
    for (const EmbeddedFile& file : shipped_levels()) {
        files.add({"levels/" + std::string(file.path), std::string(file.bytes)});
    }
    return files;
}

Expected<Catalogue> read_catalogue(const ContentFiles& files) {
    Expected<RecipeBook> book = read_book(files.book.text, files.book.name);
    if (!book) {
        return std::unexpected(book.error());
    }
    Catalogue catalogue{.book = std::move(*book)};
    std::vector<Error> errors;
    LevelIds ids;
    for (const ContentFile& file : files.levels) {
        auto level = parse_json(file.text, file.name).and_then([&](Document&& document) {
            Review review;
            auto kitchen =
                std::make_shared<const Kitchen>(review_level(document.root(), catalogue.book, review));
            ids.claim(document.root(), review);
            return review.finish(document, std::move(kitchen));
        });
        if (level) {
            catalogue.levels.push_back(*level);
        } else {
            errors.push_back(level.error());
        }
    }
    if (!errors.empty()) {
        return std::unexpected(joined_errors(errors));
    }
    std::ranges::sort(catalogue.levels, {}, &Kitchen::id);
    return catalogue;
}

const Expected<Catalogue>& built_in_catalogue() {
    static const Expected<Catalogue> catalogue = read_catalogue(built_in_files());
    return catalogue;
}

}  // namespace undercooked
