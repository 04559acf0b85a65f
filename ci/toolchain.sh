#!/usr/bin/env bash
# Makes GCC 16, CMake 4.4 and Node.js 26 the defaults on an x86-64 Debian 12, which has none of them.
# It takes them from conda-forge, so it needs micromamba on PATH. Run it as root: it writes to /opt and /usr/local.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

(($(id -u) == 0)) || refuse "run this as root"
command -v micromamba >/dev/null || refuse "put micromamba on PATH"
need libc

# Clang 22 is only in the security suite, which an installed Debian has and a root made by debootstrap lacks.
site_of() {
    # shellcheck disable=SC2016
    apt-get indextargets --no-release-info --format '$(SITE)' "Release: $1" | sed -n 1p
}
if [[ -z $(site_of bookworm-security) ]]; then
    echo "deb $(site_of bookworm)-security bookworm-security main" >/etc/apt/sources.list.d/debian-security.list
fi

prefix=/opt/undercooked-toolchain triple=x86_64-conda-linux-gnu
install=(micromamba create --quiet --yes --override-channels --channel conda-forge)
"${install[@]}" --prefix "$prefix/tools" cmake=4.4 nodejs=26
# Without its own C library, so that it links with Debian's and with all that is built on that.
"${install[@]}" --prefix "$prefix/gcc" --no-deps {gcc_impl,gxx_impl,libgcc-devel,libstdcxx-devel}_linux-64=16 \
    {binutils,ld}_impl_linux-64 libgcc=16 libstdcxx=16

ln -sf "$prefix"/tools/bin/{cmake,cpack,ctest,node,npm} /usr/local/bin
ln -sf "$prefix/gcc/bin/$triple-gcov" /usr/local/bin/gcov
for name in cc c++ gcc g++; do
    rm -f "/usr/local/bin/$name"
    printf '#!/bin/sh\nexec %s --sysroot=/ -idirafter /usr/include/%s -B/usr/lib/%s "$@"\n' \
        "$prefix/gcc/bin/$triple-$name" x86_64-linux-gnu x86_64-linux-gnu >"/usr/local/bin/$name"
    chmod +x "/usr/local/bin/$name"
done

# Clang and clang-tidy are to use the same C++ library. Each looks beside the compiler that it runs as.
mkdir -p /usr/lib/llvm-22/bin
for folder in /usr/lib/llvm-22/bin /usr/local/bin; do
    echo "--gcc-install-dir=$(dirname "$(/usr/local/bin/g++ -print-libgcc-file-name)")" >"$folder/x86_64-pc-linux-gnu.cfg"
done
echo "$prefix/gcc/lib" >/etc/ld.so.conf.d/00-undercooked-toolchain.conf
ldconfig
