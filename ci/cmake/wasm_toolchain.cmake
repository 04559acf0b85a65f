# Clang for WebAssembly, with Debian's WASI libraries.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

# Without the explicit search path, the host's C headers leak in. Clang would rather call the target
# wasm32-wasip1, but Debian's libraries are filed under the old name.
set(CMAKE_CXX_FLAGS_INIT "-Wno-deprecated -Wdeprecated-declarations -fno-exceptions -fno-rtti -nostdlibinc -nostdinc++ \
-isystem /usr/include/wasm32-wasi/c++/v1 -idirafter /usr/include/wasm32-wasi")

# With the stack first, running out of it traps at once and overwrites nothing.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-mexec-model=reactor -Wl,--stack-first,-z,stack-size=1048576,--strip-all")
