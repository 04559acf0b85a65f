#!/usr/bin/env bash
# ./run fleet: a soak in shards, on a Dask cluster. See docs/fleet.md.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../lib/common.sh"

need tools fleet
build release undercooked-rig
exec "$(system_python)" -B "$root/ci/fleet/fleet.py" "$root/build/release/bin/undercooked-rig" "$@"
