// The whole server, behind a face that does not include Beast.
#pragma once

#include <functional>
#include <vector>

#include "embedded/file.hpp"
#include "server/net/settings.hpp"
#include "sim/content/error.hpp"

namespace undercooked {

struct Campaign;

/// Serves until a signal has drained it. `on_listening` is given the port.
Expected<void> serve(const Settings& settings, const Campaign& campaign, std::vector<EmbeddedFile> page,
                     const std::function<void(std::uint16_t)>& on_listening);

}  // namespace undercooked
