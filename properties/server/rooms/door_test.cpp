// The limits on each address: its connections, and its guesses at room codes.
#include "server/rooms/door.hpp"

#include <gtest/gtest.h>

namespace undercooked {
namespace {

TEST(Door, CountsConnectionsByAddressAndInAll) {
    Door door({.max_connections = 4, .max_connections_per_address = 1});
    EXPECT_TRUE(door.enter("a", 0));
    EXPECT_FALSE(door.enter("a", 0));
    EXPECT_TRUE(door.enter("", 0) && door.enter("", 0) && door.enter("b", 0));
    EXPECT_FALSE(door.enter("c", 0));
    door.leave("a");
    EXPECT_TRUE(door.enter("a", 0));
}

TEST(Door, ForgivesGuessesWithTimeAndThenForgetsTheAddress) {
    Door door({.max_failed_joins = 3});
    for (int guess = 0; guess < 3; ++guess) {
        EXPECT_TRUE(door.may_look_up("a", 0));
        door.note_failed_join("a", 0);
    }
    EXPECT_FALSE(door.may_look_up("a", 19 * second_us));
    EXPECT_TRUE(door.may_look_up("b", 0));
    EXPECT_TRUE(door.may_look_up("a", 20 * second_us));
    door.enter("b", 60 * second_us);
    EXPECT_EQ(door.addresses(), 1U);
}

}  // namespace
}  // namespace undercooked
