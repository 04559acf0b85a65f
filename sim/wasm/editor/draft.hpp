// A level that is still being written, as the editor's page reads it. The types are in
// static/js/editor/rules.js.
#pragma once

#include "sim/content/level_file.hpp"

namespace undercooked {

struct ReviewedDraft {
    /// The `Report`: the file's text, every breach and a picture, or else why the file is malformed.
    std::string report_json;
    /// Null unless every rule holds.
    std::shared_ptr<const Kitchen> playable;
};

ReviewedDraft review_draft(std::string_view bytes, const std::string& file, const RecipeBook& shared);

/// The `Stock`: what a kitchen may be built from, and the shipped levels to start from.
std::string stock_json(const RecipeBook& shared);

}  // namespace undercooked
