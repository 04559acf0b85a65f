#!/usr/bin/env bash
# The goldens give the same hashes on aarch64, under emulation.
# Needs: tools tests arm
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"
# shellcheck source=ci/lib/probe.sh
source ci/lib/probe.sh

pack_goldens
probe aarch64 qemu-aarch64 aarch64-linux-gnu-g++ -O2 -static
