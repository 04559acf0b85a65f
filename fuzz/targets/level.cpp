// A level is refused with a place, or it can be drawn and reads back the same.
#include "fuzz/targets/parser_checks.hpp"
#include "sim/content/catalogue.hpp"
#include "sim/content/drawing.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace undercooked;
    const auto level = read_level(fuzz_text(data, size), "input", built_in_catalogue()->book);
    if (was_read(level)) {
        const Kitchen& kitchen = **level;
        demand(*read_back(read_level(level_json(kitchen), "output", {})) == kitchen,
               "it changed:\n" + draw_kitchen(kitchen));
    }
    return 0;
}
