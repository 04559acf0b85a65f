#!/usr/bin/env bash
# The bot, slowed to a person's pace, wins every shipped level with every crew that the level seats.
# Needs: tools tests
# shellcheck source=ci/lib/stage.sh
source "$(dirname "$0")/../lib/stage.sh"

build release undercooked-rig
# A failed check is in the report too, so the report has the last word.
build/release/bin/undercooked-rig selfplay --dir levels --hesitation 12 --seeds 1..5 --json \
    --out "$reports/campaign" >"$reports/campaign.json" || true
python3 ci/tools/campaign.py "$reports/campaign.json"
