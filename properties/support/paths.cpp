// The one test file that is compiled with the checkout's location.
#include "properties/support/paths.hpp"

namespace undercooked {

std::filesystem::path source_path(std::string_view relative) {
    return std::filesystem::path(UNDERCOOKED_SOURCE_DIR) / relative;
}

std::filesystem::path program_path(std::string_view name) {
    return std::filesystem::path(UNDERCOOKED_BIN_DIR) / name;
}

}  // namespace undercooked
