//! Positions for tests, and a plain search that shares nothing with the solver.

use std::collections::{HashMap, HashSet};

use rand::seq::IteratorRandom;

use crate::engine::{Verdict, seeded};
use crate::rules::{Outcome, Position, Rules, Square, Squares, Variant};

pub fn position(variant: Variant, moves: &[usize]) -> Position {
    let play = |position: Position, &number| position.play(square(number)).unwrap();
    moves.iter().fold(Position::new(variant.rules()), play)
}

pub fn square(number: usize) -> Square {
    Square::at(number - 1)
}

pub fn numbers(squares: Squares) -> Vec<usize> {
    squares.iter().map(Square::number).collect()
}

/// Every position that play can reach, in order of moves played.
pub fn all_positions(rules: Rules) -> Vec<Position> {
    let mut all = vec![Position::new(rules)];
    let mut seen = HashSet::new();
    let mut next = 0;
    while let Some(&position) = all.get(next) {
        next += 1;
        if !position.is_over() {
            let children = position.free().iter().map(|square| position.after(square));
            all.extend(children.filter(|&child| seen.insert(child)));
        }
    }
    all
}

pub fn unfinished_positions(rules: Rules) -> Vec<Position> {
    all_positions(rules).into_iter().filter(|position| !position.is_over()).collect()
}

/// An unfinished position of `moves` random moves, none of which made a line.
pub fn random_position(rules: Rules, moves: usize, seed: u64) -> Position {
    let mut rng = seeded(seed);
    loop {
        let played = (0..moves).try_fold(Position::new(rules), |position, _| {
            // Blocking keeps most positions from being a win on the spot.
            let quiet = position.free() - position.completing(position.turn());
            let blocks = quiet & position.completing(position.turn().other());
            let choices = if blocks.is_empty() || seed.is_multiple_of(4) { quiet } else { blocks };
            Some(position.after(choices.iter().choose(&mut rng)?))
        });
        if let Some(position) = played {
            return position;
        }
    }
}

/// Minimax over every move, with no pruning. It only remembers positions that it has seen.
#[derive(Default)]
pub struct Reference(HashMap<Position, i32>);

impl Reference {
    const WIN: i32 = 100;

    pub fn verdict(&mut self, position: &Position, square: Square) -> Verdict {
        let score = self.score(position, square);
        let moves = Some((Self::WIN - score.abs() + 1) as u8 / 2);
        match score {
            0 => Verdict::Draw,
            1.. => Verdict::Win(moves),
            _ => Verdict::Loss(moves),
        }
    }

    /// For the mover: 0 for a draw, else ±(100 − the moves by both sides until the end).
    pub fn score(&mut self, position: &Position, square: Square) -> i32 {
        let later = self.value(&position.after(square));
        later.signum() - later
    }

    /// The best score for the side to move.
    pub fn value(&mut self, position: &Position) -> i32 {
        if let Some(&value) = self.0.get(position) {
            return value;
        }
        let value = match position.outcome() {
            Some(Outcome::Draw) => 0,
            Some(Outcome::Won(mark)) if mark == position.turn() => Self::WIN,
            Some(Outcome::Won(_)) => -Self::WIN,
            None => position.free().iter().map(|s| self.score(position, s)).max().unwrap(),
        };
        self.0.insert(*position, value);
        value
    }

    pub fn best(&mut self, position: &Position) -> Squares {
        let value = self.value(position);
        position.free().filter(|square| self.score(position, square) == value)
    }
}

/// A search of limited depth for boards too open for [`Reference`]. Its one shortcut is that a
/// side which has not made a line yet must block the other's.
pub struct ShallowReference {
    lines: Vec<Squares>,
    seen: HashMap<(Squares, Squares, usize), bool>,
}

impl ShallowReference {
    /// The moves with which the side to move makes a line within `moves` of its own.
    pub fn wins_within(position: &Position, moves: usize) -> Squares {
        let mut search = Self { lines: position.rules().lines(), seen: HashMap::new() };
        let own = position.marks(position.turn());
        let other = position.marks(position.turn().other());
        position.free().filter(|s| search.wins_by(own | s, other, position.free() - s, moves))
    }

    fn completing(&self, marks: Squares, free: Squares) -> Squares {
        let missing = self.lines.iter().map(|&line| line - marks);
        missing.filter(|rest| !rest.has_many()).collect::<Squares>() & free
    }

    fn options(&self, other: Squares, free: Squares) -> Squares {
        Some(self.completing(other, free)).filter(|s| !s.is_empty()).unwrap_or(free)
    }

    /// `own` has just made the first of its `moves`.
    fn wins_by(&mut self, own: Squares, other: Squares, free: Squares, moves: usize) -> bool {
        if self.lines.iter().any(|&line| (line - own).is_empty()) {
            return true;
        }
        if moves <= 1 || free.is_empty() || !self.completing(other, free).is_empty() {
            return false;
        }
        if let Some(&known) = self.seen.get(&(own, other, moves)) {
            return known;
        }
        let wins = self.options(own, free).iter().all(|reply| {
            let (other, free) = (other | reply, free - reply);
            !self.completing(own, free).is_empty()
                || moves > 2
                    && (self.options(other, free).iter())
                        .any(|next| self.wins_by(own | next, other, free - next, moves - 1))
        });
        self.seen.insert((own, other, moves), wins);
        wins
    }
}

/// A game of random moves, which stops at a random point or at its end.
pub fn random_game_of(
    kind: crate::games::Kind,
    random: &mut crate::engine::Random,
) -> crate::games::Game {
    let mut game = crate::games::Game::new(kind);
    for _ in 0..rand::RngExt::random_range(random, 0..=kind.spec().longest_game) {
        if let Some(square) = crate::games::pick(&game.position().legal_moves(), random) {
            game = game.after(square);
        }
    }
    game
}
