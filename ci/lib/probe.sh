# Plays the goldens under other compilers and on other processors. Sourced after stage.sh.
# shellcheck shell=bash disable=SC2154

probes=build/probes

# pack_goldens: once, before any probe.
pack_goldens() {
    local header
    build release undercooked-rig
    mkdir -p "$probes/include"
    build/release/bin/undercooked-rig goldens pack "$probes/goldens.bin"
    # A cross compiler gets these libraries through links, which keeps the host's other headers out.
    for header in boost xxhash.h; do
        ln -sfn "/usr/include/$header" "$probes/include/$header"
    done
    printf '#include "%s"\n' sim/kernel/*.cpp sim/codec/hash.cpp sim/replay/replay.cpp fuzz/cli/probe/main.cpp >"$probes/unity.cpp"
}

# probe NAME RUNNER COMPILER [FLAG...]: builds golden-probe that way, and runs it with RUNNER.
probe() {
    local program=$probes/$1
    printf '%s: ' "$1"
    ccache "${@:3}" -std=c++23 -w -DXXH_INLINE_ALL -I . -I "$probes/include" -c "$probes/unity.cpp" -o "$program.o" &&
        "${@:3}" -w "$program.o" -o "$program" &&
        "$2" "$program" <"$probes/goldens.bin"
}

run_wasi() {
    node --no-warnings -e '
        const wasi = new (require("wasi").WASI)({ version: "preview1", returnOnExit: true });
        const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
        process.exitCode = wasi.start(new WebAssembly.Instance(module, { wasi_snapshot_preview1: wasi.wasiImport }));
    ' "$1"
}
