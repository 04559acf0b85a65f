// Who a request is from: its address, behind any trusted proxies, and the page that sent it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace undercooked {

/// An IPv6 address, or an IPv4 one mapped into IPv6.
using Address = std::array<unsigned char, 16>;

struct Subnet {
    Address base{};
    unsigned prefix_bits = 128;
};

std::optional<Address> parse_address(std::string_view text);
/// `10.0.0.1`, `10.0.0.0/8` or `fd00::/8`.
std::optional<Subnet> parse_subnet(std::string_view text);
bool within(const Address& address, std::span<const Subnet> subnets);

/// The name under which limits count an address. A whole IPv6 /64 is one visitor, since one home has one.
std::string visitor_name(const Address& address);

/// The nearest hop that is not a trusted proxy. Anything further left in `X-Forwarded-For` was written by
/// a stranger.
Address client_address(Address peer, std::string_view forwarded_for, std::span<const Subnet> proxies);

/// `scheme://host[:port]` of an http or https URL, in lower case and without a default port; else empty.
std::string origin_of(std::string_view url);

/// This machine's IPv4 addresses that others on its networks can use.
std::vector<std::string> network_addresses();

}  // namespace undercooked
