"""What runs on a worker. It is sent there whole, so a worker needs only Dask and the rig."""

import contextlib
import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import distributed

# The rig ends with its worker, and names itself in its reports as the user's own rig is named.
LAUNCHER = ["setpriv", "--pdeathsig", "TERM", "bash", "-c", 'exec -a "$0" "$@"']


def build_of(rig: str) -> str:
    """Its version. One that names no clean commit could hold any code, so the program's hash is added."""
    version = subprocess.check_output([rig, "--version"], text=True, timeout=60).strip()
    if re.search(r"\+.+(?<!-dirty)$", version):
        return version
    return f"{version} (sha256 {hashlib.sha256(Path(rig).read_bytes()).hexdigest()[:12]})"


def find_rigs(users_rig: str) -> dict[str, str]:
    """The rigs that this worker can run, by their builds."""
    chosen = os.environ.get("UNDERCOOKED_RIG")
    rigs = {}
    for name in [chosen] if chosen else ["undercooked-rig", users_rig]:
        if path := shutil.which(name):
            with contextlib.suppress(OSError, subprocess.SubprocessError):
                rigs[build_of(path)] = os.path.abspath(path)
    return rigs


def wait_while_wanted(process: "subprocess.Popen[str]") -> str:
    """The process's complaints. Dask cannot stop a running task, so this looks for its own cancelling."""
    worker = distributed.get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    while True:
        try:
            return process.communicate(timeout=0.5)[1]
        except subprocess.TimeoutExpired:
            if task.state == "cancelled":
                process.terminate()


def play_shard(rig: str, command: list[str], out: str) -> dict[str, bytes]:
    """Gives the files that the soak wrote. `out` is where they will be, from the user's directory."""
    with tempfile.TemporaryDirectory(dir=distributed.get_worker().local_directory) as scratch:
        # Deep enough that an `out` which starts with ".." stays inside.
        here = Path(scratch, *["_"] * Path(out).parts.count(".."))
        here.mkdir(parents=True, exist_ok=True)
        with subprocess.Popen(
            [*LAUNCHER, command[0], rig, *command[1:], "--jobs=1", f"--out={out}"],
            cwd=here,
            env={**os.environ, "UNDERCOOKED_LEVELS_DIR": ""},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            complaints = wait_while_wanted(process)
        if process.returncode not in (0, 1):
            raise RuntimeError(f"the rig ended with {process.returncode}. {complaints[-500:]}".strip())
        return {file.name: file.read_bytes() for file in (here / out).iterdir()}
