// A file is compressed when it is first asked for, which keeps that work out of the server's start.
#include "server/net/assets.hpp"

#include <fmt/core.h>
#include <xxhash.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "sim/cli/files.hpp"

namespace undercooked {
namespace {

constexpr std::size_t max_asset_bytes = std::size_t{32} << 20U;

std::string content_type_of(std::string_view path) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 11> types{{
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".mjs", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
        {".ico", "image/x-icon"},
        {".wasm", "application/wasm"},
        {".json", "application/json"},
        {".webmanifest", "application/manifest+json"},
    }};
    const auto* found =
        std::ranges::find_if(types, [&](const auto& type) { return path.ends_with(type.first); });
    return std::string(found == types.end() ? "application/octet-stream" : found->second);
}

/// Empty if zlib has no memory for it.
std::string gzipped(std::string_view bytes) {
    constexpr int gzip_wrapper = 16;
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + gzip_wrapper, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, bytes.size()), '\0');
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    packed.resize(deflate(&stream, Z_FINISH) == Z_STREAM_END ? stream.total_out : 0);
    deflateEnd(&stream);
    return packed;
}

bool accepts_gzip(std::string_view accepted) {
    const std::size_t at = accepted.find("gzip");
    if (at == std::string_view::npos) {
        return false;
    }
    const std::string_view entry = accepted.substr(at, accepted.find(',', at) - at);
    return !entry.contains("q=") || entry.find_first_of("123456789") != std::string_view::npos;
}

/// Names alone, and none hidden: that rules out `..`, absolute paths and second spellings of a file.
bool is_plain_path(const std::string& path) {
    const std::string rooted = '/' + path;
    return !rooted.contains("/.") && !rooted.contains("//") && !rooted.contains('\0');
}

}  // namespace

Assets::Assets(std::vector<EmbeddedFile> built_in, const std::filesystem::path& folder)
    : built_in_(std::move(built_in)),
      folder_(folder.empty() ? folder : std::filesystem::canonical(folder) / "") {}

std::optional<std::string> Assets::read(const std::string& path) const {
    if (!is_plain_path(path)) {
        return std::nullopt;
    }
    if (!folder_.empty()) {
        // A link may lead anywhere, so it is where the path ends up that counts.
        std::error_code error;
        const auto real = std::filesystem::canonical(folder_ / path, error);
        if (real.native().starts_with(folder_.native()) && std::filesystem::is_regular_file(real, error)) {
            auto bytes = read_file(real, max_asset_bytes);
            return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
        }
    }
    const auto found = std::ranges::find(built_in_, path, &EmbeddedFile::path);
    return found == built_in_.end() ? std::nullopt : std::optional(std::string(found->bytes));
}

Response Assets::serve(const std::string& path, const Request& request) {
    std::optional<std::string> bytes = read(path);
    if (!bytes) {
        return error_response(404, "not_found", "There is no such file.");
    }
    const std::uint64_t hash = XXH3_64bits(bytes->data(), bytes->size());
    // Weak, so that one validator stands for both encodings.
    const std::string tag = fmt::format("\"{:016x}\"", hash);
    Response response{
        .headers = {{"ETag", "W/" + tag}, {"Cache-Control", "no-cache"}, {"Vary", "Accept-Encoding"}}};
    if (request.if_none_match.contains(tag)) {
        response.status = 304;
        return response;
    }
    response.headers.emplace_back("Content-Type", content_type_of(path));
    response.body = std::move(*bytes);
    if (accepts_gzip(request.accept_encoding)) {
        Packed& packed = packed_[path];
        if (packed.hash != hash) {
            packed = {hash, gzipped(response.body)};
        }
        if (!packed.gzip.empty() && packed.gzip.size() < response.body.size()) {
            response.headers.emplace_back("Content-Encoding", "gzip");
            response.body = packed.gzip;
        }
    }
    return response;
}

}  // namespace undercooked
