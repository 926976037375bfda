"""Plays the Ultimate engine, at the page's budget, against OpenSpiel's MCTS.

pip install open_spiel
cargo build --no-default-features --profile worker --example ultimate-player
python benches/ultimate/open_spiel_match.py target/worker/examples/ultimate-player
"""

import argparse
import random
import statistics
import subprocess

import pyspiel  # type: ignore[import-not-found]

GAME = pyspiel.load_game("ultimate_tic_tac_toe")
SIMULATIONS = 10_000
# OpenSpiel's own default, for results that run from -1 to 1.
EXPLORATION = 2.0
MEMORY_MB = 1000
# The random moves that both games of a pair start from.
OPENING_MOVES = 4


class Game:
    """One game, in OpenSpiel's terms and in ours.

    OpenSpiel makes a free choice in two actions: a board, and then a cell.
    """

    def __init__(self) -> None:
        self.state = GAME.new_initial_state()
        self.squares: list[int] = []
        self.board: int | None = None

    def apply(self, action: int) -> None:
        """Makes one of OpenSpiel's actions."""
        mover = self.state.current_player()
        self.state.apply_action(action)
        if self.board is None:
            self.board = action
            return
        self.squares.append(10 * self.board + action + 11)
        if not self.state.is_terminal():
            assert self.state.current_player() != mover
            first = self.state.action_to_string(self.state.legal_actions()[0])
            self.board = None if first.startswith("Choose") else action

    def play(self, square: int) -> None:
        """Makes one of our moves, which OpenSpiel must agree is legal."""
        board, cell = divmod(square - 11, 10)
        for action in [board, cell] if self.board is None else [cell]:
            assert action in self.state.legal_actions()
            self.apply(action)
        assert self.squares[-1] == square


def play(player: str, opening: int, our_side: int) -> float:
    """Returns our points from one game."""
    game, dice = Game(), random.Random(opening)
    while len(game.squares) < OPENING_MOVES:
        game.apply(dice.choice(game.state.legal_actions()))
    peer = pyspiel.MCTSBot(
        GAME,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=opening),
        uct_c=EXPLORATION,
        max_simulations=SIMULATIONS,
        max_memory_mb=MEMORY_MB,
        solve=True,
        seed=opening,
        verbose=False,
    )
    pipe = subprocess.PIPE
    with subprocess.Popen([player], stdin=pipe, stdout=pipe, text=True) as engine:
        assert engine.stdin and engine.stdout
        while not game.state.is_terminal():
            if game.state.current_player() == our_side:
                print(*game.squares, file=engine.stdin, flush=True)
                game.play(int(engine.stdout.readline()))
            else:
                game.apply(peer.step(game.state))
    return float(game.state.returns()[our_side] + 1) / 2


def main() -> None:
    """Prints the score so far after each pair of games."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", help="the path of the ultimate-player program")
    parser.add_argument("--games", type=int, default=100)
    arguments = parser.parse_args()

    points: list[float] = []
    # The two games of a pair share an opening, so the pair is the sample.
    shares: list[float] = []
    for opening in range(arguments.games // 2):
        points += [play(arguments.player, opening, side) for side in (0, 1)]
        shares.append(50 * sum(points[-2:]))
        if len(shares) > 1:
            margin = 1.96 * statistics.stdev(shares) / len(shares) ** 0.5
            print(
                f"{points.count(1)} won, {points.count(0.5)} drawn,",
                f"{points.count(0)} lost:",
                f"{statistics.mean(shares):.1f}% ± {margin:.1f} of the points, at 95%",
                flush=True,
            )


if __name__ == "__main__":
    main()
