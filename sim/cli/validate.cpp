// The validate command goes on past a bad file, so one run shows all that is wrong.
#include <fmt/core.h>

#include "sim/cli/command_line.hpp"
#include "sim/cli/commands.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"
#include "sim/cli/level_words.hpp"
#include "sim/content/breach_json.hpp"
#include "sim/content/json_reader.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

class Validation {
public:
    explicit Validation(bool as_json) : as_json_(as_json) {}

    /// The book that later levels share. Returns false if there is no reading them without it.
    bool use_book(const ContentFile& file, bool listed) {
        return examine(file, {}, listed, [&](Value root, Review& review) {
            catalogue_.book = review_book(root, false, review);
            return fmt::format("{} ingredients, {} recipes", catalogue_.book.items.size(),
                               catalogue_.book.recipes.size());
        });
    }

    /// A level of a catalogue, whose id must be its own.
    void check_member(const ContentFile& file) {
        examine(file, {}, true, [&](Value root, Review& review) {
            const std::string summary = check_level(root, review);
            ids_.claim(root, review);
            return summary;
        });
    }

    /// A file of any kind, told by its keys.
    void check_file(const std::string& path, const ContentFiles& content) {
        const bool replay_name = path.ends_with(".replay.json");
        const DocumentLimits limits = replay_name ? replay_limits : DocumentLimits{};
        const Expected<std::string> text = read_file(path, limits.bytes);
        if (!text) {
            refuse(path, text.error());
        } else if (is_book_path(path)) {
            use_book({path, *text}, true);
        } else {
            examine({path, *text}, limits, true, [&](Value root, Review& review) -> std::string {
                if (root.find("inputs")) {
                    const Catalogue levels = read_catalogue(content).value_or(catalogue_);
                    return fmt::format("a replay of {} ticks", review_replay(root, levels, review).ticks);
                }
                if (root.find("ingredients") && !root.find("grid")) {
                    return fmt::format("{} recipes", review_book(root, false, review).recipes.size());
                }
                return check_level(root, review);
            });
        }
    }

    [[nodiscard]] int finish() const {
        const int code = !errors_.empty() ? exit_bad_input : breaches_.empty() ? exit_ok : exit_check_failed;
        if (as_json_) {
            JsonObject report;
            report.flag("ok", code == exit_ok)
                .raw("files", json_list(files_))
                .raw("breaches", json_list(breaches_))
                .raw("errors", json_list(errors_));
            fmt::print("{}\n", report.line());
        } else if (!breaches_.empty()) {
            fmt::print("{} {}\n", breaches_.size(), breaches_.size() == 1 ? "breach" : "breaches");
        }
        return code;
    }

private:
    std::string check_level(Value root, Review& review) const {
        const Kitchen kitchen = review_level(root, catalogue_.book, review);
        const bool sound = review.breaches.empty() && !root.failed();
        return sound ? "for " + crews_text(kitchen.level) : "";
    }

    /// `read` gives a few words on a sound file. Returns false if the file is malformed.
    template <class Read>
    bool examine(const ContentFile& file, const DocumentLimits& limits, bool listed, Read read) {
        Review review;
        const Expected<std::string> summary =
            parse_json(file.text, file.name, limits).and_then([&](Document&& document) {
                return document.finish(read(document.root(), review));
            });
        if (!summary) {
            refuse(file.name, summary.error());
            return false;
        }
        const bool sound = review.breaches.empty();
        if (listed || !sound) {
            files_.push_back(JsonObject().text("file", file.name).flag("ok", sound).line());
            std::ranges::transform(review.breaches, std::back_inserter(breaches_), breach_as_json);
            if (!as_json_) {
                fmt::print("{}\n", sound ? printable(file.name) + ": ok, " + *summary
                                         : describe(error_of(review.breaches)));
            }
        }
        return true;
    }

    void refuse(const std::string& file, const Error& error) {
        report_bad_input(error);
        files_.push_back(JsonObject().text("file", file).flag("ok", false).line());
        errors_.push_back(error_json(error));
    }

    bool as_json_;
    Catalogue catalogue_;
    LevelIds ids_;
    std::vector<std::string> files_;
    std::vector<std::string> breaches_;
    std::vector<std::string> errors_;
};

}  // namespace

int validate_content(const LevelsOptions& options) {
    const Expected<ContentFiles> content = load_content_files(options.dir);
    if (!content) {
        return report_bad_input(content.error(), options.json);
    }
    if (options.files.empty() && content->levels.empty()) {
        return report_bad_input(load_catalogue(options.dir).error(), options.json);
    }
    Validation validation(options.json);
    // A recipes.json among the files is the book that they share.
    std::vector<std::string> files;
    std::ranges::copy_if(options.files, std::back_inserter(files), is_book_path);
    const bool own_book = !files.empty();
    std::ranges::remove_copy_if(options.files, std::back_inserter(files), is_book_path);
    if (own_book || validation.use_book(content->book, files.empty())) {
        for (const std::string& path : files) {
            validation.check_file(path, *content);
        }
        for (const ContentFile& level : files.empty() ? content->levels : std::vector<ContentFile>()) {
            validation.check_member(level);
        }
    }
    return validation.finish();
}

}  // namespace undercooked
