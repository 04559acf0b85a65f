// A recipe book is refused with a place, or it reads back the same.
#include "fuzz/targets/parser_checks.hpp"
#include "sim/content/recipe_book.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace undercooked;
    const Expected<RecipeBook> book = read_book(fuzz_text(data, size), "input");
    if (was_read(book)) {
        demand(read_back(read_book(book_json(*book), "output")) == *book, "it changed");
    }
    return 0;
}
