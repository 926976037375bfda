"""Plays two Gomocup programs against each other, and reports the CPU time that each used, on Linux.

Each balanced opening in openings.txt is played twice, with the sides swapped.

cargo build --no-default-features --profile worker --example gomocup
python benches/gomoku/match.py target/worker/examples/gomocup OTHER --ms 3 300
"""

import argparse
import shlex
import statistics
import subprocess
from pathlib import Path

SIZE = 15
OPENINGS = Path(__file__).with_name("openings.txt")

Point = tuple[int, int]


class Program:
    """A running engine, with the CPU time that its moves have taken."""

    def __init__(self, command: str, milliseconds: int, positions: int) -> None:
        self.command = command
        self.process = subprocess.Popen(
            shlex.split(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.settings = [f"INFO timeout_turn {milliseconds}", "INFO rule 0"]
        if positions:
            self.settings.append(f"INFO max_node {positions}")
        self.seconds = 0.0
        self.moves = 0

    def ask(self, *lines: str) -> str:
        """Sends some lines, and returns the answer."""
        assert self.process.stdin and self.process.stdout
        print(*lines, sep="\n", file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if not line.startswith(("MESSAGE", "DEBUG")):
                return str(line.strip())
        raise SystemExit(f"{self.command} stopped without an answer.")

    def cpu_seconds(self) -> float:
        """The CPU time of its threads so far."""
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def choose(self, moves: list[Point]) -> Point:
        """Its move after these."""
        owners = [1 + (len(moves) - turn) % 2 for turn in range(len(moves))]
        marks = [f"{x},{y},{owner}" for (x, y), owner in zip(moves, owners)]
        before = self.cpu_seconds()
        answer = self.ask(*self.settings, "BOARD", *marks, "DONE")
        self.seconds += self.cpu_seconds() - before
        self.moves += 1
        free = {f"{x},{y}": (x, y) for x in range(SIZE) for y in range(SIZE)}
        if answer not in free or free[answer] in moves:
            raise SystemExit(f"{self.command} answered {answer!r} after {moves}.")
        return free[answer]


def is_won(moves: list[Point]) -> bool:
    """Whether the last move made five in a row."""
    (x, y), own = moves[-1], set(moves[::-2])
    return any(
        all((x + step * dx, y + step * dy) in own for step in range(start, start + 5))
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
        for start in range(-4, 1)
    )


def play(opening: str, sides: list[Program]) -> Program | None:
    """The winner of one game, if any."""
    for program in sides:
        if (answer := program.ask(f"START {SIZE}")) != "OK":
            raise SystemExit(f"{program.command} answered {answer!r} to START.")
    moves = [(ord(it[0]) - ord("a"), SIZE - int(it[1:])) for it in opening.split()]
    while len(moves) < SIZE * SIZE:
        mover = sides[len(moves) % 2]
        moves.append(mover.choose(moves))
        if is_won(moves):
            return mover
    return None


def main() -> None:
    """Plays the match."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("programs", nargs=2, help="the command that starts each")
    parser.add_argument("--ms", nargs=2, type=int, default=[100, 100], help="a move")
    parser.add_argument(
        "--positions",
        nargs=2,
        type=int,
        default=[0, 0],
        help="a move, or 0 for no limit; unlike time, it does not depend on the load",
    )
    parser.add_argument("--pairs", type=int, default=50)
    args = parser.parse_args()

    first, second = map(Program, args.programs, args.ms, args.positions)
    points: list[float] = []
    for opening in OPENINGS.read_text().splitlines()[: args.pairs]:
        for sides in [first, second], [second, first]:
            points.append({first: 1.0, None: 0.5, second: 0.0}[play(opening, sides)])
        won, drawn, lost = map(points.count, [1.0, 0.5, 0.0])
        print(f"won {won}, drawn {drawn}, lost {lost}", flush=True)

    pairs = [50 * (a + b) for a, b in zip(points[::2], points[1::2])]
    margin = 1.96 * statistics.pstdev(pairs) / len(pairs) ** 0.5
    print(f"{first.command} took {statistics.mean(pairs):.1f}% ± {margin:.1f}")
    for program in first, second:
        each = 1000 * program.seconds / program.moves
        print(f"{program.command}: {each:.2f} ms of CPU a move, in {program.moves}")
        program.process.communicate("END\n")


if __name__ == "__main__":
    main()
