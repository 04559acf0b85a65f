// A file is written under another name and then renamed, so no reader or crash ever sees half of it.
#include "sim/cli/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace undercooked {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::unexpected<Error> system_refusal(const fs::path& path, std::string_view verb) {
    const int code = errno;
    return refusal(path.string(), fmt::format("cannot {}: {}", verb, std::generic_category().message(code)));
}

bool write_all(const File& file, std::string_view text) {
    return file && std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
           std::fflush(file.get()) == 0;
}

/// Fails with EEXIST rather than replace, even if another process is writing the same name.
bool rename_to_new(const fs::path& from, const fs::path& to) {
    if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0) {
        return true;
    }
    // Network file systems lack that flag, and have links.
    return errno == EINVAL && link(from.c_str(), to.c_str()) == 0;
}

}  // namespace

Expected<std::string> read_file(const fs::path& path, std::size_t limit_bytes) {
    const File file(std::fopen(path.c_str(), "rbe"));
    if (!file) {
        return system_refusal(path, "read");
    }
    std::error_code no_size;
    const std::uintmax_t size = fs::file_size(path, no_size);
    bool too_large = !no_size && size > limit_bytes;
    std::string bytes;
    bytes.reserve(no_size || too_large ? 0 : size);
    std::array<char, 65536> block{};
    while (!too_large && std::feof(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) {
            return system_refusal(path, "read");
        }
        too_large = bytes.size() > limit_bytes;
    }
    if (too_large) {
        return refusal(path.string(), fmt::format("is larger than the limit of {} bytes", limit_bytes));
    }
    return bytes;
}

Expected<void> write_file(const fs::path& path, std::string_view text, IfExists if_exists) {
    std::error_code ignored;  // Whatever goes wrong here, the write below fails and says why.
    if (fs::is_other(fs::status(path, ignored))) {
        // A rename would replace /dev/null or a pipe, not write to it.
        return write_all(File(std::fopen(path.c_str(), "wbe")), text) ? Expected<void>()
                                                                      : system_refusal(path, "write");
    }
    fs::create_directories(path.parent_path(), ignored);
    const bool replace = if_exists == IfExists::replace;
    const fs::path target = replace && fs::exists(path, ignored) ? fs::canonical(path, ignored) : path;

    static std::atomic<unsigned> serial = 0;
    const fs::path draft = target.parent_path() / fmt::format(".undercooked-{}-{}.tmp", getpid(), serial++);
    const File file(std::fopen(draft.c_str(), "wbxe"));
    if (!file) {
        return system_refusal(path, "write");
    }
    Expected<void> result;
    if (!write_all(file, text) || fsync(fileno(file.get())) != 0 ||
        !(replace ? std::rename(draft.c_str(), target.c_str()) == 0 : rename_to_new(draft, target))) {
        result = errno == EEXIST
                     ? refusal(path.string(), "already exists; choose another name, or pass --force")
                     : system_refusal(path, "write");
    }
    fs::remove(draft, ignored);
    return result;
}

}  // namespace undercooked
