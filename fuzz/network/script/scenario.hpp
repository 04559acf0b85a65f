// How a seed becomes a script.
#pragma once

#include "fuzz/network/script/script.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked::network {

/// A chosen kitchen is the only level, at its full length. A chosen crew is how many players each room has.
Script draw_script(std::uint64_t seed, const Kitchens& shipped, const Choices& choices);

/// A command that the page could send, whether or not this is the moment for it.
std::string draw_command(const Script& script, Random& random);
/// Text that no page would send, and that is usually close to a message.
std::string draw_nonsense(Random& random);
/// The same for a binary input.
std::string draw_bytes(Random& random);

}  // namespace undercooked::network
