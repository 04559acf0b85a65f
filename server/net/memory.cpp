// A sanitizer brings its own allocator, and then the C library's knows nothing.
#include "server/net/memory.hpp"

#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): null without a sanitizer.
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace undercooked {
namespace {

/// Fewer rooms or connections than this leave too little to ask for.
constexpr std::size_t least_trimmed_fall = 4;

bool sanitized() {
    return &__sanitizer_get_current_allocated_bytes != nullptr;
}

}  // namespace

std::int64_t resident_bytes() {
    std::int64_t mapped_pages = 0;
    std::int64_t resident_pages = 0;
    std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
    return resident_pages * sysconf(_SC_PAGESIZE);
}

std::int64_t heap_bytes() {
    if (sanitized()) {
        return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes());
    }
    const auto heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
}

void Trimmer::note(std::size_t load) {
    peak_ = std::max(peak_, load);
    if (load <= peak_ / 2 && peak_ - load >= least_trimmed_fall && !sanitized()) {
        peak_ = load;
        malloc_trim(0);
    }
}

}  // namespace undercooked
