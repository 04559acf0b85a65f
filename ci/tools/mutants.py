"""Plants each bug of fuzz/mutants in a scratch copy, and tabulates which engine catches it, and how soon."""

import argparse
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

from mutant_engines import BASELINES, SEARCHES, Outcome, engine_named, rig
from mutant_lab import ROOT, Lab, LabError, Mutant, read_mutant

HARDEST = 10
LEAST_SPEED_UP = 10


class Result(NamedTuple):
    mutant: Mutant
    engine: str
    outcome: Outcome


class Report:
    """Markdown, printed as it grows."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.file = (folder / "summary.md").open("w", encoding="utf-8")

    def say(self, line: str = "") -> None:
        for stream in (sys.stdout, self.file):
            print(line, file=stream, flush=True)

    def row(self, name: str, *cells: tuple[str, int]) -> None:
        """Each cell comes with its width, which is negative to align it left."""
        padded = (text.rjust(width).ljust(-width) for text, width in ((name, -38), *cells))
        self.say(f"| {' | '.join(padded)} |")

    def heading(self, *cells: tuple[str, int]) -> None:
        self.row("Planted bug", *cells)
        self.row("-" * 38, *(("-" * abs(width), width) for _, width in cells))


def figure(number: float | None, form: str) -> str:
    return "" if number is None else format(number, form)


def hunt(lab: Lab, mutant: Mutant, engines: list[str], out: Path) -> Result:
    lab.plant(mutant)
    for name in engines:
        if (outcome := engine_named(name)(lab, out / mutant.name)).check:
            return Result(mutant, name, outcome)
    return Result(mutant, "MISSED", outcome)


def tabulate(lab: Lab, mutants: list[Mutant], engines: list[str], out: Path, report: Report) -> list[Result]:
    widths = (-16, -34, 11, 7, 12, 9)
    report.heading(*zip(("Engine", "Check", "Substeps", "Seconds", "Shrunk lines", "Shrinking"), widths))
    results = []
    for mutant in mutants:
        results.append(hunt(lab, mutant, engines or mutant.engines, out))
        _, engine, (check, seconds, substeps, lines, shrinking, _) = results[-1]
        figures = figure(substeps, ","), f"{seconds:.3f}", figure(lines, "d"), figure(shrinking, ".2f")
        report.row(mutant.name, *zip((engine, check, *figures), widths))
    return results


def run_controls(lab: Lab, results: list[Result], out: Path) -> None:
    """A check that fails without the bug too has caught nothing."""
    lab.plant(None)
    catches = {(result.engine, result.outcome.control) for result in results if result.outcome.check}
    for engine, control in sorted(catches):
        if not rig(lab, *control)["ok"] if control else engine_named(engine)(lab, out / "control").check:
            raise LabError(f"{engine} fails with no bug planted, so mend that first: {' '.join(control)}")


def summarise(results: list[Result], report: Report) -> None:
    report.say(f"\nCaught {sum(bool(result.outcome.check) for result in results)} of {len(results)}.")
    if times := [result.outcome.seconds for result in results if result.engine in SEARCHES]:
        report.say(f"Search found {len(times)}: median {median(times):.3f} s, slowest {max(times):.2f} s.")
    if shrunk := [result.outcome for result in results if result.outcome.shrunk_lines is not None]:
        lines = median(outcome.shrunk_lines or 0 for outcome in shrunk)
        slowest = max(outcome.shrink_seconds or 0 for outcome in shrunk)
        report.say(f"Shrunk {len(shrunk)}: median {lines:g} input lines, slowest {slowest:.2f} s.")


def compare_with_baselines(lab: Lab, results: list[Result], out: Path, report: Report) -> bool:
    """A baseline that misses a bug is credited with finding it at the moment that it gave up."""
    searched = [result for result in results if result.engine in SEARCHES]
    hardest = sorted(searched, key=lambda result: -result.outcome.seconds)[:HARDEST]
    if not hardest:
        raise LabError("the search found none of these, so there is nothing to compare")
    report.say()
    report.heading(("Ours, s", 8), *((f"{name}, s", 24) for name in BASELINES))
    times: dict[str, list[float]] = {name: [] for name in BASELINES}
    for mutant, _, ours in hardest:
        lab.plant(mutant)
        cells = []
        for name, baseline in BASELINES.items():
            outcome = baseline(lab, out / mutant.name)
            times[name].append(outcome.seconds)
            cells.append((f"{'' if outcome.check else 'not in '}{outcome.seconds:.2f}", 24))
        report.row(mutant.name, (f"{ours.seconds:.3f}", 8), *cells)
    our_median = median(result.outcome.seconds for result in hardest)
    report.say()
    for name, seconds in times.items():
        theirs = median(seconds)
        report.say(f"{name}: median {theirs:.2f} s, {theirs / our_median:.0f} times our {our_median:.3f} s.")
    return all(median(seconds) >= LEAST_SPEED_UP * our_median for seconds in times.values())


def parse_options(known: dict[str, Mutant]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("./run mutants", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME|FILE", help="planted bugs or patches; else all")
    parser.add_argument("--engine", action="append", help="soak, net, fuzz, goldens, budget or tests:FOLDER")
    about = "time two blind searches on the hardest ten, for a minute each or this long"
    parser.add_argument("--baselines", type=int, nargs="?", const=60, metavar="SECONDS", help=about)
    parser.add_argument("--gate", action="store_true", help="check that all apply, and run the gate's few")
    parser.add_argument("--out", type=Path, default=ROOT / "build/reports/mutants", metavar="DIR")
    options = parser.parse_args()
    for name in options.names:
        if name not in known and not Path(name).is_file():
            parser.error(f"{name!r} is neither a file nor the name of a patch in fuzz/mutants")
    return options


def main() -> int:
    known = {mutant.name: mutant for mutant in map(read_mutant, sorted(ROOT.glob("fuzz/mutants/*.patch")))}
    options = parse_options(known)
    chosen = [known.get(name) or read_mutant(Path(name).resolve()) for name in options.names or known]
    lab, out = Lab(), options.out.resolve()
    for mutant in chosen:
        lab.apply(mutant, "--check")
        for engine in options.engine or mutant.engines:
            engine_named(engine)
    chosen = [mutant for mutant in chosen if mutant.in_gate or not options.gate]
    if not chosen:
        raise LabError("fuzz/mutants has no planted bug to run")
    report = Report(out)
    results = tabulate(lab, chosen, options.engine, out, report)
    summarise(results, report)
    lab.search_seconds = options.baselines
    fast_enough = not options.baselines or compare_with_baselines(lab, results, out, report)
    run_controls(lab, results, out)
    return 0 if fast_enough and all(result.outcome.check for result in results) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except LabError as error:
        sys.exit(f"error: {error}")
