//! Which of the best moves to recommend, and the plainest true reason for it.

use super::tactics::fork_stoppers;
use crate::engine::{Analysis, Score, Verdict, most_promising};
use crate::rules::{Position, Square, Squares};

/// Why a square is the one to play. The plainer reasons come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// It completes a line.
    Wins,
    /// Every move loses, but this one at least blocks a line.
    Delays,
    /// Every move loses, but this one at least stops a fork.
    Resists,
    /// Every move loses.
    Lost,
    /// It takes the square on which the other side would complete a line.
    Blocks,
    /// It leaves two squares that complete a line.
    Forks,
    /// In misère, it leaves the other side only squares that make a line.
    Corners,
    /// The other side had a fork to play, and now has none.
    StopsFork,
    /// Every other move loses.
    OnlyDraw,
    /// It makes one threat, which the other side must block.
    Forces,
    /// It wins in the end, with no threat yet.
    Builds,
    /// In misère, it draws, and keeps off squares that would make the mover's own line.
    Avoids,
    /// No line can be finished in the moves that are left.
    Over,
    /// It draws, and other moves may too.
    Holds,
    /// Nothing is proved about it.
    Guess,
}

/// Of the strongest moves, the easiest to explain. A finished game has none.
pub fn plainest_move(position: &Position, analysis: &Analysis) -> Option<Square> {
    plainest_of(position, analysis, analysis.strongest())
}

/// Of moves that are equally good, the easiest to explain, which is the one a person would play.
pub fn plainest_of(position: &Position, analysis: &Analysis, equals: Squares) -> Option<Square> {
    let reasons: Vec<(Square, Reason)> =
        equals.iter().map(|square| (square, reason(position, analysis, square))).collect();
    let plainest = reasons.iter().map(|entry| entry.1).min()?;
    let squares = reasons.iter().filter(|entry| entry.1 == plainest).map(|entry| entry.0);
    most_promising(position, squares.collect(), 1).first()
}

pub fn reason(position: &Position, analysis: &Analysis, square: Square) -> Reason {
    let (me, other) = (position.turn(), position.turn().other());
    let after = position.after(square);
    let threats = after.completing(me);
    let blocks = position.completing(other).contains(square);
    let stops_fork = || fork_stoppers(position).contains(square);
    let only_draw = analysis.moves_where(|bounds| bounds.best >= Score::DRAW) == square.into();

    match (analysis.verdict_of(square), position.rules().is_misere()) {
        (Verdict::Loss(_), false) if blocks => Reason::Delays,
        (Verdict::Loss(_), false) if stops_fork() => Reason::Resists,
        (Verdict::Loss(_), _) => Reason::Lost,
        (Verdict::Draw, _) if position.is_dead() => Reason::Over,
        (Verdict::Win(Some(1)), true) => Reason::Corners,
        (Verdict::Win(_), true) => Reason::Builds,
        (Verdict::Draw, true) if !position.completing(me).is_empty() => Reason::Avoids,
        (Verdict::Draw, true) if only_draw => Reason::OnlyDraw,
        (Verdict::Draw, true) => Reason::Holds,
        (Verdict::Win(Some(1)), _) => Reason::Wins,
        (_, false) if blocks => Reason::Blocks,
        (Verdict::Unknown, _) => Reason::Guess,
        _ if threats.has_many() => Reason::Forks,
        (Verdict::Win(_), _) if threats.is_empty() => Reason::Builds,
        (Verdict::Win(_), _) => Reason::Forces,
        _ if stops_fork() => Reason::StopsFork,
        _ if only_draw => Reason::OnlyDraw,
        _ if !threats.is_empty() => Reason::Forces,
        _ => Reason::Holds,
    }
}
