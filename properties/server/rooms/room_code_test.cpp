// Room codes: how they are read, and what they tell of where a room is.
#include "server/rooms/room_code.hpp"

#include <gtest/gtest.h>

#include "properties/server/harness/quick_levels.hpp"
#include "server/rooms/hub.hpp"
#include "sim/kernel/random.hpp"

namespace undercooked {
namespace {

TEST(RoomCodes, ReadAsPeopleTypeThem) {
    EXPECT_EQ(to_text(*parse_room_code("oIl9z")), "0119Z");
    for (const auto* bad : {"", "7K2Q", "7K2QDD", "7K2QU", "7K2Q\xc3"}) {
        EXPECT_EQ(parse_room_code(bad), std::nullopt);
    }
}

TEST(RoomCodes, NameTheirProcessAndShard) {
    Random random(1);
    Hub hub(quick_campaign(), {}, {[&] { return random.next(); }, {}}, {*code_digit('k'), 2, 3});
    for (int room = 0; room < 20; ++room) {
        const RoomCode code = *hub.create_room(0);
        EXPECT_EQ(to_text(code).front(), 'K');
        EXPECT_EQ(shard_of(code, 3), 2U);
    }
}

}  // namespace
}  // namespace undercooked
