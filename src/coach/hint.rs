//! A best move, and the plainest true reason for it.

use super::words::{count, either};
use crate::engine::{Analysis, Score, Verdict, most_promising};
use crate::rules::{Mark, Position, Square, Squares};

/// Why a square is the one to play. The plainer reasons come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    /// It completes a line.
    Wins,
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
    /// It draws, as do other moves.
    Holds,
    /// Nothing is proved about it.
    BestTry,
}

/// Advice for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub square: Square,
    pub(super) reason: Reason,
    position: Position,
    verdict: Verdict,
}

impl Hint {
    /// The hint for an unfinished position, from an analysis that looked for its best moves.
    pub fn new(position: &Position, analysis: &Analysis) -> Option<Self> {
        let reason_for = |square: Square| reason(position, analysis, square);
        let strongest = analysis.strongest();
        let reason = strongest.iter().map(reason_for).min()?;
        let plainest = strongest.filter(|square| reason_for(square) == reason);
        let square = most_promising(position, plainest, 1).first()?;
        Some(Self { square, reason, position: *position, verdict: analysis.verdict_of(square) })
    }

    pub fn is_lost(&self) -> bool {
        self.reason == Reason::Lost
    }

    /// What to look for, without giving the square away.
    pub fn idea(&self) -> String {
        let other = self.position.turn().other();
        let misere = self.position.rules().is_misere();
        match self.reason {
            Reason::Wins => "You can win right now. Can you see where?".into(),
            Reason::Lost if self.position.moves_played() == 1 => format!(
                "This is a tough spot, and it is not your fault: {other} can win from that very first move."
            ),
            Reason::Lost => {
                format!("This is a tough spot: with no mistakes, {other} will win. Don’t give up!")
            }
            Reason::Over => "Nobody can finish a line now, so this game will be a draw.".into(),
            Reason::Blocks => format!("{other} is about to win. Can you see where?"),
            Reason::Forks => {
                "One square gives you two ways to win at once. Can you find it?".into()
            }
            Reason::Corners => {
                format!("You can leave {other} with no safe square. Can you see how?")
            }
            Reason::StopsFork => {
                format!("{other} is one move from having two ways to win. Can you stop that?")
            }
            Reason::OnlyDraw => "Careful! Only one square keeps you safe. Can you find it?".into(),
            Reason::Forces => {
                format!("You can make {other} block you. Which line could you nearly finish?")
            }
            Reason::Builds if misere => {
                format!("You can win this. Try to make {other} run out of safe squares first.")
            }
            Reason::Builds => {
                "You can win this. Plan ahead: which square builds up your lines best?".into()
            }
            Reason::Avoids => {
                "Careful! You could make a line by accident. Can you see where?".into()
            }
            Reason::Holds if misere => {
                "Making a line loses, so think about which squares you will need later.".into()
            }
            Reason::Holds => {
                "Nobody is winning yet. Look for a square with open lines through it.".into()
            }
            Reason::BestTry => {
                "This one is too hard for the coach to be sure. Look for a square on lots of lines."
                    .into()
            }
        }
    }

    /// The square, and why.
    pub fn answer(&self) -> String {
        let (me, other) = (self.position.turn(), self.position.turn().other());
        let threats = either(self.position.after(self.square).completing(me));
        let misere = self.position.rules().is_misere();
        let outlook = match self.verdict {
            Verdict::Win(Some(moves)) if misere => {
                format!(
                    "you can make {other} finish a line within {}",
                    count(moves.into(), "move", "moves")
                )
            }
            Verdict::Win(Some(moves)) => format!(
                "you can win in {}",
                count(usize::from(moves) - 1, "more move", "more moves")
            ),
            Verdict::Win(None) => "you can win".into(),
            _ => "you can hold the draw".into(),
        };
        let why = match self.reason {
            Reason::Wins => "It finishes your line and wins!".into(),
            Reason::Lost => match self.verdict {
                Verdict::Loss(Some(1)) if misere => {
                    "Every square left makes a line, so this game is lost.".into()
                }
                Verdict::Loss(Some(_)) => {
                    format!("It keeps you going longest, and {other} might still make a mistake.")
                }
                _ => format!("It is worth a try, as {other} might still make a mistake."),
            },
            Reason::Blocks => format!("It blocks {other}’s line."),
            Reason::Forks => {
                format!("Then you can win at {threats}, and {other} can only block one.")
            }
            Reason::Corners => format!("Then {other} has to make a line, and you win."),
            Reason::StopsFork => {
                format!(
                    "{other} could get two ways to win at square {}, and this stops that.",
                    either(forks(&self.position, other))
                )
            }
            Reason::OnlyDraw => {
                format!("It is the only square that holds the draw. Any other lets {other} win.")
            }
            Reason::Forces => format!("{other} must block at {threats}, and then {outlook}."),
            Reason::Builds | Reason::Holds => format!("Then {outlook}, whatever {other} does."),
            Reason::Avoids => {
                format!(
                    "It holds the draw. Keep off square {}, or you will make a line.",
                    either(self.position.completing(me))
                )
            }
            Reason::Over => "Any free square gives the same draw.".into(),
            Reason::BestTry => "It looks good, but that is only a guess.".into(),
        };
        format!("Play square {}. {why}", self.square)
    }

