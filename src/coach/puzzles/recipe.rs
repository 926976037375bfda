//! Finds a puzzle of a given kind, by playing sensible games until one passes through it.

use rand::RngExt;

use super::proof::{Bar, Prover};
use super::theme;
use crate::coach::tactics::{chains, fork_stoppers, forks};
use crate::engine::{Random, most_promising};
use crate::games::{Game, Kind};
use crate::protocol::{Aim, Puzzle, Theme};
use crate::rules::{Position, Square, Squares};

/// A kind of puzzle: a win in so many moves, or a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub kind: Kind,
    pub aim: Aim,
    pub theme: Theme,
}

impl Recipe {
    /// It is quicker to try another position than to finish a hard proof.
    const BUDGET: u64 = 20_000;

    pub const fn win(kind: Kind, moves: u8, theme: Theme) -> Self {
        Self { kind, aim: Aim::WinIn(moves), theme }
    }

    pub const fn save(kind: Kind, theme: Theme) -> Self {
        Self { kind, aim: Aim::Save, theme }
    }

    /// A puzzle with exactly one right first move, or `None` on Ultimate.
    ///
    /// It plays until it finds one, so it is only for kinds that the tests show to be plentiful.
    pub fn make(self, random: &mut Random) -> Option<Puzzle> {
        let empty = Position::new(self.kind.variant()?.rules());
        let (mut position, mut moves, mut prover) = (empty, Vec::new(), Prover::new(Self::BUDGET));
        while !(self.looks_likely(&position) && self.is_proved(&position, &mut prover)) {
            if let Some(square) = self.sensible_move(&position, random) {
                position = position.after(square);
                moves.push(square);
            } else {
                (position, moves) = (empty, Vec::new());
            }
        }
        let start = Game::replay(self.kind, &moves).ok()?;
        Some(Puzzle { start, aim: self.aim, theme: Some(self.theme) })
    }

    /// Its board, aim and theme, in the words of links.
    pub fn name(self) -> String {
        let aim = match self.aim {
            Aim::WinIn(moves) => format!("win in {moves}"),
            _ => "save".into(),
        };
        format!("{}, {aim}, {}", self.kind, self.theme)
    }

    /// What can be seen without the solver.
    fn looks_likely(self, position: &Position) -> bool {
        let (me, other) = (position.turn(), position.turn().other());
        let wins = position.completing(me);
        // There must be a game to look at, and a real choice.
        if position.moves_played() < 2 || position.free().len() < 3 {
            return false;
        }
        if position.rules().is_misere() {
            return (position.free() - wins).has_many();
        }
        let must_block = !position.completing(other).is_empty();
        match (self.theme, self.aim) {
            (Theme::Finish, _) => !wins.is_empty(),
            // A line to block would give any other puzzle's first move away.
            _ if !wins.is_empty() || must_block != (self.theme == Theme::Block) => false,
            (Theme::Fork, _) => !forks(position, me).is_empty(),
            _ if !forks(position, me).is_empty() => false,
            (Theme::StopFork, _) => !forks(position, other).is_empty(),
            (theme, Aim::WinIn(moves)) => {
                chains(position, moves).len() == usize::from(theme == Theme::Chain)
            }
            _ => true,
        }
    }

    fn is_proved(self, position: &Position, prover: &mut Prover) -> bool {
        let bar = match self.aim {
            Aim::WinIn(moves) => {
                let is_out_of_reach = |sooner: u8| {
                    let answers = prover.answers(position, Bar::win_in(position, sooner.into()), 1);
                    (answers.proved | answers.doubtful).is_empty()
                };
                if !(1..moves).all(is_out_of_reach) {
                    return false;
                }
                Bar::win_in(position, moves.into())
            }
            _ => Bar::SAFE,
        };
        let answers = prover.answers(position, bar, 2);
        answers.is_unique() && theme::of(position, self.aim, answers.proved) == Some(self.theme)
    }

    /// The move of a casual player, or `None` once the game is as good as over.
    ///
    /// It blocks lines and mostly stops forks, and its other moves are loose enough to punish.
    fn sensible_move(self, position: &Position, random: &mut Random) -> Option<Square> {
        let (me, free) = (position.turn(), position.free());
        let (wins, blocks) = (position.completing(me), position.completing(me.other()));
        let choices = if position.rules().is_misere() {
            free - wins
        } else if !wins.is_empty() {
            Squares::NONE
        } else if self.theme == Theme::Finish {
            // A single win in one comes only of a missed block.
            most_promising(position, free, free.len().div_ceil(2))
        } else if !blocks.is_empty() {
            blocks
        } else if !forks(position, me).is_empty() {
            Squares::NONE
        } else {
            let stoppers = fork_stoppers(position);
            match random.random_range(0..4_u32) {
                0 => free,
                _ if !stoppers.is_empty() => stoppers,
                _ => most_promising(position, free, free.len().div_ceil(3)),
            }
        };
        pick(&choices.iter().collect::<Vec<_>>(), random)
    }
}

/// One of `items`. Drawing a `u32` makes it the same one on every platform.
pub fn pick<T: Copy>(items: &[T], random: &mut Random) -> Option<T> {
    (!items.is_empty()).then(|| items[random.random_range(0..items.len() as u32) as usize])
}
