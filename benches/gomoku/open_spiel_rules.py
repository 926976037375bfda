"""Plays seeded games by OpenSpiel's rules of gomoku, and prints them for a test to replay.

Each line has a result (X, O or draw), and then the game's moves. OpenSpiel ended the game with the
last of them, and allowed exactly the free squares before each.

pip install open_spiel
python benches/gomoku/open_spiel_rules.py 2000 --keep 8 > src/gomoku/open_spiel_games.txt
cargo test --lib open_spiel
"""

import argparse
import random
from collections import Counter

import pyspiel  # type: ignore[import-not-found]

SIZE = 15
GAME = pyspiel.load_game("gomoku", {"size": SIZE, "connect": 5})
RESULTS = {1.0: "X", -1.0: "O", 0.0: "draw"}


def play(seed: int) -> str:
    """One game. Three in four keep to a corner of some size, so that they are short.

    Every other game puts off its end for as long as it can, which makes draws and rows of six.
    """
    generator = random.Random(seed)
    reach = SIZE if seed % 4 == 0 else generator.randint(6, 9)
    top, left = (generator.choice([0, SIZE - reach]) for _ in range(2))
    squares = list(range(SIZE * SIZE))
    generator.shuffle(squares)
    squares.sort(
        key=lambda it: (
            not (0 <= it // SIZE - top < reach and 0 <= it % SIZE - left < reach)
        )
    )
    outside = set(squares[reach * reach :])
    state = GAME.new_initial_state()
    while not state.is_terminal():
        assert state.legal_actions() == sorted(squares)
        assert state.current_player() == len(state.history()) % 2
        inside = [it for it in squares if it not in outside] or squares
        delays = (it for it in inside if not state.child(it).is_terminal())
        square = next(delays, inside[0]) if seed % 2 == 0 else inside[0]
        squares.remove(square)
        state.apply_action(square)
    names = [
        f"{chr(ord('a') + it % SIZE)}{SIZE - it // SIZE}" for it in state.history()
    ]
    return " ".join([RESULTS[state.returns()[0]], *names])


def main() -> None:
    """Prints the games."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=int)
    parser.add_argument("--keep", type=int, help="print at most so many of each result")
    args = parser.parse_args()
    counts: Counter[str] = Counter()
    for game in map(play, range(args.games)):
        result = game.split()[0]
        counts[result] += 1
        if args.keep is None or counts[result] <= args.keep:
            print(game)


if __name__ == "__main__":
    main()
