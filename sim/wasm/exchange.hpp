// How bytes cross between JavaScript and a module; static/js/wasm.js is the other side.
#pragma once

#include <string>
#include <string_view>

/// Gives a function to JavaScript under this name.
#if defined(__wasm__)
#define UNDERCOOKED_EXPORT(name) [[clang::export_name(name)]]
#else
#define UNDERCOOKED_EXPORT(name)
#endif

namespace undercooked::exchange {

/// The bytes that JavaScript handed over for this call.
std::string_view request();

/// The bytes that JavaScript may read after this call.
std::string& reply();

}  // namespace undercooked::exchange
