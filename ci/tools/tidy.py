"""Runs clang-tidy on the build's own translation units, skipping those that passed with the same content."""

import argparse
import functools
import hashlib
import json
import re
import subprocess
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from sources import finish, includes

# The compile commands are GCC's, with some flags that Clang does not know.
FOR_CLANG = ["--extra-arg=-Wno-unknown-warning-option", "--removed-arg=-mtune-ctrl=^inter_unit_moves_to_vec"]
TIDY = ["clang-tidy-22", "--quiet", "--config-file=.clang-tidy", *FOR_CLANG]
PASSED = Path("build/tidy_passed")
DIAGNOSTIC_START = re.compile(r"^(?=.*\b(?:error|warning): )", re.MULTILINE)


class Unit(NamedTuple):
    file: Path
    database: Path
    command: str
    reads: frozenset[Path]


@functools.cache
def included_by(file: Path) -> list[Path]:
    return [Path(include.path) for include in includes(file) if Path(include.path).is_file()]


def files_read(file: Path) -> frozenset[Path]:
    """The file itself and each of the project's that it includes, however deeply."""
    seen, waiting = {file}, [file]
    while waiting:
        new = set(included_by(waiting.pop())) - seen
        seen |= new
        waiting += new
    return frozenset(seen)


def units_of(databases: list[Path]) -> list[Unit]:
    """Each unit once: a later database adds only those that compile a file which no earlier one does."""
    units: list[Unit] = []
    compiled: set[Path] = set()
    for database in databases:
        for entry in json.loads(database.read_text("utf-8")):
            file = Path(entry["file"]).resolve().relative_to(Path.cwd())
            if "generated" in file.parts:
                continue
            reads = files_read(file)
            sources = {path for path in reads if path.suffix == ".cpp" and path.parts[0] != "build"}
            if sources - compiled:
                units.append(Unit(file, database, entry["command"], reads))
                compiled |= sources
    return units


def fingerprint(unit: Unit, tool: bytes) -> str:
    digest = hashlib.sha256(tool + unit.command.encode())
    for path in sorted(unit.reads):
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def lint(unit: Unit, tool: bytes) -> list[str]:
    stamp = PASSED / fingerprint(unit, tool)
    if stamp.exists():
        return []
    started = time.monotonic()
    done = subprocess.run([*TIDY, "-p", unit.database.parent, unit.file], capture_output=True, text=True)
    print(f"clang-tidy {unit.file.name}: {time.monotonic() - started:.0f} s", flush=True)
    if done.returncode == 0:
        stamp.touch()
        return []
    output = (done.stdout or done.stderr).replace(f"{Path.cwd()}/", "")
    diagnostics = [text.rstrip() for text in DIAGNOSTIC_START.split(output) if text.strip()]
    return diagnostics or [f"clang-tidy ended with {done.returncode} on {unit.file}"]


def below(folders: list[Path], paths: Iterable[Path]) -> set[Path]:
    return {path for path in paths if any(path.is_relative_to(folder) for folder in folders)}


def select(units: list[Unit], only: list[Path]) -> Iterator[Unit]:
    """The units that compile a file below `only`, and for each header there, the first that reads it."""
    covered: set[Path] = set()
    for unit in sorted(units, key=lambda unit: len(unit.reads)):
        wanted = below(only, unit.reads)
        if wanted - covered:
            covered |= wanted
            yield unit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, required=True)
    parser.add_argument("--commands", type=Path, nargs="+", required=True, help="compilation databases")
    parser.add_argument("--sources", type=Path, nargs="+", required=True, help="files that a unit must read")
    parser.add_argument("--only", type=Path, nargs="*", default=[], help="folders or files to lint")
    options = parser.parse_args()

    only = options.only or [Path()]
    units = list(select(units_of(options.commands), only))
    wanted = sorted(below(only, options.sources))
    findings = [
        f"{path}: nothing compiles or includes it, so it cannot be linted"
        for path in wanted
        if path.parts[0] != "ci" and not any(path in unit.reads for unit in units)
    ]
    findings += [f"{folder}: holds no C++" for folder in only if not below([folder], wanted)]

    PASSED.mkdir(exist_ok=True)
    tool = subprocess.check_output([TIDY[0], "--version"]) + Path(".clang-tidy").read_bytes()
    with ThreadPoolExecutor(options.jobs) as pool:
        # The largest go first, so that no core is left with one of them at the end.
        for diagnostics in pool.map(lambda unit: lint(unit, tool), reversed(units)):
            findings += diagnostics
    finish(dict.fromkeys(findings), f"clang-tidy finds nothing in {len(wanted)} files")


if __name__ == "__main__":
    main()
