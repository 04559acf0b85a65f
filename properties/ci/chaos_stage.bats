#!/usr/bin/env bats
# The chaos stage passes a sound server, and fails on what each sanitizer finds.
# shellcheck disable=SC2016,SC2154
load scratch

# use_server STATEMENT: a server whose two threads each run that, and a test that wants a clean exit of it.
use_server() {
    put server/CMakeLists.txt 'undercooked_program(undercooked)'
    put server/main.cpp '#include <pthread.h>' 'int rooms = 0;' \
        "void* serve(void*) { $1; return nullptr; }" \
        'int main() { pthread_t shard; pthread_create(&shard, nullptr, serve, nullptr); serve(nullptr);' \
        '    return pthread_join(shard, nullptr); }'
}

@test "chaos: a race that only TSan sees, and a use after free" {
    put_script chaos_test 'exec "$CHAOS_SERVER"'
    use_program test_server_net_chaos "$PWD/chaos_test"
    use_server '__atomic_add_fetch(&rooms, 1, __ATOMIC_SEQ_CST)'
    passes chaos
    use_server '++rooms'
    fails chaos "ThreadSanitizer: data race"
    use_server 'int* volatile gone = new int; delete gone; *gone = 1'
    fails chaos "AddressSanitizer: heap-use-after-free"
}
