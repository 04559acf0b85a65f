// The viewer as one file that opens from disk: its scripts, styles, art, module and rounds are all inside.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "sim/check/failure.hpp"

namespace undercooked {

/// One of the rounds on a page, as the rig found it.
struct Exhibit {
    /// On its tab.
    std::string title;
    /// The replay's name and content.
    std::string file;
    std::string replay_text;
    /// How far it can be played without a crash or a hang.
    Tick safe_ticks = 0;
    /// The page checks each substep itself, but has neither the witness nor the goldens.
    std::optional<Failure> failure;
    /// What reproduces the failure.
    std::string command;
};

/// False in a build that was made without Clang, and so has no WebAssembly module.
bool can_make_pages();

/// The page, which opens on the first exhibit.
std::string viewer_page(std::span<const Exhibit> exhibits);

}  // namespace undercooked
