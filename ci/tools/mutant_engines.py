"""The ways to catch a planted bug. Each is one of the gate's own checks, or a baseline to measure against."""

import json
import re
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mutant_lab import Lab, LabError, Ran

SEARCH_SECONDS = 60
# As many as the gate's soak plays.
GATE_SEEDS = "1..20000"


class Outcome(NamedTuple):
    # The check that failed; empty if the bug went unseen.
    check: str
    # Processor time, up to the catch or until the engine gave up.
    seconds: float
    substeps: int | None = None
    shrunk_lines: int | None = None
    shrink_seconds: float | None = None
    # What must pass without the bug, if the catch is to be the bug's doing: arguments for the rig.
    control: tuple[str, ...] = ()


Engine = Callable[[Lab, Path], Outcome]


def rig(lab: Lab, *arguments: str | Path) -> Any:
    ran = lab.run(lab.build("release", "undercooked-rig"), "--json", *arguments)
    if ran.code not in (0, 1):
        raise LabError(f"the rig ended with {ran.code}:\n{ran.err}")
    return json.loads(ran.out)


def caught(failure: Any, seconds: float, substeps: int, control: tuple[str, ...]) -> Outcome:
    shrunk = (failure["shrunk_lines"], failure["shrink_seconds"]) if failure["shrunk"] else (None, None)
    return Outcome(f"{failure['check']}.{failure['clause']}", seconds, substeps, *shrunk, control)


def soak(lab: Lab, out: Path, *options: str, limit: tuple[str, ...] = ("--seeds", GATE_SEEDS)) -> Outcome:
    stop = (*limit, "--time", f"{SEARCH_SECONDS}s", "--fail-fast")
    report = rig(lab, "soak", "--jobs", "1", *stop, "--out", out, *options)
    if not report["failures"]:
        return Outcome("", report["cpu_seconds"], report["substeps"])
    failure = report["failures"][0]
    control = ("run", "--seed", failure["seed"], *options)
    return caught(failure, report["cpu_seconds"], report["substeps"], control)


def uniform_random(lab: Lab, out: Path) -> Outcome:
    return soak(lab, out / "random", "--driver", "random", "--no-shrink", limit=())


def run_fuzzer(lab: Lab, out: Path, *flags: str, **environment: str) -> tuple[Ran, int]:
    """From an empty corpus. Also gives the substeps played."""
    fuzzer = lab.build("fuzz", "fuzz_sim")
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir(parents=True)
    limits = (f"-max_total_time={SEARCH_SECONDS}", "-timeout=10", "-seed=1")
    ran = lab.run(fuzzer, *flags, *limits, f"-exact_artifact_path={out}/crash-input", **environment)
    return ran, max(map(int, re.findall(r"stat::substeps: (\d+)", ran.err)), default=0)


def fuzz(lab: Lab, out: Path) -> Outcome:
    options = (lab.folder / "fuzz/targets/sim.options").read_text("utf-8").split()
    ran, substeps = run_fuzzer(lab, out / "fuzz", *options, "-runs=-1")
    if ran.code == 0:
        return Outcome("", ran.cpu_seconds, substeps)
    control = ("replay", str(out / "fuzz/crash-input"))
    failure = rig(lab, *control, "--out", out).get("failure")
    if not failure:
        return Outcome("sanitizer", ran.cpu_seconds, substeps)
    return caught(failure, ran.cpu_seconds, substeps, control)


def raw_bytes(lab: Lab, out: Path) -> Outcome:
    # Room for a whole round, from the first input on.
    flags = ("-max_len=16384", "-len_control=0")
    ran, substeps = run_fuzzer(lab, out / "raw", *flags, UNDERCOOKED_FUZZ_BASELINE="1")
    return Outcome("failed" if ran.code != 0 else "", ran.cpu_seconds, substeps)


def goldens(lab: Lab, out: Path) -> Outcome:
    control = ("goldens", "check", "--out", str(out))
    ran = lab.run(lab.build("release", "undercooked-rig"), "--json", *control)
    if ran.code not in (0, 1):
        raise LabError(f"the goldens cannot be read:\n{ran.err}")
    failures = json.loads(ran.out)["failures"]
    name = Path(failures[0]["file"]).name.removesuffix(".replay.json") if failures else ""
    return Outcome(name, ran.cpu_seconds, control=control)


def tests(folder: str, lab: Lab, _out: Path) -> Outcome:
    program = lab.build("release", "test_" + folder.replace("/", "_"))
    ran = lab.run(program, "--gtest_fail_fast", RC_PARAMS="seed=0")
    failed = re.search(r"\[  FAILED  \] (\w+\.\w+)", ran.out)
    return Outcome(failed[1] if failed else "crash" if ran.code != 0 else "", ran.cpu_seconds)


def budget(lab: Lab, _out: Path) -> Outcome:
    ran = lab.run("./run", "test", "budget")
    return Outcome("over budget" if ran.code != 0 else "", ran.cpu_seconds)


ENGINES: dict[str, Engine] = {"soak": soak, "fuzz": fuzz, "goldens": goldens, "budget": budget}
SEARCHES = ("soak", "fuzz")
BASELINES: dict[str, Engine] = {"uniform random": uniform_random, "libFuzzer, raw bytes": raw_bytes}


def engine_named(name: str) -> Engine:
    """`tests:FOLDER` is the test program of that folder of properties/."""
    if name.startswith("tests:"):
        return partial(tests, name.removeprefix("tests:"))
    if name not in ENGINES:
        raise LabError(f"there is no engine {name!r}; there are {', '.join(ENGINES)} and tests:FOLDER")
    return ENGINES[name]
