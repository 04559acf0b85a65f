"""What the tests of the fleet and the proxy share: processes on loopback that end with their test."""

import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]
PROGRAMS = PROJECT / "build/release/bin"
LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 120


def wait_for(condition):
    """Gives the condition's first true value."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


class ProcessTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" a space")))

    def start(self, *command, **settings):
        """Its standard error is in the file `.log`."""
        log = self.enterContext(tempfile.NamedTemporaryFile(dir=self.folder))
        settings = {"cwd": self.folder, "stdout": subprocess.PIPE, "stderr": log, "text": True, **settings}
        process = self.enterContext(subprocess.Popen(list(map(str, command)), **settings))
        process.log = Path(log.name)
        self.addCleanup(process.kill)
        return process

    def certificate(self, name):
        """One file with a key and its self-signed certificate."""
        path = self.folder / f"{name}.pem"
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout -".split()
        names = ["-subj", f"/CN={name}", "-addext", f"subjectAltName=IP:{LOOPBACK}"]
        path.write_bytes(subprocess.check_output(["openssl", *request, *names], stderr=subprocess.PIPE))
        return path
