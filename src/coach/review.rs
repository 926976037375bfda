//! Looks back over a finished game for the moves that changed its result.

use super::hint::{Hint, Reason};
use super::words::ordinal;
use crate::engine::{Analysis, Verdict};
use crate::rules::{Game, Mark, Outcome, Position, Square};

/// A move after which best play gave its side a worse result than before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// How many moves came before it.
    pub index: usize,
    pub square: Square,
    /// Whether it threw away a win, and not a draw.
    pub lost_a_win: bool,
    better: Hint,
    effect: Effect,
}

/// What a mistake led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Effect {
    MadeLine,
    MissedBlock,
    AllowedFork,
    AllowedWin,
    MissedWin,
}

impl Mistake {
    pub const fn mark(&self) -> Mark {
        Mark::to_move_after(self.index)
    }

    /// What went wrong and what was better, as told to the player of `you`, if there is just one.
    pub fn sentence(&self, you: Option<Mark>) -> String {
        let (mark, other) = (self.mark(), self.mark().other());
        let owner = |side: Mark, yours: &str| {
            if you == Some(side) { yours.into() } else { format!("{side}’s") }
        };
        let whose = owner(mark, "Your");
        let whom = if you == Some(other) { "you".into() } else { other.to_string() };
        let effect = match self.effect {
            _ if self.better.reason == Reason::Wins => "missed a chance to finish a line".into(),
            Effect::MadeLine => "made a line".into(),
            Effect::MissedBlock => format!("did not block {} line", owner(other, "your")),
            Effect::AllowedFork => format!("let {whom} make two threats"),
            Effect::AllowedWin => format!("gave {whom} a way to win"),
            Effect::MissedWin => "let a win slip away".into(),
        };
        let result = match self.better.reason {
            Reason::Wins => "won",
            _ if self.lost_a_win => "led to a win",
            _ => "held the draw",
        };
        format!(
            "{whose} {} move, square {}, {effect}. Square {} would have {result}.",
            ordinal(self.index / 2 + 1),
            self.square,
            self.better.square,
        )
    }
}

/// What has been proved about a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    /// The result of best play from the start and after each move, where it is proved.
    pub standings: Vec<Option<Outcome>>,
    pub mistakes: Vec<Mistake>,
}

impl Review {
    /// Reviews `game` with whichever analyses of its positions are to hand.
    pub fn new<'a>(game: &Game, analysis_of: impl Fn(&Position) -> Option<&'a Analysis>) -> Self {
        let positions = (0..=game.moves().len()).map(|count| game.position_at(count));
        let standings: Vec<Option<Outcome>> = positions
            .map(|position| {
                position.outcome().or_else(|| standing(&position, analysis_of(&position)?))
            })
            .collect();

        let hint_at = |position: &Position| Hint::new(position, analysis_of(position)?);
        let mistake = |(index, &square): (usize, &Square)| {
            let (before, after) = (standings[index]?, standings[index + 1]?);
            if before == after {
                return None;
            }
            let (position, next) = (game.position_at(index), game.position_at(index + 1));
            let effect = match hint_at(&next).map(|hint| hint.reason) {
                _ if after == Outcome::Draw => Effect::MissedWin,
                None => Effect::MadeLine,
                Some(Reason::Wins) => Effect::MissedBlock,
                Some(Reason::Forks) => Effect::AllowedFork,
                Some(_) => Effect::AllowedWin,
            };
            let lost_a_win = before != Outcome::Draw;
            Some(Mistake { index, square, lost_a_win, better: hint_at(&position)?, effect })
        };
        let mistakes = game.moves().iter().enumerate().filter_map(mistake).collect();
        Self { standings, mistakes }
    }

    /// The mistake that settled the game. A player who did not win hears of their own last one.
    pub fn turning_point(&self, you: Option<Mark>) -> Option<&Mistake> {
        let won = self.standings.last() == Some(&you.map(Outcome::Won));
        let own = self.mistakes.iter().rfind(|mistake| !won && Some(mistake.mark()) == you);
        own.or(self.mistakes.last())
    }

    /// The game in a sentence or two. It says "faultless" only when every position is proved.
    pub fn summary(&self, you: Option<Mark>) -> String {
        let proved = self.standings.iter().all(Option::is_some);
        let spotless = you.is_some() && self.mistakes.iter().all(|m| Some(m.mark()) != you);
        match (self.turning_point(you), self.standings[0]) {
            (Some(mistake), _) if proved && spotless => {
                format!("Your play was faultless! {}", mistake.sentence(you))
            }
            (Some(mistake), _) => mistake.sentence(you),
            (None, Some(Outcome::Won(mark))) if proved => {
                format!(
                    "Faultless play by both sides. On this board, {mark} can win from the very start."
                )
            }
            (None, _) if proved => {
                "Faultless play by both sides. Nobody gave the other a chance to win.".into()
            }
            (None, _) => {
                "The coach found no mistakes, but some moves were too hard to check.".into()
            }
        }
    }
}

fn standing(position: &Position, analysis: &Analysis) -> Option<Outcome> {
    match analysis.value() {
        Verdict::Win(_) => Some(Outcome::Won(position.turn())),
        Verdict::Draw => Some(Outcome::Draw),
        Verdict::Loss(_) => Some(Outcome::Won(position.turn().other())),
        Verdict::Unknown => None,
    }
}
