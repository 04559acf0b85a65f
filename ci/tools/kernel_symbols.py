"""Checks the compiled kernel, where no alias or macro hides a call out of it or a variable in it."""

import re
import subprocess
import sys
from collections.abc import Iterator

from sources import finish

# What the compiler itself may call, for copies, bit counts and hardening.
PURE_CALL = re.compile(
    r"mem(cpy|move|set|cmp|chr)|strlen|__mem\w+_chk|__popcount[sd]i2|__stack_chk_\w+|_GLOBAL_OFFSET_TABLE_"
)
WRITABLE_SECTION = re.compile(r"\.t?(bss|data)(?!\.rel\.ro)|\*COM\*")


def findings(library: str) -> Iterator[str]:
    table = subprocess.check_output(["nm", "--demangle", "--format=sysv", library], text=True)
    rows = [[cell.strip() for cell in line.rsplit("|", 6)] for line in table.splitlines() if "|" in line]
    defined = {name for name, *_, section in rows if section != "*UND*"}
    if not defined:
        yield f"{library} defines nothing"
    for name, *_, section in rows:
        if name not in defined and not PURE_CALL.fullmatch(name):
            yield f"the kernel calls {name}: it may not allocate, throw or reach outside its arguments"
        elif WRITABLE_SECTION.match(section):
            yield f"the kernel has the mutable static {name}: make it constexpr, or keep it in State"


if __name__ == "__main__":
    finish(findings(sys.argv[1]), "The kernel calls nothing outside itself, and has no mutable static")
