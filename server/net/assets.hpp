// The page's files, built in or from a folder, each compressed once.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "embedded/file.hpp"
#include "server/net/http.hpp"

namespace undercooked {

class Assets {
public:
    /// Files in `folder`, unless that is empty, win over those built in, and are read afresh each time.
    Assets(std::vector<EmbeddedFile> built_in, const std::filesystem::path& folder);

    /// `path` is decoded, and relative to the page's folder.
    Response serve(const std::string& path, const Request& request);

private:
    struct Packed {
        std::uint64_t hash = 0;
        std::string gzip;
    };

    [[nodiscard]] std::optional<std::string> read(const std::string& path) const;

    std::vector<EmbeddedFile> built_in_;
    std::filesystem::path folder_;
    std::map<std::string, Packed> packed_;
};

}  // namespace undercooked