    /// The lines that the answer speaks of.
    pub fn lines(&self) -> Vec<Squares> {
        let (before, after) = (&self.position, self.position.after(self.square));
        let (me, other) = (before.turn(), after.turn());
        let through = |mut lines: Vec<Squares>, squares: Squares| {
            lines.retain(|line| line.meets(squares));
            lines
        };
        match self.reason {
            Reason::Wins => after.completed_lines(),
            Reason::Blocks => before.lines_missing(other, 1),
            Reason::Forks | Reason::Forces => after.lines_missing(me, 1),
            Reason::Corners => through(after.lines_missing(other, 1), after.free()),
            Reason::StopsFork => through(before.lines_missing(other, 2), forks(before, other)),
            Reason::Avoids => before.lines_missing(me, 1),
            Reason::Lost if !before.rules().is_misere() => before.lines_missing(other, 1),
            Reason::Builds if !before.rules().is_misere() => {
                through(after.lines_missing(me, 2), self.square.into())
            }
            _ => Vec::new(),
        }
    }
}

fn reason(position: &Position, analysis: &Analysis, square: Square) -> Reason {
    let (me, other) = (position.turn(), position.turn().other());
    let after = position.after(square);
    let threats = after.completing(me);
    let only_draw = analysis.moves_where(|bounds| bounds.best >= Score::DRAW) == square.into();

    match (analysis.verdict_of(square), position.rules().is_misere()) {
        (Verdict::Loss(_), _) => Reason::Lost,
        _ if is_dead(position) => Reason::Over,
        (Verdict::Win(Some(1)), true) => Reason::Corners,
        (Verdict::Win(_), true) => Reason::Builds,
        (Verdict::Draw, true) if !position.completing(me).is_empty() => Reason::Avoids,
        (Verdict::Draw, true) if only_draw => Reason::OnlyDraw,
        (Verdict::Draw, true) => Reason::Holds,
        (Verdict::Win(Some(1)), _) => Reason::Wins,
        (_, false) if position.completing(other).contains(square) => Reason::Blocks,
        (Verdict::Unknown, _) => Reason::BestTry,
        _ if threats.has_many() => Reason::Forks,
        (Verdict::Win(_), _) if threats.is_empty() => Reason::Builds,
        (Verdict::Win(_), _) => Reason::Forces,
        _ if !forks(position, other).is_empty() && forks(&after, other).is_empty() => {
            Reason::StopsFork
        }
        _ if only_draw => Reason::OnlyDraw,
        _ if !threats.is_empty() => Reason::Forces,
        _ => Reason::Holds,
    }
}

/// Whether neither side has moves enough left to fill any line.
fn is_dead(position: &Position) -> bool {
    let left = position.free().len();
    let turns = [(position.turn(), left.div_ceil(2)), (position.turn().other(), left / 2)];
    turns
        .iter()
        .all(|&(mark, moves)| (1..=moves).all(|gaps| position.lines_missing(mark, gaps).is_empty()))
}

/// The squares on which `mark` would make two new threats with different gaps.
fn forks(position: &Position, mark: Mark) -> Squares {
    let pairs = position.lines_missing(mark, 2);
    position.free().filter(|square| {
        let prongs: Squares = pairs.iter().copied().filter(|line| line.contains(square)).collect();
        ((prongs & position.free()) - square).has_many()
    })
}
