#!/usr/bin/env bash
# Measures the rows of room.json, and leaves each count's profile in the folder $1.
# shellcheck source=ci/lib/common.sh
source "$(dirname "$0")/../../ci/lib/common.sh"
program=$root/build/release/bin/count_room_frames

build release count_room_frames
for count in average worst allocations; do
    value=$(python3 "$root/ci/tools/callgrind.py" "$count" counted_room_frame \
        "$1/room_frame_$count.callgrind" "$program" cooking roaming)
    echo "room_frame_$count $value"
done
value=$("$program" --bytes cooking roaming)
echo "snapshot_bytes $value"
