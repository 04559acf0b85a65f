"""Prints one count for the calls of a function, as callgrind sees them, and keeps the profile behind it.

average      instructions a call
worst        instructions in the dearest call; far slower, as it takes a profile of every call
allocations  calls that reach the allocator from inside the function, in all
"""

import argparse
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ALLOCATOR = "malloc|calloc|realloc|memalign|aligned_alloc|posix_memalign"


def profile_calls(function: str, command: list[str], profile: Path, each: bool) -> None:
    flags = ["--quiet", "--tool=callgrind", "--compress-strings=no", f"--toggle-collect={function}"]
    if each:
        flags += ["--combine-dumps=yes", f"--dump-after={function}"]
    # Binding at the start keeps the dynamic linker's work out of a first call.
    done = subprocess.run(
        ["valgrind", *flags, f"--callgrind-out-file={profile}", *command],
        env=os.environ | {"LD_BIND_NOW": "1"},
        stdout=sys.stderr,
    )
    if done.returncode != 0:
        sys.exit(f"error: {' '.join(command)} failed under callgrind")


def parts_of(profile: Path) -> Iterator[str]:
    lines: list[str] = []
    with profile.open(encoding="utf-8") as file:
        for line in file:
            lines.append(line)
            if line.startswith("totals:"):
                yield "".join(lines)
                lines = []


def instructions_in(part: str) -> int:
    return int(part.rpartition("totals:")[2])


def calls_in(part: str, names: str) -> int:
    return sum(map(int, re.findall(rf"^cfn=(?:{names})\ncalls=(\d+)", part, re.MULTILINE)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("count", choices=["average", "worst", "allocations"])
    parser.add_argument("function")
    parser.add_argument("profile", type=Path)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    options = parser.parse_args()

    profile_calls(options.function, options.command, options.profile, each=options.count == "worst")
    part = max(parts_of(options.profile), key=instructions_in)
    # callgrind_annotate books a call that began before this part as the caller's own work.
    options.profile.write_text(re.sub(r"^calls=0 .*\n.*\n", "", part, flags=re.MULTILINE), "utf-8")
    if instructions_in(part) == 0:
        sys.exit(f"error: nothing was counted in {options.function}; was it inlined?")

    if options.count == "average":
        print(f"{instructions_in(part) / calls_in(part, re.escape(options.function)):.1f}")
    elif options.count == "worst":
        print(instructions_in(part))
    else:
        print(calls_in(part, ALLOCATOR))


if __name__ == "__main__":
    main()
