"""The planted bugs, and the one scratch copy of the project in which each is built in turn."""

import fcntl
import filecmp
import os
import resource
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
NOT_SOURCE = {"node_modules", "failures", "__pycache__"}


class LabError(Exception):
    """Something that keeps a measurement from meaning anything."""


class Mutant(NamedTuple):
    patch: Path
    # Which engines should be tried on it, in order.
    engines: list[str]
    in_gate: bool

    @property
    def name(self) -> str:
        return self.patch.name.removesuffix(".patch")


def read_mutant(patch: Path) -> Mutant:
    """A patch opens with what its bug is, and may go on with `Engines: ...` and `Gate: yes`."""
    preamble = patch.read_text("utf-8-sig").partition("\n--- ")[0].splitlines()
    fields = {key: value.split() for key, _, value in (line.partition(":") for line in preamble)}
    return Mutant(patch, fields.get("Engines") or ["soak", "goldens"], fields.get("Gate") == ["yes"])


class Ran(NamedTuple):
    code: int
    out: str
    err: str
    cpu_seconds: float


def source_files(top: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(top):
        folders[:] = [
            name for name in folders if name not in NOT_SOURCE and not name.startswith((".", "build"))
        ]
        yield from (Path(folder, name).relative_to(top) for name in files if name != ".git")


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Lab:
    """The copy lasts from run to run, with its builds, so a mutant recompiles only what its patch touches."""

    def __init__(self) -> None:
        # Of processor time, for each search.
        self.search_seconds = 60
        self.folder = ROOT / "build/mutants/source"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.lock = (self.folder.parent / "lock").open("w")
        fcntl.flock(self.lock, fcntl.LOCK_EX)
        # Copied once, so that edits made during a long run change nothing in it.
        self.clean = self.folder.parent / "clean"
        mirror(ROOT, self.clean)
        self.plant(None)

    def run(self, *command: str | Path, **environment: str) -> Ran:
        before = children_cpu_seconds()
        # Git must not find the checkout around the copy.
        env = os.environ | {"GIT_CEILING_DIRECTORIES": str(self.folder.parent)} | environment
        done = subprocess.run(
            command, cwd=self.folder, env=env, capture_output=True, encoding="utf-8", errors="replace"
        )
        return Ran(done.returncode, done.stdout, done.stderr, children_cpu_seconds() - before)

    def apply(self, mutant: Mutant, *flags: str) -> None:
        applied = self.run("git", "apply", "--unidiff-zero", "--ignore-whitespace", *flags, mutant.patch)
        if applied.code != 0:
            raise LabError(f"{mutant.patch} no longer applies; plant its bug anew:\n{applied.err}")

    def plant(self, mutant: Mutant | None) -> None:
        """Leaves the copy with this bug alone, or with none."""
        mirror(self.clean, self.folder)
        if mutant:
            self.apply(mutant)

    def build(self, preset: str, target: str) -> Path:
        # A planted bug may well leave a variable unused.
        options = ["-DCMAKE_COMPILE_WARNING_AS_ERROR=OFF", "-DUNDERCOOKED_PAGES=OFF"]
        configure = ["cmake", "--preset", preset, *options]
        configured = (self.folder / "build" / preset / "build.ninja").exists()
        steps = ([] if configured else [configure]) + [["cmake", "--build", f"build/{preset}", "-t", target]]
        for step in steps:
            if (ran := self.run(*step)).code != 0:
                raise LabError(f"{target} does not build:\n{ran.out[-4000:]}{ran.err}")
        return self.folder / "build" / preset / "bin" / target


def mirror(source: Path, copy: Path) -> None:
    """Touches only the files that differ, so that the build sees no other as new."""
    wanted = set(source_files(source))
    for name in set(source_files(copy)) - wanted:
        (copy / name).unlink()
    for name in wanted:
        if not (copy / name).exists() or not filecmp.cmp(source / name, copy / name, shallow=False):
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source / name, copy / name)
