"""How far the soak has come, on standard error: one live line on a terminal, else a line for each tenth."""

import datetime
import sys
import time

CLEAR_LINE = "\r\x1b[K" if sys.stderr.isatty() else ""


def say(text: str) -> None:
    """Workers' words pass through here, and may not steer the terminal."""
    print(CLEAR_LINE + "".join(c if c.isprintable() else " " for c in text), file=sys.stderr, flush=True)


class Progress:
    def __init__(self, total: int, played: int) -> None:
        self.total, self.played = total, played
        self.played_at_start = self.played_when_said = played
        self.started = time.monotonic()

    def show(self, workers: int) -> None:
        text = f"{self.played} of {self.total} seeds played, on {workers} worker{'s' * (workers != 1)}"
        if self.played_at_start < self.played < self.total:
            pace = (time.monotonic() - self.started) / (self.played - self.played_at_start)
            text += f"; {datetime.timedelta(seconds=round(pace * (self.total - self.played)))} to go"
        if CLEAR_LINE and self.played < self.total:
            print(CLEAR_LINE + text, end="", file=sys.stderr, flush=True)
        elif self.played * 10 // self.total > self.played_when_said * 10 // self.total:
            self.played_when_said = self.played
            say(text)
