"""Times replay, view, validate and import as a user calls them, on usual input and on ten times as much."""

import argparse
import contextlib
import json
import os
import random
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RIG, LEVELS = "undercooked-rig", "undercooked-levels"
USUAL_MS = 50
GROWTH = 11  # Ten times the input is not exactly ten times the work: a longer round plays out otherwise.
RUNS = 5
ROUND_S = 180

Level = dict[str, object]
Case = tuple[str, list[str], list[str]]  # A name, and the command at each size.


def scattered(side: int, border: str, floor: str, things: str) -> list[str]:
    """A square room with `things` on its walls, and `floor` on tiles that leave aisles between them."""
    draw = random.Random(side)
    rows = [[border if {x, y} & {0, side - 1} else "." for x in range(side)] for y in range(side)]
    inner = range(2, side - 2)
    walls = [(x, y) for n in inner for x, y in ((n, 0), (n, side - 1), (0, n), (side - 1, n))]
    islands = [(x, y) for x in inner[::2] for y in inner[::2]]
    for places, characters in ((walls, things), (islands, floor)):
        for (x, y), character in zip(draw.sample(places, len(characters)), characters):
            rows[y][x] = character
    return ["".join(row) for row in rows]


def kitchens() -> dict[str, Level]:
    first, last = (json.loads(next(ROOT.glob(f"levels/{n}_*.json")).read_bytes()) for n in ("01", "18"))
    tomato = {"T": {"kind": "spawn_shelf", "item": "tomato"}}
    belt = {">": {"kind": "conveyor", "way": "right"}}
    floor = "1234" + "~" * 40 + ">" * 20 + "|:" * 10 + "}" * 10 + "=" * 90
    largest = scattered(32, "#", floor, "@@" + "abfhimprtBSPKXW" * 7)
    return {
        "smallest": first | {"grid": ["TBSP", "K1XW", "#.##"], "legend": tomato},
        "campaign": last,
        "32 × 32": last | {"grid": largest, "legend": last["legend"] | belt},
    }


def write_level(level: Level, name: str, seconds: int = ROUND_S) -> str:
    """With a target out of reach, so that the round is played to the buzzer."""
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(level | {"id": path.stem, "time_s": seconds, "target_score": 10**9}), "utf-8")
    return name


def record(level: Level, driver: str, seconds: int) -> str:
    name = f"{seconds}.replay.json"
    file = write_level(level, "played.json", seconds)
    crew = len(re.findall("[1-4]", str(level["grid"])))
    run([RIG, "run", "--seed=9", "--level", file, f"--cooks={crew}", "--driver", driver, "--record", name])
    return name


def write_folder(level: Level, count: int) -> str:
    for number in range(count):
        write_level(level, f"{count}/{number}.json")
    return str(count)


def write_layout(side: int) -> str:
    rows = scattered(side, "X", "123456789" + "X" * (side * side // 101 * 10), "OTPDS" * (side // 3))
    grid = "\n".join(rows).replace(".", " ")
    Path(f"{side}.layout").write_text(f"{{'grid': '''{grid}''', 'start_all_orders': []}}", "utf-8")
    return f"{side}.layout"


def cases() -> Iterator[Case]:
    """A case's files last until the next is asked for."""
    for name, level in kitchens().items():
        for driver in ("bot", "random") if name == "campaign" else ("bot",):
            usual, tenfold = (record(level, driver, seconds) for seconds in (ROUND_S, 10 * ROUND_S))
            for command in ("replay", "view"):
                yield f"{command}: {name}, {driver}", [RIG, command, usual], [RIG, command, tenfold]
        validate = [LEVELS, "validate", "--dir"]
        yield f"validate: {name}", [*validate, write_folder(level, 2)], [*validate, write_folder(level, 20)]
    convert = [LEVELS, "import", "--force"]
    yield "import", [*convert, write_layout(10)], [*convert, write_layout(32)]


def run(command: list[str]) -> None:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"error: {' '.join(command)} failed:\n{done.stdout}{done.stderr}")


def cpu_ms(command: list[str]) -> float:
    def once() -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        run(command)
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)

    return statistics.median(once() for _ in range(RUNS))


def million_instructions(command: list[str]) -> float:
    """A child starts with its parent's count, so the parent's is written out, and reset, before each fork."""
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--tool=callgrind", "--dump-before=fork", f"--callgrind-out-file={folder}/%p"]
        run(["valgrind", *flags, *command])
        return sum(int(part.read_bytes().rpartition(b"totals:")[2]) for part in Path(folder).iterdir()) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=ROOT / "build/release/bin", help="where the programs are")
    parser.add_argument("--instructions", action="store_true", help="count with callgrind; takes minutes")
    options = parser.parse_args()
    os.environ["PATH"] = f"{options.bin.resolve()}:{os.environ['PATH']}"
    os.environ.pop("UNDERCOOKED_LEVELS_DIR", None)
    measure: Callable[[list[str]], float] = million_instructions if options.instructions else cpu_ms

    print(f"{'Million instructions' if options.instructions else 'CPU ms':28}   usual  ten times  growth")
    missed = False
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, *commands in cases():
            usual, tenfold = map(measure, commands)
            # Times are too noisy to judge growth by, and nobody's usual round is new input on every tick.
            quick = usual <= USUAL_MS or name.endswith("random")
            holds = tenfold <= GROWTH * usual if options.instructions else quick
            missed |= not holds
            print(f"{name:28} {usual:7.1f} {tenfold:10.1f} {tenfold / usual:7.1f}{'' if holds else '  FAIL'}")
    if missed:
        sys.exit(f"A command takes over {USUAL_MS} ms on usual input, or grows more than {GROWTH} times")


if __name__ == "__main__":
    main()
