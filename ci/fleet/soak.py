"""One soak, cut into shards. Each is saved whole once played, which is all that resuming needs."""

import hashlib
import json
import os
import tempfile
from pathlib import Path
from typing import NamedTuple

from on_worker import build_of

SMALLEST_USUAL_SHARD = 500
USUAL_SHARDS = 1000
MOST_SHARDS = 10_000


class Stop(Exception):
    """The soak cannot go on, for the reason given."""


class Shard(NamedTuple):
    first: int
    last: int

    def __str__(self) -> str:
        return f"{self.first}..{self.last}"

    @property
    def size(self) -> int:
        return self.last - self.first + 1


def cut(seeds: Shard, size: int | None) -> list[Shard]:
    size = size or max(SMALLEST_USUAL_SHARD, -(-seeds.size // USUAL_SHARDS))
    if seeds.size > size * MOST_SHARDS:
        raise Stop(f"--shard-size {size} gives more than {MOST_SHARDS} shards")
    firsts = range(seeds.first, seeds.last + 1, size)
    return [Shard(first, min(first + size - 1, seeds.last)) for first in firsts]


class Soak:
    def __init__(self, rig: str, options: list[str], shards: list[Shard], out: Path) -> None:
        self.rig, self.options, self.shards = rig, options, shards
        self.build = build_of(rig)
        # Another build, or other options, never resume from these shards.
        name = hashlib.sha256(json.dumps([self.build, options]).encode()).hexdigest()[:12]
        self.folder = out / "shards" / name
        self.folder.mkdir(parents=True, exist_ok=True)

    def command(self, shard: Shard) -> list[str]:
        return [self.rig, "soak", f"--seeds={shard}", *self.options]

    def folder_of(self, shard: Shard) -> str:
        return os.path.relpath(self.folder / str(shard))

    def unplayed(self) -> list[Shard]:
        return [shard for shard in self.shards if not Path(self.folder_of(shard), "report.json").exists()]

    def save(self, shard: Shard, files: dict[str, bytes]) -> bool:
        """Says whether every check held. A rig that was told to stop has not played the whole shard."""
        report = json.loads(files["report.json"])
        if report["ending"] == "interrupted":
            raise RuntimeError("the rig was interrupted")
        if not self.build.startswith(report["build"]):
            raise RuntimeError(f"the rig has been replaced by build {report['build']}")
        with tempfile.TemporaryDirectory(dir=self.folder, prefix=".") as scratch:
            Path(self.folder_of(shard)).mkdir(exist_ok=True)
            # The report goes last, as it marks the shard as played.
            for name in sorted(files, key="report.json".__eq__):
                draft = Path(scratch, Path(name).name)
                draft.write_bytes(files[name])
                draft.replace(Path(self.folder_of(shard), draft.name))
        return bool(report["ok"])
