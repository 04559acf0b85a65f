"""Holds the includes of the given files to the order of ci/layers.txt."""

import sys
from collections.abc import Iterator
from pathlib import Path

from sources import Include, finish, includes

LAYERS = [line for line in Path("ci/layers.txt").read_text("utf-8").splitlines() if line[:1].isalpha()]
RULES = ("sim/kernel/rules/", "sim/kernel/step.hpp")


def layer_of(path: str) -> str | None:
    return next((str(folder) for folder in Path(path).parents if str(folder) in LAYERS), None)


def reaches_rules(path: str, seen: set[str]) -> bool:
    """Whether including `path` brings in the kernel's rules, directly or through other headers."""
    if path in seen or not Path(path).is_file():
        return False
    seen.add(path)
    return path.startswith(RULES) or any(reaches_rules(inner.path, seen) for inner in includes(Path(path)))


def objection(layer: str, include: Include) -> str | None:
    target = layer_of(include.path)
    if ".." in Path(include.path).parts or (include.quoted and not target):
        generated = include.path.startswith("embedded/")
        return None if generated else "name the project's headers from its root, and others in <>"
    if target and LAYERS.index(target) > LAYERS.index(layer):
        return f"{layer} may not include {target}, which comes after it in ci/layers.txt"
    if layer == "sim/check" and reaches_rules(include.path, set()):
        return "a checker may use the kernel's types but not its rules, or it would share their mistakes"
    return None


def findings(file: str) -> Iterator[str]:
    layer = layer_of(file)
    if not layer:
        if not file.startswith("ci/"):
            yield f"{file}: is in no folder of ci/layers.txt"
        return
    for include in includes(Path(file)):
        if reason := objection(layer, include):
            yield f"{file}:{include.line}: {include.path}: {reason}"


if __name__ == "__main__":
    finish((finding for file in sys.argv[1:] for finding in findings(file)), "Every file keeps to its layer")
