// What the process holds in memory, and giving back what a crowd has left behind.
#pragma once

#include <cstddef>
#include <cstdint>

namespace undercooked {

std::int64_t resident_bytes();
/// Allocated and not yet freed, in every thread.
std::int64_t heap_bytes();

/// The allocator keeps freed memory unless asked, and asking takes time. So this asks whenever a load has
/// fallen to half of its peak.
class Trimmer {
public:
    void note(std::size_t load);

private:
    std::size_t peak_ = 0;
};

}  // namespace undercooked
