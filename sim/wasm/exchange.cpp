// The two buffers of every module, and the exports that reach them.
#include "sim/wasm/exchange.hpp"

namespace undercooked::exchange {
namespace {

std::string request_bytes;
std::string reply_bytes;

}  // namespace

std::string_view request() {
    return request_bytes;
}

std::string& reply() {
    return reply_bytes;
}

UNDERCOOKED_EXPORT("request_buffer") char* request_buffer(std::size_t size) {
    request_bytes.resize(size);
    return request_bytes.data();
}

UNDERCOOKED_EXPORT("reply_data") const char* reply_data() {
    return reply_bytes.data();
}

UNDERCOOKED_EXPORT("reply_size") std::size_t reply_size() {
    return reply_bytes.size();
}

}  // namespace undercooked::exchange
