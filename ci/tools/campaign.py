"""Holds a report of `undercooked-rig selfplay --json` to the rule that every round is won."""

import json
import sys
from pathlib import Path

from sources import finish


def main() -> None:
    report = json.loads(Path(sys.argv[1]).read_text("utf-8"))
    rows = report.get("levels", [])
    findings = [
        f"{row['level']} is won in {row['win_rate']:.0%} of rounds by a crew of {row['cooks']}: its target "
        f"is {row['target']}, and the lowest score {row['score']['min']}. Lower the target, or mend the level"
        for row in rows
        if row["win_rate"] < 1
    ]
    if not report["ok"] or not rows:
        findings.append(f"Self-play failed a check or could not start; {sys.argv[1]} says why")
    finish(findings, f"The bot wins every round of {len({row['level'] for row in rows})} levels")


if __name__ == "__main__":
    main()
