"""Connects to the user's Dask scheduler, or starts a cluster on this machine."""

import argparse
import contextlib
import logging
import os
import tempfile
from collections.abc import Iterator
from typing import Any

import cloudpickle
import dask
import distributed

import on_worker
from soak import Stop

LOOPBACK = "127.0.0.1"


@contextlib.contextmanager
def local_cluster(jobs: int | None) -> Iterator[Any]:
    """Each thread only waits for a rig. Throwaway keys keep the machine's other users out."""
    with tempfile.TemporaryDirectory() as scratch, distributed.LocalCluster(
        n_workers=1,
        threads_per_worker=jobs or len(os.sched_getaffinity(0)),
        processes=False,
        protocol="tls://",
        security=True,
        host=LOOPBACK,
        dashboard_address=f"{LOOPBACK}:0",
        worker_dashboard_address=f"{LOOPBACK}:0",
        local_directory=scratch,
        silence_logs=logging.CRITICAL,
    ) as cluster, distributed.Client(cluster) as client:
        yield client


def remote_cluster(options: argparse.Namespace) -> Any:
    tls = {"tls_ca_file": options.tls_ca_file, "tls_client_cert": options.tls_cert,
           "tls_client_key": options.tls_key}
    given = {name: path for name, path in tls.items() if path}
    try:
        return distributed.Client(options.scheduler, security=distributed.Security(**given))
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        cause = f" ({error.__cause__})" if error.__cause__ else ""
        raise Stop(f"cannot use the scheduler at {options.scheduler}: {error}{cause}") from error


def connect(options: argparse.Namespace) -> Any:
    """A Dask client, to use in a `with` statement."""
    cloudpickle.register_pickle_by_value(on_worker)
    # Dask's own 30 s would hold everything up for each worker that dies.
    dask.config.set({"distributed.comm.timeouts.connect": "5s"})
    # Dask logs pages of traceback for a lost connection, which the fleet reports in a line.
    logging.disable(logging.ERROR)
    return remote_cluster(options) if options.scheduler else local_cluster(options.jobs)
