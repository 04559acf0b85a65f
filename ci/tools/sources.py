"""Reads C++ source for the gate's checks. Paths are relative to the project's root."""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, NoReturn

INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])([^">]+)[">]')
COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]* | /\*.*?\*/ | R"(\w*)\(.*?\)\1" | "(?:\\.|[^"\\\n])*" | (?<!\w)'(?:\\.|[^'\\\n])+'""",
    re.DOTALL | re.VERBOSE,
)


class Include(NamedTuple):
    line: int
    path: str
    quoted: bool


def includes(file: Path) -> Iterator[Include]:
    for line, text in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        if found := INCLUDE.match(text):
            yield Include(line, found[2], found[1] == '"')


def code_lines(file: Path) -> Iterator[tuple[int, str]]:
    """The numbered lines, without their comments, strings and characters."""
    code = COMMENT_OR_LITERAL.sub(lambda found: " " + "\n" * found[0].count("\n"), file.read_text("utf-8"))
    return enumerate(code.splitlines(), 1)


def finish(findings: Iterable[str], all_clear: str) -> NoReturn:
    """Prints the findings and exits with 1, or says that there are none."""
    lines = list(findings)
    print("\n".join(lines) or all_clear)
    sys.exit(1 if lines else 0)
