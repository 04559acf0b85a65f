// Every connection takes a file descriptor, and the usual soft limit of 1,024 is only for select().
#pragma once

#include <sys/resource.h>

namespace undercooked {

/// Raises this process's limit as far as it is allowed to.
inline void allow_all_descriptors() {
    if (rlimit limit{}; getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

}  // namespace undercooked
