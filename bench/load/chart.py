"""Draws how many ticks began late, by the count of rooms, from the reports of compare.sh. Prints SVG."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

SERIES = (
    ("colyseus", "Colyseus", "#b45309"),
    ("one_thread", "Undercooked", "#1d4ed8"),
    ("two_threads", "two threads", "#047857"),
)
LEFT, RIGHT, TOP, BOTTOM = 50, 600, 50, 260
MOST_PERCENT = 15
ROOMS_STEP = 200

Points = list[tuple[int, float]]


def read_points(report: Path) -> Points:
    rows = map(json.loads, report.read_text("utf-8").splitlines())
    return [(row["rooms"], 100 - row["percent_within_5_ms"]) for row in rows]


def text(x: float, y: float, words: object, anchor: str = "middle", colour: str = "#374151") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def shapes(lines: list[Points]) -> Iterator[str]:
    most_rooms = max(rooms for points in lines for rooms, _ in points)

    def x_of(rooms: int) -> float:
        return LEFT + (RIGHT - LEFT) * rooms / most_rooms

    def y_of(percent: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * min(percent, MOST_PERCENT) / MOST_PERCENT

    yield text(LEFT, 24, "Ticks that began over 5 ms late, by the count of rooms", "start")
    for percent in (1, *range(0, MOST_PERCENT + 1, 5)):
        style = 'stroke="#6b7280" stroke-dasharray="4"' if percent == 1 else 'stroke="#e5e7eb"'
        yield f'<path d="M{LEFT} {y_of(percent):.0f}H{RIGHT}" {style}/>'
        yield text(LEFT - 8, y_of(percent) + 4, f"{percent}%", "end")
    for rooms in range(0, most_rooms + 1, ROOMS_STEP):
        yield text(x_of(rooms), BOTTOM + 22, f"{rooms:,}")
    for (_, title, colour), points in zip(SERIES, lines):
        path = " ".join(f"{x_of(rooms):.0f},{y_of(late):.0f}" for rooms, late in points)
        yield f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>'
        yield text(x_of(points[-1][0]), y_of(points[-1][1]) - 8, title, colour=colour)


def main() -> None:
    lines = [read_points(Path(sys.argv[1], f"{name}.json")) for name, _, _ in SERIES]
    print('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 660 300" font-family="sans-serif"')
    print('font-size="13"><rect width="660" height="300" fill="#fff"/>', *shapes(lines), "</svg>", sep="\n")


if __name__ == "__main__":
    main()
