// The commands of undercooked-levels. Each prints its result and gives the exit code.
#pragma once

#include <string>
#include <vector>

#include "sim/plan/kitchen.hpp"

namespace undercooked {

struct LevelsOptions {
    std::string dir;
    /// The id or file that the command is about.
    std::string subject;
    std::vector<std::string> files;
    std::string output;
    bool json = false;
    bool grid = false;
    bool force = false;
};

int list_levels(const LevelsOptions& options);
int show_axes(const LevelsOptions& options);
int show_level(const LevelsOptions& options);
int validate_content(const LevelsOptions& options);
int new_level(const LevelsOptions& options);
int import_level(const LevelsOptions& options);

}  // namespace undercooked
