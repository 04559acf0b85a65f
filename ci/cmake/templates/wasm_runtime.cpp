// Linked into every WebAssembly module, so that it imports nothing. The C and C++ libraries would
// report a fatal error on standard error. Here it traps, and the browser shows the stack.
#include <__verbose_abort>
#include <cstdint>

void std::__libcpp_verbose_abort(const char* /*format*/, ...) noexcept {
    __builtin_trap();
}

// The libraries choose these names. snprintf alone refers to all three of the WASI calls.
extern "C" {

void abort_message(const char* /*format*/, ...) {
    __builtin_trap();
}

int __imported_wasi_snapshot_preview1_fd_close(int /*file*/) {
    __builtin_trap();
}

int __imported_wasi_snapshot_preview1_fd_seek(int /*file*/, std::int64_t /*by*/, int /*from*/, int /*out*/) {
    __builtin_trap();
}

int __imported_wasi_snapshot_preview1_fd_write(int /*file*/, int /*pieces*/, int /*count*/, int /*out*/) {
    __builtin_trap();
}
}
