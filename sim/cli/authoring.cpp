// The commands that write a level: new and import.
#include <fmt/core.h>

#include "sim/cli/command_line.hpp"
#include "sim/cli/commands.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"
#include "sim/content/drawing.hpp"
#include "sim/content/import/importer.hpp"
#include "sim/content/text.hpp"

namespace undercooked {

static int save_level(const Kitchen& kitchen, Book book, std::vector<std::string> notes,
                      const LevelsOptions& options) {
    const std::string path = options.output.empty()
                                 ? (content_folder(options.dir) / (kitchen.id + ".json")).string()
                                 : options.output;
    const Expected<void> written = write_file(path, level_json(kitchen, book) + "\n",
                                              options.force ? IfExists::replace : IfExists::refuse);
    if (!written) {
        return report_bad_input(written.error(), options.json);
    }
    if (options.json) {
        std::ranges::transform(notes, notes.begin(), json_string);
        JsonObject report;
        report.flag("ok", true).text("id", kitchen.id).text("file", path).raw("notes", json_list(notes));
        fmt::print("{}\n", report.line());
        return exit_ok;
    }
    fmt::print("{}\n", draw_kitchen(kitchen));
    for (const std::string& note : notes) {
        fmt::print("- {}\n", printable(note));
    }
    fmt::print("Wrote {}\n", printable(path));
    return exit_ok;
}

/// Whether the level means the same with the shared book of the folder that it is meant for.
static bool can_share_book(const Kitchen& kitchen, const LevelsOptions& options) {
    const auto reread =
        load_content_files(options.dir)
            .and_then([](const ContentFiles& files) { return read_book(files.book.text, files.book.name); })
            .and_then([&](const RecipeBook& book) {
                return read_level(level_json(kitchen, Book::shared), "", book);
            });
    return reread && **reread == kitchen;
}

int new_level(const LevelsOptions& options) {
    if (!is_level_id(options.subject) || options.subject + ".json" == book_file_name) {
        return report_bad_input(
            {.cause = fmt::format("{} cannot be a level's id: {}; and {} is the shared book",
                                  in_quotes(options.subject), level_id_rule, book_file_name)},
            options.json);
    }
    const Expected<Catalogue>& shipped = built_in_catalogue();
    if (!shipped) {
        return report_bad_input(shipped.error(), options.json);
    }
    Kitchen kitchen = *shipped->levels.front();
    kitchen.id = options.subject;
    kitchen.name = name_from_id(kitchen.id);
    kitchen.blurb.clear();
    return save_level(kitchen, can_share_book(kitchen, options) ? Book::shared : Book::own, {}, options);
}

int import_level(const LevelsOptions& options) {
    const Expected<Import> imported =
        read_file(options.subject, content_limit_bytes).and_then([&](const std::string& text) {
            return import_layout(text, options.subject,
                                 std::filesystem::path(options.subject).stem().string());
        });
    if (!imported) {
        return report_bad_input(imported.error(), options.json);
    }
    return save_level(imported->kitchen, Book::own, imported->notes, options);
}

}  // namespace undercooked
