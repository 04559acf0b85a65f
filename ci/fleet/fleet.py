"""Spreads a soak over a Dask cluster, and merges one report. The same command again resumes it."""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

import interrupt
from cluster import connect
from dealer import Dealer
from progress import say
from soak import Shard, Soak, Stop, cut

SOAK_VALUES = ("level", "cooks", "driver")
SOAK_FLAGS = ("net", "no-shrink")
MERGE_FLAGS = ("json", "marks", "require-marks")


def seed_range(text: str) -> Shard:
    found = re.fullmatch(r"([0-9]{1,20})\.\.([0-9]{1,20})", text)
    if not found or not int(found[1]) <= int(found[2]) < 2**64:
        raise argparse.ArgumentTypeError(f"expected A..B, two seeds with the smaller first, found {text!r}")
    return Shard(int(found[1]), int(found[2]))


def positive(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,19}", text):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, found {text!r}")
    return int(text)


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./run fleet", description=__doc__, allow_abbrev=False)
    parser.add_argument("--seeds", type=seed_range, required=True, metavar="A..B", help="both ends included")
    parser.add_argument("--out", type=Path, default=Path("failures"), metavar="DIR",
                        help="where shards and reports are saved; by default ./failures")
    parser.add_argument("--shard-size", type=positive, metavar="N",
                        help="seeds in a shard; by default a thousandth of them, and at least 500")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--scheduler", metavar="ADDRESS", help="by default, a cluster is started on loopback")
    where.add_argument("--jobs", type=positive, metavar="N", help="its rigs; by default one for each core")
    parser.add_argument("--wait", type=positive, default=120, metavar="SECONDS",
                        help="how long to go on with no worker; by default 120")
    tls = parser.add_argument_group("TLS, as for dask worker; or use Dask's own configuration")
    for name in ("ca-file", "cert", "key"):
        tls.add_argument(f"--tls-{name}", metavar="PEM")
    rigs = parser.add_argument_group("as for ./run soak")
    for name in SOAK_VALUES:
        rigs.add_argument(f"--{name}")
    for name in SOAK_FLAGS + MERGE_FLAGS:
        rigs.add_argument(f"--{name}", dest=name, action="store_true")
    options = parser.parse_args(arguments)
    if not options.scheduler and (options.tls_ca_file or options.tls_cert or options.tls_key):
        parser.error("the TLS settings are for a --scheduler")
    return options


def flags(options: argparse.Namespace, names: tuple[str, ...]) -> list[str]:
    return [f"--{name}" for name in names if vars(options)[name]]


def plan(rig: str, options: argparse.Namespace) -> Soak:
    if os.environ.get("UNDERCOOKED_LEVELS_DIR") or (options.level and Path(options.level).is_file()):
        raise Stop("workers have only the rig's built-in levels: name no file, and no UNDERCOOKED_LEVELS_DIR")
    choices = [f"--{name}={value}" for name in SOAK_VALUES if (value := vars(options)[name]) is not None]
    choices += flags(options, SOAK_FLAGS)
    # This shard holds no seed, so the rig only judges the options.
    trial = subprocess.run([rig, "soak", "--seeds=1..1", "--shard=2/2", *choices], stdout=subprocess.DEVNULL)
    if trial.returncode != 0:
        sys.exit(2)
    return Soak(rig, choices, cut(options.seeds, options.shard_size), options.out)


def play(soak: Soak, options: argparse.Namespace) -> None:
    left = len(soak.unplayed())
    if left < len(soak.shards):
        say(f"Resuming: {len(soak.shards) - left} of {len(soak.shards)} shards are already in {soak.folder}")
    if left:
        with connect(options) as client:
            Dealer(client, soak, options.wait).run()


def merge(soak: Soak, options: argparse.Namespace) -> int:
    command = [soak.rig, "merge", f"--out={options.out.resolve()}", *flags(options, MERGE_FLAGS)]
    return subprocess.run([*command, *map(str, soak.shards)], cwd=soak.folder).returncode


def main(rig: str, arguments: list[str]) -> int:
    options = parse(arguments)
    interrupt.listen()
    try:
        soak = plan(rig, options)
        play(soak, options)
        return merge(soak, options)
    except KeyboardInterrupt:
        say("Interrupted. The same command goes on from the shards that were played.")
        return 130
    except (Stop, OSError) as error:
        say(f"error: {error}")
        return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
