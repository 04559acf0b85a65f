#include "sim/check/inspection.hpp"

namespace undercooked::check {
namespace {

void fill_in(std::string& text, std::string_view blank, const std::string& value) {
    if (const std::size_t at = text.find(blank); at != std::string::npos) {
        text.replace(at, blank.size(), value);
    }
}

}  // namespace

// Not fmt, which would double the size of the module that players load.
void Inspection::fail(const char* clause, Involved involved, std::string_view message,
                      std::initializer_list<std::int64_t> numbers) const {
    if (failure) {
        return;
    }
    std::string text(message);
    for (const std::int64_t number : numbers) {
        fill_in(text, "{}", std::to_string(number));
    }
    if (involved.fixture != no_fixture) {
        const FixtureSpec& fixture = level.fixtures[involved.fixture];
        fill_in(text, "{fixture}",
                "the " + std::string(name_of(fixture.kind)) + " at (" + std::to_string(fixture.cell.x) +
                    ", " + std::to_string(fixture.cell.y) + ")");
    }
    const auto bit = [](int seat) { return seat == no_seat ? 0 : 1 << seat; };
    failure = Failure{.check = check,
                      .clause = clause,
                      .tick = state.tick,
                      .message = text,
                      .cooks = static_cast<std::uint8_t>(bit(involved.cook) | bit(involved.other_cook)),
                      .fixture = involved.fixture};
}

}  // namespace undercooked::check
