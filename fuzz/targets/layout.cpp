// A layout is refused with a place, or it gives a level that breaks no rule.
#include "fuzz/targets/parser_checks.hpp"
#include "sim/content/import/importer.hpp"
#include "sim/content/level_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace undercooked;
    const Expected<Import> imported = import_layout(fuzz_text(data, size), "input", "input");
    if (was_read(imported)) {
        demand(*read_back(read_level(level_json(imported->kitchen), "output", {})) == imported->kitchen,
               "it changed");
    }
    return 0;
}
