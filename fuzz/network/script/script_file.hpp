// A script as a `*.net.json` file, in and out.
#pragma once

#include "fuzz/network/script/script.hpp"
#include "sim/content/catalogue.hpp"

namespace undercooked::network {

inline constexpr std::string_view script_ending = ".net.json";

/// Whether the text is meant as a script, whatever its file is called.
bool is_script(std::string_view text);

/// `catalogue` serves a script that names its levels by id.
Expected<Script> read_script(std::string_view text, const std::string& file, const Catalogue& catalogue);

/// The whole file, with its levels inside. Settings at their default are left out.
std::string script_json(const Script& script);

std::string person_json(const Person& person);

}  // namespace undercooked::network
