//! What can be told about a board with no search. All of it is certain, as the prover relies on it.

use super::board::Board;
use super::geometry::{Stretch, in_line_with, square_at};
use super::shape::{Shape, TABLES, Threat};
use crate::gomoku::Square;
use crate::gomoku::squares::Squares;
use crate::rules::Mark;

/// What the fives and the unstoppable threats on the board mean for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// It wins in so many moves by starting on this square, and in no fewer.
    Wins(Square, u8),
    /// The other side has two ways to make five. This is one of them.
    Loses(Square),
    /// The other side would make five on this square.
    MustBlock(Square),
    Open,
}

impl Board {
    #[inline]
    pub fn situation(&self) -> Situation {
        let (own, other) = (self.mover, self.mover.other());
        let first = |mark, threat| {
            Some(self.making(mark, threat)).filter(|set| !set.is_empty()).and_then(|it| it.first())
        };
        if let Some(square) = first(own, Threat::Five) {
            Situation::Wins(square, 1)
        } else if let Some(square) = first(other, Threat::Five) {
            let mut rest = self.making(other, Threat::Five);
            rest.toggle(square);
            if rest.is_empty() { Situation::MustBlock(square) } else { Situation::Loses(square) }
        } else if let Some(square) = first(own, Threat::OpenFour) {
            Situation::Wins(square, 2)
        } else if let Some((square, _)) = self.winning_four_three(own) {
            Situation::Wins(square, 3)
        } else {
            first(own, Threat::DoubleThree)
                .filter(|_| self.fours(other).is_empty())
                .map_or(Situation::Open, |square| Situation::Wins(square, 3))
        }
    }

    /// The squares on which `mark` would make a four, or better.
    #[inline]
    pub fn fours(&self, mark: Mark) -> Squares {
        self.making_at_least(mark, Threat::Four)
    }

    /// A four and three whose block makes no four in return: its square, and the block's.
    #[inline]
    fn winning_four_three(&self, mark: Mark) -> Option<(Square, Square)> {
        let squares = Some(self.making(mark, Threat::FourThree)).filter(|set| !set.is_empty())?;
        squares.into_iter().find_map(|square| {
            let block = self.completion(mark, square)?;
            (self.pattern(mark.other(), block).threat < Threat::Four).then_some((square, block))
        })
    }

    /// Where `mark` would make five, after making a four on `square`.
    pub fn completion(&self, mark: Mark, square: Square) -> Option<Square> {
        let direction = (0..4).find(|&it| self.crossing(mark, square).shape(it) >= Shape::Four)?;
        let stretch = self.stretch(square, direction).with(Stretch::MIDDLE, mark);
        let makes_five =
            |&place: &usize| TABLES.shapes(stretch.window(place))[mark as usize] == Shape::Five;
        stretch.free_places().find(makes_five).map(|place| square_at(square, direction, place))
    }

    /// If the other side threatens to win by an open four or by a four and three: the only moves
    /// that might stop it, and how many moves it needs after any other. It must have no five to
    /// make.
    pub fn answers(&self) -> Option<(Squares, u8)> {
        let (own, other) = (self.mover, self.mover.other());
        let open_fours = self.making(other, Threat::OpenFour);
        if !open_fours.is_empty() {
            let spoilers = open_fours.into_iter().map(|it| self.spoilers(it, Threat::OpenFour));
            return Some((spoilers.fold(self.free, |all, set| all & set) | self.fours(own), 2));
        }
        let (square, block) = self.winning_four_three(other)?;
        // After a three in line with the block, the block might make a four.
        let counters = self.making_at_least(own, Threat::Three) & in_line_with(block);
        Some((self.spoilers(square, Threat::FourThree) | counters | self.fours(own), 3))
    }

    /// The moves after which the other side could no longer make `threat` on `square`.
    fn spoilers(&self, square: Square, threat: Threat) -> Squares {
        let (tables, other) = (&*TABLES, self.mover.other());
        let crossing = self.crossing(other, square);
        let mut spoilers = Squares::NONE;
        spoilers.toggle(square);
        for direction in (0..4).filter(|&it| crossing.shape(it) >= Shape::OpenThree) {
            let stretch = self.stretch(square, direction);
            for place in stretch.free_places() {
                let window = stretch.with(place, self.mover).window(Stretch::MIDDLE);
                let spoilt = crossing.with(direction, tables.shapes(window)[other as usize]);
                if tables.pattern(spoilt).threat < threat {
                    spoilers.toggle(square_at(square, direction, place));
                }
            }
        }
        spoilers
    }

    /// The free squares of every run of five that `mark` could fill in so many moves.
    pub fn within_reach(&self, mark: Mark, moves: u8) -> Squares {
        let least = match moves {
            0 => return Squares::NONE,
            1 => return self.making(mark, Threat::Five),
            2 => return self.fours(mark),
            3 => return self.making_at_least(mark, Threat::Three),
            4 => Shape::Two,
            _ => Shape::One,
        };
        let patterns = &TABLES.patterns;
        let best = |square| patterns[usize::from(self.pattern(mark, square).number)][0];
        self.free.into_iter().filter(|&square| best(square) >= least).collect()
    }
}
