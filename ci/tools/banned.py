"""Finds what a folder has promised not to use in the given files, and names what to use in its place."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sources import code_lines, finish


class Ban(NamedTuple):
    folders: str
    code: str
    instead: str


KERNEL = "sim/kernel/"
PORTABLE = "sim/(?!cli/)"
WITHOUT_EFFECTS = PORTABLE + "|server/rooms/"

BANS = [
    Ban(KERNEL, r"\b(float|double)\b|<(cmath|math\.h|numbers)>", "use integers, in fractions of a tile"),
    Ban(KERNEL, r"(?<![\w.])(\d[\d']*\.\d*|\.\d+|\d+[eE][-+]?\d+)", "use integers, in fractions of a tile"),
    Ban(
        KERNEL,
        r"<(vector|string|map|set|list|deque|memory|functional)>|\b(new|[mc]alloc)\b"
        r"|std::(vector|string|map|set|list|deque|function|(unique|shared)_ptr|make_(unique|shared))\b",
        "the kernel has no heap; use std::array with a count, or std::span",
    ),
    Ban(KERNEL, r"\bunordered_\w+", "its order differs between libraries; use a sorted std::array"),
    Ban(KERNEL, r"\b(thread_local|mutable|volatile)\b", "keep whatever changes in State"),
    Ban(KERNEL, r"<(chrono|ctime|time\.h)>", "count ticks"),
    Ban(
        "sim/|fuzz/(rig|network)/",
        r"<random>|\b(s?rand\s*\(|random_device|mt19937|uniform_\w+_distribution)|std::shuffle\b",
        "it differs between libraries or runs; draw from the kernel's splitmix64, keyed by seed and purpose",
    ),
    Ban(PORTABLE, r"\b(throw|try|catch)\b", "WebAssembly has no exceptions here; return std::expected"),
    Ban(
        PORTABLE,
        r"<(filesystem|fstream|iostream|cstdio|stdio\.h|unistd\.h)>|\bgetenv\b|fmt::print\b",
        "take and return text, and leave input and output to the command line or the server",
    ),
    Ban(WITHOUT_EFFECTS, r"_clock::now\b|\b(clock_gettime|gettimeofday)\b", "take the time as an argument"),
    Ban(WITHOUT_EFFECTS, r"<(thread|future)>|std::(j?thread|async)\b", "leave threads to the caller"),
    Ban(WITHOUT_EFFECTS + "|fuzz/", r"<(boost/(asio|beast)|sys/socket)", "only server/net knows sockets"),
]


def findings(file: str) -> Iterator[str]:
    bans = [ban for ban in BANS if re.match(ban.folders, file)]
    for line, code in code_lines(Path(file)):
        for ban in bans:
            if found := re.search(ban.code, code):
                yield f"{file}:{line}: {found[0]} is banned here: {ban.instead}"


if __name__ == "__main__":
    finish((finding for file in sys.argv[1:] for finding in findings(file)), "No file uses a banned name")
