"""Deals shards to the workers that have the right build, and deals again what one of them loses.

Each shard is pinned to its worker: left to itself, Dask would also use workers that nobody has checked.
"""

import threading
import time
from collections import Counter, deque
from typing import Any, NamedTuple

import distributed

import interrupt
import on_worker
from progress import Progress, say
from soak import Shard, Soak, Stop

MOST_FAULTS = 3
FETCH_SECONDS = 30


class Hand(NamedTuple):
    worker: str
    shard: Shard


class Dealer:
    def __init__(self, client: Any, soak: Soak, patience_seconds: int) -> None:
        self.client, self.soak, self.patience_seconds = client, soak, patience_seconds
        self.waiting = deque(soak.unplayed())
        self.held: dict[Any, Hand] = {}
        self.rigs: dict[str, str] = {}
        self.refused: set[str] = set()
        self.faults: Counter[str] = Counter()
        self.news = threading.Event()
        total = sum(shard.size for shard in soak.shards)
        self.progress = Progress(total, total - sum(shard.size for shard in self.waiting))

    def run(self) -> None:
        last_manned = time.monotonic()
        while self.waiting or self.held:
            interrupt.raise_if_received()
            threads = self.threads_by_worker()
            for worker in self.rigs.keys() - threads.keys():
                self.drop(worker, "it has gone")
            self.admit(sorted(threads.keys() - self.rigs.keys() - self.refused))
            for worker in self.rigs:
                self.deal(worker, threads[worker])
            if self.rigs:
                last_manned = time.monotonic()
            elif threads and self.refused >= threads.keys():
                raise Stop("every worker was refused")
            elif time.monotonic() - last_manned > self.patience_seconds:
                raise Stop(f"the scheduler has had no worker for {self.patience_seconds} s")
            self.collect()
            self.progress.show(len(self.rigs))

    def threads_by_worker(self) -> dict[str, int]:
        try:
            # Unlike scheduler_info(), this raises once the scheduler has gone.
            return dict(self.client.nthreads())
        except (Exception, distributed.CancelledError) as error:
            raise Stop(f"lost the scheduler ({error}). The same command goes on from here") from error

    def admit(self, newcomers: list[str]) -> None:
        for worker in newcomers:
            try:
                rigs = self.client.run(on_worker.find_rigs, self.soak.rig, workers=[worker])[worker]
            except OSError:
                continue  # If it has not gone, it is asked again.
            except Exception as error:
                self.refuse(worker, f"it cannot run this Python code: {error!r}")
                continue
            if self.soak.build in rigs:
                self.rigs[worker] = rigs[self.soak.build]
            else:
                found = " and ".join(f"build {build} at {path}" for build, path in rigs.items())
                self.refuse(worker, f"it has {found or 'no undercooked-rig'}, and this is {self.soak.build}")

    def refuse(self, worker: str, why: str) -> None:
        say(f"Refused the worker {worker}: {why}")
        self.refused.add(worker)

    def drop(self, worker: str, why: str) -> None:
        lost = [future for future, hand in self.held.items() if hand.worker == worker]
        shards = [self.held.pop(future).shard for future in lost]
        self.client.cancel(lost)
        self.waiting.extendleft(shards)
        del self.rigs[worker]
        again = f" Seeds {', '.join(map(str, shards))} will be played again." if shards else ""
        say(f"Lost the worker {worker}: {why}.{again}")

    def deal(self, worker: str, threads: int) -> None:
        free = threads - sum(hand.worker == worker for hand in self.held.values())
        for _ in range(min(free, len(self.waiting))):
            shard = self.waiting.popleft()
            arguments = (self.rigs[worker], self.soak.command(shard), self.soak.folder_of(shard))
            future = self.client.submit(on_worker.play_shard, *arguments, workers=[worker], pure=False)
            future.add_done_callback(lambda _: self.news.set())
            self.held[future] = Hand(worker, shard)

    def collect(self) -> None:
        self.news.wait(0.5)
        self.news.clear()
        for future in [future for future in self.held if future.done()]:
            if future in self.held:
                self.settle(future)

    def settle(self, future: Any) -> None:
        worker, shard = self.held.pop(future)
        try:
            files = future.result(timeout=FETCH_SECONDS)
        except (Exception, distributed.CancelledError) as error:
            return self.fault(worker, shard, error)
        try:
            sound = self.soak.save(shard, files)
        except (RuntimeError, KeyError, ValueError) as error:
            return self.fault(worker, shard, error)
        if not sound:
            say(f"Seeds {shard} FAILED: see {self.soak.folder_of(shard)}")
        self.faults[worker] = 0
        self.progress.played += shard.size

    def fault(self, worker: str, shard: Shard, error: BaseException) -> None:
        say(f"Seeds {shard} will be played again, as on {worker} {error!r}")
        self.waiting.append(shard)
        self.faults[worker] += 1
        if self.faults[worker] >= MOST_FAULTS:
            self.refused.add(worker)
            self.drop(worker, f"it spoilt {MOST_FAULTS} shards in a row")
