//! Five in a row, whose top level the page calls the Champion. Games start from the empty board.

use noughts_and_crosses::gomoku::{Engine, PAGE_BUDGET, Position, SIZE, Square};
use noughts_and_crosses::rules::{Mark, Outcome};
use rand::RngExt;

use crate::lines::Grid;
use crate::{Board, Player, Random};

const GRID: Grid = Grid { width: SIZE, run: 5 };

pub fn board() -> Board {
    Board { name: "Gomoku", games: 400, play: Box::new(play) }
}

fn play(players: [Player; 2], random: &mut Random) -> Outcome {
    let (mut position, mut engine) = (Position::new(), Engine::new());
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let square = match players[position.turn() as usize] {
            Player::Computer(level) => {
                engine.choose(&position, level, PAGE_BUDGET, random.random())
            }
            Player::Child => child(&position, random),
            Player::Greedy => greedy(&position, random),
        };
        position = position.play(square.expect("the game goes on")).expect("the move is legal");
    }
}

/// Takes a win, notices half of the fours and a quarter of the unbroken threes, and otherwise adds
/// to its own longest row, whether or not that has room to grow.
fn child(position: &Position, random: &mut Random) -> Option<Square> {
    let (me, sees_fours, sees_threes) =
        (position.turn(), random.random_bool(0.5), random.random_bool(0.25));
    let appeal = |square: Square| {
        let [own, other] = [me, me.other()].map(|mark| row_made(position, mark, square));
        let is_central = square.number() == (SIZE * SIZE).div_ceil(2);
        (own >= 5, sees_fours && other >= 5, sees_threes && other == 4, own, other > 1, is_central)
    };
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}

fn greedy(position: &Position, random: &mut Random) -> Option<Square> {
    let appeal = |square: Square| {
        let sides = [position.turn(), position.turn().other()];
        let worth = GRID.worth(square.number(), |number| position.mark_at(Square::new(number)?));
        (sides.map(|mark| row_made(position, mark, square) >= 5), worth)
    };
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}

/// The longest unbroken row that `mark` would make by taking a square.
fn row_made(position: &Position, mark: Mark, square: Square) -> usize {
    let (row, column) = ((square.number() - 1) / SIZE, (square.number() - 1) % SIZE);
    let mark_at = |down: isize, right: isize| {
        let column = column.checked_add_signed(right).filter(|&column| column < SIZE)?;
        position.mark_at(Square::new(SIZE * row.checked_add_signed(down)? + column + 1)?)
    };
    let run = |down: isize, right: isize| {
        (1..).take_while(|steps| mark_at(steps * down, steps * right) == Some(mark)).count()
    };
    let rows = [(0, 1), (1, 0), (1, 1), (1, -1)]
        .map(|(down, right)| run(down, right) + run(-down, -right));
    1 + rows.into_iter().max().unwrap_or(0)
}
