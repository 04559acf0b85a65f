// Working out who a request is from.
#include "server/net/address.hpp"

#include <gtest/gtest.h>

namespace undercooked {
namespace {

Address address_of(std::string_view text) {
    return parse_address(text).value();
}

TEST(Address, TheClientIsTheNearestHopThatIsNotAProxy) {
    const std::array proxies{*parse_subnet("10.0.0.0/9"), *parse_subnet("::1")};
    const Address proxy = address_of("10.127.0.1");
    EXPECT_EQ(client_address(proxy, "192.0.2.9, 192.0.2.1:555 , [::1]:80", proxies), address_of("192.0.2.1"));
    EXPECT_EQ(client_address(proxy, "2001:db8::7", proxies), address_of("2001:db8::7"));
    EXPECT_EQ(client_address(proxy, "192.0.2.9, unknown", proxies), proxy);
    EXPECT_EQ(client_address(address_of("10.128.0.1"), "192.0.2.1", proxies), address_of("10.128.0.1"));
}

TEST(Address, AHomesWholeIpv6NetworkIsOneVisitor) {
    EXPECT_EQ(visitor_name(address_of("2001:db8::1")), visitor_name(address_of("2001:db8::ffff:2")));
    EXPECT_NE(visitor_name(address_of("2001:db8::1")), visitor_name(address_of("2001:db8:0:1::1")));
    EXPECT_NE(visitor_name(address_of("192.0.2.1")), visitor_name(address_of("192.0.2.2")));
}

TEST(Address, RefusesWhatIsNoSubnet) {
    for (const auto* text : {"", "proxy", "10.0.0.0/", "10.0.0.0/8x", "::/129"}) {
        EXPECT_FALSE(parse_subnet(text)) << text;
    }
}

TEST(Address, FriendsAreNeverSentToLoopback) {
    for (const std::string& address : network_addresses()) {
        EXPECT_FALSE(within(address_of(address), std::array{*parse_subnet("127.0.0.0/8")}));
    }
}

}  // namespace
}  // namespace undercooked
