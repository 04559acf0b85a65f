"""Holds measurements, given as "row value" lines, to the rows of a budget file; or moves the budgets."""

import argparse
import json
import math
from pathlib import Path
from typing import TypedDict

from sources import finish


class Row(TypedDict, total=False):
    what: str
    at_most: int
    at_least: int
    headroom_percent: int  # --update sets at_most this far above the measurement. Other rows stay put.
    ceiling: int  # What the project promises: --update never goes above it.
    when_idle: int  # For a time, which load stretches: the limit that --idle puts in place of at_most.


def holds(row: Row, value: float) -> bool:
    return value <= row["at_most"] if "at_most" in row else value >= row["at_least"]


def describe(row: Row, value: float) -> str:
    limit = f"at most {row['at_most']:,}" if "at_most" in row else f"at least {row['at_least']:,}"
    return f"{'ok' if holds(row, value) else 'FAIL':4} {value:>12,.10g}  {limit:20} {row['what']}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("budgets", type=Path)
    parser.add_argument("measurements", type=Path)
    parser.add_argument("--update", action="store_true")
    parser.add_argument("--idle", action="store_true")
    options = parser.parse_args()

    rows: dict[str, Row] = json.loads(options.budgets.read_text("utf-8"))
    lines = options.measurements.read_text("utf-8").splitlines()
    measured = {name: float(value) for name, value in map(str.split, lines)}
    file = options.budgets.name

    findings = [f"{name} is measured, but {file} has no row for it" for name in measured if name not in rows]
    for name, row in rows.items():
        if name not in measured:
            findings.append(f"{name} has a row in {file}, but was not measured")
            continue
        if options.update and "headroom_percent" in row:
            wanted = math.ceil(measured[name] * (100 + row["headroom_percent"]) / 100)
            row["at_most"] = min(wanted, row.get("ceiling", wanted))
        if options.idle and "when_idle" in row:
            row["at_most"] = row["when_idle"]
        print(describe(row, measured[name]))
        if not holds(row, measured[name]):
            movable = "headroom_percent" in row and measured[name] <= row.get("ceiling", math.inf)
            remedy = "./run bench --update" if movable else f"an edit to {file}"
            findings.append(f"{name} misses its budget. If that is meant, move it with {remedy}, and say why")

    if options.update:
        options.budgets.write_text(json.dumps(rows, indent=2, ensure_ascii=False) + "\n", "utf-8")
    finish(findings, f"Every budget of {file} holds")


if __name__ == "__main__":
    main()
