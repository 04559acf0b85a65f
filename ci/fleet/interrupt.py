"""Ctrl-C and SIGTERM. Python drops an exception raised in a finaliser, and Dask's futures have one."""

import signal
import sys

received: list[int] = []


def note_and_raise(number: int, _frame: object) -> None:
    received.append(number)
    raise KeyboardInterrupt


def report_dropped(dropped: "sys.UnraisableHookArgs") -> None:
    if dropped.exc_type is not KeyboardInterrupt:
        sys.__unraisablehook__(dropped)


def listen() -> None:
    sys.unraisablehook = report_dropped
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, note_and_raise)


def raise_if_received() -> None:
    if received:
        raise KeyboardInterrupt
