//! Classic, Misère and the boards of four in a row.

use noughts_and_crosses::rules::{Outcome, Position, Square, Variant};
use rand::RngExt;

use crate::lines::Grid;
use crate::{Board, Player, Random};

pub fn boards() -> impl Iterator<Item = Board> {
    Variant::ALL.iter().map(|&variant| Board {
        name: variant.name(),
        games: if variant == Variant::Four { 2000 } else { 5000 },
        play: Box::new(move |players, random| play(variant, players, random)),
    })
}

fn play(variant: Variant, players: [Player; 2], random: &mut Random) -> Outcome {
    let mut position = Position::new(variant.rules());
    loop {
        if let Some(outcome) = position.outcome() {
            return outcome;
        }
        let square = match players[position.turn() as usize] {
            Player::Computer(level) => level.choose(&position, random.random()),
            Player::Child => child(&position, random),
            Player::Greedy => greedy(&position, variant, random),
        };
        position = position.play(square.expect("the game goes on")).expect("the move is legal");
    }
}

/// Takes a win, notices half of the threats, and otherwise plays beside one of its own marks.
fn child(position: &Position, random: &mut Random) -> Option<Square> {
    let (rules, is_alert) = (position.rules(), random.random_bool(0.5));
    let place = |it: Square| ((it.number() - 1) / rules.width(), (it.number() - 1) % rules.width());
    let squares = (1..).map_while(|number| rules.square(number).ok());
    let own: Vec<_> =
        squares.filter(|&it| position.mark_at(it) == Some(position.turn())).map(place).collect();
    let appeal = |square| {
        let (row, column) = place(square);
        let is_beside = own.iter().any(|it| it.0.abs_diff(row) <= 1 && it.1.abs_diff(column) <= 1);
        (urgency(position, square, is_alert), is_beside)
    };
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}

/// In Misère it avoids making a line, and takes the square on the fewest and emptiest open lines.
fn greedy(position: &Position, variant: Variant, random: &mut Random) -> Option<Square> {
    let (rules, is_misere) = (position.rules(), variant == Variant::Misere);
    let grid = Grid { width: rules.width(), run: rules.width().min(4) };
    let appeal = |square: Square| {
        let worth = grid.worth(square.number(), |it| position.mark_at(rules.square(it).ok()?));
        (urgency(position, square, !is_misere), if is_misere { -worth } else { worth })
    };
    position.legal_moves().max_by_key(|&square| (appeal(square), random.random::<u32>()))
}

/// Whether a move wins, whether it does not lose, and whether it leaves no threat that is seen.
fn urgency(position: &Position, square: Square, sees_threats: bool) -> [bool; 3] {
    let (me, after) = (position.turn(), position.play(square).expect("the move is legal"));
    let has_lost = |end: Position| end.outcome() == Some(Outcome::Won(me.other()));
    let is_caught = sees_threats && after.legal_moves().flat_map(|it| after.play(it)).any(has_lost);
    [after.outcome() == Some(Outcome::Won(me)), !has_lost(after), !is_caught]
}
