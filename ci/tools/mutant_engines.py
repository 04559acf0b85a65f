"""The ways to catch a planted bug. Each is one of the gate's own checks, or a baseline to measure against."""

import json
import re
import signal
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mutant_lab import Lab, LabError

# As many as the gate's soak plays.
GATE_SEEDS = 20_000
BATCH_SEEDS = 2000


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


def caught(failure: Any, seconds: float, substeps: int | None, control: tuple[str, ...]) -> Outcome:
    shrunk = (failure["shrunk_lines"], failure["shrink_seconds"]) if failure["shrunk"] else (None, None)
    return Outcome(f"{failure['check']}.{failure['clause']}", seconds, substeps, *shrunk, control)


def search_seeds(lab: Lab, out: Path, last_seed: int, *options: str) -> Outcome:
    """In batches, as the limit is on processor time, which a busy machine does not stretch."""
    seconds, substeps = 0.0, 0
    for first in range(1, last_seed, BATCH_SEEDS):
        seeds = f"{first}..{first + BATCH_SEEDS - 1}"
        report = rig(lab, "soak", "--jobs", "1", "--seeds", seeds, "--fail-fast", "--out", out, *options)
        seconds += report["cpu_seconds"]
        substeps += report["substeps"]
        for failure in report["failures"]:
            return caught(failure, seconds, substeps, ("run", "--seed", failure["seed"], *options))
        if seconds >= lab.search_seconds:
            break
    return Outcome("", seconds, substeps)


def soak(lab: Lab, out: Path) -> Outcome:
    return search_seeds(lab, out, GATE_SEEDS)


def net(lab: Lab, out: Path) -> Outcome:
    return search_seeds(lab, out, sys.maxsize, "--net")


def uniform_random(lab: Lab, out: Path) -> Outcome:
    return search_seeds(lab, out / "random", sys.maxsize, "--driver", "random", "--no-shrink")


def run_fuzzer(lab: Lab, finding: Path, *flags: str, **environment: str) -> Outcome:
    """From an empty corpus."""
    fuzzer = lab.build("fuzz", "fuzz_sim")
    finding.parent.mkdir(parents=True, exist_ok=True)
    finding.unlink(missing_ok=True)
    command = [str(fuzzer), *flags, "-runs=-1", "-timeout=20", "-seed=1", f"-exact_artifact_path={finding}"]
    ran = lab.run("prlimit", f"--cpu={lab.search_seconds}", "--core=0", *command, **environment)
    if not finding.exists() and ran.code != -signal.SIGKILL:
        raise LabError(f"the fuzzer ended with {ran.code}:\n{ran.err[-4000:]}")
    substeps = re.search(r"stat::substeps: (\d+)", ran.err)
    check = "sanitizer" if finding.exists() else ""
    return Outcome(check, ran.cpu_seconds, int(substeps[1]) if substeps else None)


def fuzz(lab: Lab, out: Path) -> Outcome:
    finding = out / "crash-script"
    outcome = run_fuzzer(lab, finding, *(lab.folder / "fuzz/targets/sim.options").read_text("utf-8").split())
    control = ("replay", str(finding))
    failure = rig(lab, *control, "--out", out).get("failure") if outcome.check else None
    return caught(failure, outcome.seconds, outcome.substeps, control) if failure else outcome


def raw_bytes(lab: Lab, out: Path) -> Outcome:
    # Room for a whole round, from the first input on.
    flags = ("-max_len=16384", "-len_control=0")
    return run_fuzzer(lab, out / "raw-bytes", *flags, UNDERCOOKED_FUZZ_BASELINE="1")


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


def budget(lab: Lab, out: Path) -> Outcome:
    """The simulation's part of the budget stage."""
    out.mkdir(parents=True, exist_ok=True)
    measured = lab.run("bash", "bench/budgets/sim.sh", out)
    if measured.code != 0:
        raise LabError(f"the budgets cannot be measured:\n{measured.err[-4000:]}")
    (out / "sim.txt").write_text(measured.out, "utf-8")
    judged = lab.run(sys.executable, "ci/tools/budgets.py", "bench/budgets/sim.json", out / "sim.txt")
    return Outcome("over budget" if judged.code != 0 else "", measured.cpu_seconds)


ENGINES: dict[str, Engine] = {"soak": soak, "net": net, "fuzz": fuzz, "goldens": goldens, "budget": budget}
SEARCHES = ("soak", "fuzz")
BASELINES: dict[str, Engine] = {"uniform random": uniform_random, "libFuzzer, raw bytes": raw_bytes}


def engine_named(name: str) -> Engine:
    """`tests:FOLDER` is the test program of that folder of properties/."""
    if name.startswith("tests:"):
        return partial(tests, name.removeprefix("tests:"))
    if name not in ENGINES:
        raise LabError(f"there is no engine {name!r}; there are {', '.join(ENGINES)} and tests:FOLDER")
    return ENGINES[name]
