// Rows and columns count from 1, as an author does.
#include "sim/content/breach_json.hpp"

#include "sim/content/json_writer.hpp"

namespace undercooked {

std::string breach_as_json(const Breach& breach) {
    JsonObject object;
    object.text("rule", name_of(breach.rule)).text("file", breach.place.file);
    if (breach.cell) {
        object.number("row", breach.cell->y + 1).number("column", breach.cell->x + 1);
    }
    JsonObject place;
    place.number("line", breach.place.line).number("column", breach.place.column);
    return object.raw("place", place.line()).text("message", breach.message).line();
}

}  // namespace undercooked
