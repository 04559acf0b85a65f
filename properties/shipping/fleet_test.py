"""./run fleet, with a real scheduler and real workers on loopback."""

import contextlib
import functools
import json
import os
import signal
import subprocess
import sys

import psutil

from support import LOOPBACK, PATIENCE_SECONDS, PROGRAMS, PROJECT, ProcessTest, free_port, listens, wait_for

SEEDS = ("--seeds", "1..650")
ENDLESS = ("--seeds", "1..100000000")
ON_LOOPBACK = ("--host", LOOPBACK, "--dashboard-address", f"{LOOPBACK}:0")
TOTALS = ("ok", "seeds", "substeps", "digest", "marks", "first_seeds")


@functools.cache
def alone(*options):
    soak = subprocess.run([PROGRAMS / "undercooked-rig", "soak", "--jobs", "1", "--json", *options],
                          capture_output=True)
    return json.loads(soak.stdout)


def playing(process):
    """The rigs below it that have begun their rounds, and the children that play them."""
    with contextlib.suppress(psutil.Error):
        below = psutil.Process(process.pid).children(recursive=True)
        rigs = [each for each in below if each.name() == "undercooked-rig" and "--jobs=1" in each.cmdline()]
        return rigs if len(rigs) > 1 else []


def ended(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


class Fleet(ProcessTest):
    def scheduler(self, *tls):
        port = free_port()
        self.address = f"{'tls' if tls else 'tcp'}://{LOOPBACK}:{port}"
        command = ("distributed.cli.dask_scheduler", "--port", port, *ON_LOOPBACK, *tls)
        scheduler = self.start(sys.executable, "-m", *command)
        wait_for(lambda: listens(port))
        return scheduler

    def worker(self, *tls, **variables):
        command = ("distributed.cli.dask_worker", self.address, "--nthreads", 1, "--no-nanny", *ON_LOOPBACK)
        worker = self.start(sys.executable, "-m", *command, "--local-directory", self.folder, *tls,
                            env={**os.environ, **variables})
        wait_for(lambda: "Registered to" in worker.log.read_text())
        return worker

    def fleet(self, *options):
        return self.start(PROJECT / "run", "fleet", "--json", *options)

    def remote(self, *options):
        return self.fleet("--scheduler", self.address, *(options or (*SEEDS, "--shard-size", 60)))

    def ends(self, fleet, code, *words):
        output = fleet.communicate(timeout=PATIENCE_SECONDS)[0]
        log = fleet.log.read_text()
        self.assertEqual(fleet.returncode, code, log)
        self.assertNotIn("Traceback", log)
        for word in words:
            self.assertIn(word, log)
        return output and json.loads(output)

    def agrees(self, fleet, *words, options=SEEDS):
        merged = self.ends(fleet, 0, *words)
        for total in TOTALS:
            self.assertEqual(merged[total], alone(*options)[total], f"{total} differs from one process's")

    def saved(self):
        return {path: path.stat().st_mtime_ns for path in self.folder.glob("failures/shards/*/*/report.json")}

    def test_a_worker_killed_midway_changes_nothing(self):
        self.scheduler()
        victim, _ = self.worker(), self.worker()
        fleet = self.remote()
        wait_for(lambda: "on 2 workers" in fleet.log.read_text())

        def caught_with_a_shard():
            victim.send_signal(signal.SIGSTOP)
            return playing(victim) or victim.send_signal(signal.SIGCONT)

        wait_for(caught_with_a_shard)
        victim.kill()
        self.agrees(fleet, "Lost the worker", "will be played again", "650 of 650 seeds")

    def test_a_worker_with_another_build_is_refused(self):
        other = self.folder / "other-rig"
        other.write_text('#!/bin/sh\necho 0.0.1+abc1234\necho "$1" >>"$0.calls"\n')
        other.chmod(0o755)
        self.scheduler()
        self.worker(UNDERCOOKED_RIG=str(other))
        self.ends(self.remote(), 2, "build 0.0.1+abc1234", "every worker was refused")
        self.worker()
        self.agrees(self.remote(), "Refused the worker")
        self.assertEqual(set((self.folder / "other-rig.calls").read_text().split()), {"--version"})

    def test_it_resumes_after_an_interruption_and_after_losing_its_scheduler(self):
        scheduler = self.scheduler()
        self.worker()
        fleet = self.remote()
        before = wait_for(self.saved)
        fleet.send_signal(signal.SIGINT)
        self.ends(fleet, 130, "Interrupted")

        fleet, count = self.remote(), len(self.saved())
        wait_for(lambda: len(self.saved()) > count)
        scheduler.kill()
        self.ends(fleet, 2, "Resuming", "lost the scheduler")

        self.agrees(self.fleet(*SEEDS, "--shard-size", 60), "Resuming")
        self.assertLessEqual(before.items(), self.saved().items())

    def test_no_rig_outlives_its_soak_or_its_worker(self):
        self.scheduler()
        worker = self.worker()
        for stop_worker in (False, True):
            fleet = self.remote(*ENDLESS, "--wait", 1)
            rigs = wait_for(lambda: playing(worker))
            (worker if stop_worker else fleet).kill()
            wait_for(lambda: all(map(ended, rigs)))
        self.ends(fleet, 2, "no worker for 1 s")
        self.assertEqual(self.saved(), {})

    def test_other_options_are_passed_on_and_resume_nothing(self):
        for options in (("--seeds", "1..20"), ("--seeds", "1..20", "--net")):
            self.agrees(self.fleet(*options), options=options)

    def test_a_failure_comes_home_with_its_files(self):
        inner = self.folder / "inner"
        inner.mkdir()
        command = ("fleet", "--json", "--seeds", "1..500", "--out", "../out")
        fleet = self.start(PROJECT / "run", *command, cwd=inner)
        player = wait_for(lambda: playing(fleet))[-1]
        wait_for(lambda: player.cpu_times().user > 0.1)
        player.send_signal(signal.SIGABRT)
        [failure] = self.ends(fleet, 1, "Seeds 1..500 FAILED")["failures"]
        self.assertEqual(failure["check"], "crash")
        self.assertIn(str(PROGRAMS), failure["command"])
        # A round that dies before it has a kitchen has no replay.
        self.assertTrue((inner / (failure["replay"] or "../out/report.json")).is_file())

    def test_tls_lets_in_only_those_with_the_key(self):
        def tls(pem):
            return "--tls-ca-file", pem, "--tls-cert", pem, "--tls-key", pem

        ours, seeds = tls(self.certificate("ours")), ("--seeds", "1..20")
        self.scheduler(*ours)
        self.worker(*ours)
        self.ends(self.remote(*seeds, *tls(self.certificate("theirs"))), 2, "cannot use the scheduler")
        self.agrees(self.remote(*seeds, *ours), options=seeds)

    def test_bad_usage_names_its_cause(self):
        self.ends(self.fleet("--seeds", "9..1"), 2, "the smaller first")
        self.ends(self.fleet(*SEEDS, "--level", "01_first_kitchn"), 2, "01_first_kitchen")
        self.ends(self.fleet(*SEEDS, "--level", PROJECT / "levels/01_first_kitchen.json"), 2, "built-in")
        self.ends(self.fleet(*ENDLESS, "--shard-size", 1), 2, "more than 10000 shards")
