// Uses the C library's parsers, so that only the files that hold sockets compile Asio.
#include "server/net/address.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstring>

namespace undercooked {
namespace {

constexpr Subnet mapped_ipv4{{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF}, 96};

bool in_subnet(const Address& address, const Subnet& subnet) {
    for (unsigned bit = 0; bit < subnet.prefix_bits; ++bit) {
        if (((address[bit / 8] ^ subnet.base[bit / 8]) & (0x80U >> bit % 8)) != 0) {
            return false;
        }
    }
    return true;
}

/// One entry of `X-Forwarded-For`. Some proxies add the port: `1.2.3.4:5` or `[::1]:5`.
std::optional<Address> parse_hop(std::string_view hop) {
    hop.remove_prefix(std::min(hop.find_first_not_of(" \t["), hop.size()));
    return parse_address(hop.substr(0, hop.find_first_of(std::ranges::count(hop, ':') == 1 ? ":" : " \t]")));
}

}  // namespace

std::optional<Address> parse_address(std::string_view text) {
    const std::string as_ipv6 = (text.contains(':') ? "" : "::ffff:") + std::string(text);
    Address address{};
    return inet_pton(AF_INET6, as_ipv6.c_str(), address.data()) == 1 ? std::optional(address) : std::nullopt;
}

std::optional<Subnet> parse_subnet(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto base = parse_address(text.substr(0, slash));
    if (!base || slash == std::string_view::npos) {
        return base ? std::optional(Subnet{*base}) : std::nullopt;
    }
    const unsigned implied = text.contains(':') ? 0 : mapped_ipv4.prefix_bits;
    std::uint8_t bits = 0;
    const auto [end, error] = std::from_chars(text.data() + slash + 1, text.data() + text.size(), bits);
    const bool sound = error == std::errc{} && end == text.data() + text.size() && implied + bits <= 128;
    return sound ? std::optional(Subnet{*base, implied + bits}) : std::nullopt;
}

bool within(const Address& address, std::span<const Subnet> subnets) {
    return std::ranges::any_of(subnets, [&](const Subnet& subnet) { return in_subnet(address, subnet); });
}

std::string visitor_name(const Address& address) {
    return {address.begin(), in_subnet(address, mapped_ipv4) ? address.end() : address.begin() + 8};
}

Address client_address(Address peer, std::string_view forwarded_for, std::span<const Subnet> proxies) {
    while (within(peer, proxies) && !forwarded_for.empty()) {
        const std::size_t comma = forwarded_for.rfind(',');
        const auto hop = parse_hop(forwarded_for.substr(comma + 1));
        if (!hop) {
            break;
        }
        peer = *hop;
        forwarded_for = forwarded_for.substr(0, comma == std::string_view::npos ? 0 : comma);
    }
    return peer;
}

std::string origin_of(std::string_view url) {
    std::string origin(url);
    std::ranges::transform(origin, origin.begin(), [](unsigned char c) { return std::tolower(c); });
    const bool secure = origin.starts_with("https://");
    if (!secure && !origin.starts_with("http://")) {
        return "";
    }
    const std::size_t host_at = origin.find("//") + 2;
    origin.resize(std::min(origin.find_first_of("/?#", host_at), origin.size()));
    if (origin.ends_with(secure ? ":443" : ":80")) {
        origin.resize(origin.rfind(':'));
    }
    return origin.size() > host_at ? origin : "";
}

std::vector<std::string> network_addresses() {
    std::vector<std::string> found;
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) {
        return found;
    }
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr != nullptr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP) {
            sockaddr_in address{};
            std::memcpy(&address, each->ifa_addr, sizeof address);
            std::array<char, INET_ADDRSTRLEN> text{};
            found.emplace_back(inet_ntop(AF_INET, &address.sin_addr, text.data(), text.size()));
        }
    }
    freeifaddrs(first);
    return found;
}

}  // namespace undercooked
