// How an operator has configured the server. docs/operating.md explains each setting.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "server/net/address.hpp"
#include "server/rooms/limits.hpp"

namespace undercooked {

struct Settings {
    std::string host = "127.0.0.1";
    std::uint16_t port = 8000;
    unsigned threads = 1;
    /// The value of the first character of every room code.
    unsigned process = 0;
    /// With no slash at the end; empty if there is none.
    std::string public_url;
    std::filesystem::path static_dir;
    std::vector<Subnet> trusted_proxies;
    Limits limits;
};

}  // namespace undercooked
