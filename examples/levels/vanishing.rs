//! Vanishing.

use noughts_and_crosses::rules::{Outcome, Square, Variant};
use noughts_and_crosses::vanishing::{Position, Solver};
use rand::RngExt;

use crate::lines::Grid;
use crate::{Board, Player, Random};

pub fn board() -> Board {
    let solver = Solver::new();
    let play = Box::new(move |players, random: &mut Random| play(&solver, players, random));
    Board { name: "Vanishing", games: 5000, play }
}

fn play(solver: &Solver, players: [Player; 2], random: &mut Random) -> Outcome {
    let mut position = Position::new();
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let square = match players[position.turn() as usize] {
            Player::Computer(level) => solver.choose(&position, level, random.random()),
            Player::Child => child(&position, random),
            Player::Greedy => greedy(&position, random),
        };
        position = position.play(square.expect("the game goes on")).expect("the move is legal");
    }
}

/// Takes a win, notices half of the threats, and otherwise plays anywhere.
fn child(position: &Position, random: &mut Random) -> Option<Square> {
    let is_alert = random.random_bool(0.5);
    let appeal = |square| urgency(position, square, is_alert);
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}

/// Beyond a win or a block, it does not think of which marks will vanish.
fn greedy(position: &Position, random: &mut Random) -> Option<Square> {
    let mark_at = |number| position.mark_at(Variant::Classic.rules().square(number).ok()?);
    let appeal = |square: Square| {
        (urgency(position, square, true), Grid::THREE.worth(square.number(), mark_at))
    };
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}

/// Whether a move wins, and whether it leaves no threat that is seen.
fn urgency(position: &Position, square: Square, sees_threats: bool) -> [bool; 2] {
    let after = position.play(square).expect("the move is legal");
    let is_won = |end: Position| matches!(end.outcome(), Some(Outcome::Won(_)));
    let is_caught = sees_threats && after.legal_moves().flat_map(|it| after.play(it)).any(is_won);
    [is_won(after), !is_caught]
}
