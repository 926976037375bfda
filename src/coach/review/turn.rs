//! The facts about one move: what it threw away, or why it deserves praise.

use crate::coach::reason::plainest_move;
use crate::coach::tactics::forks;
use crate::engine::{Analysis, Score, Verdict};
use crate::rules::{Mark, Outcome, Position, Square};

/// What best play would give one side. Higher is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Loss,
    Draw,
    Win,
}

/// What was wrong with a move. The easier it was to see, the higher it ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// A win became a draw.
    Slipped,
    /// A win became a draw, when there was a fork to play.
    MissedFork,
    /// The other side can now win, by a plan that starts on this square.
    AllowedWin(Square),
    /// The other side can now win with a fork on this square.
    AllowedFork(Square),
    /// In misère, it made a line when some square would not have.
    MadeLine,
    MissedBlock,
    /// It passed over a win in one.
    MissedWin,
}

impl Fault {
    /// Whether a look at the board would have prevented it. Those count even if they cost nothing.
    pub const fn is_careless(self) -> bool {
        matches!(self, Self::MadeLine | Self::MissedBlock | Self::MissedWin)
    }
}

/// What was good about a move, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    /// A block that kept the game from being lost.
    Block,
    OnlySave,
    OnlyWin,
    Fork,
}

/// One move of a game, judged.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub before: Position,
    pub square: Square,
    /// The move that the coach would have made.
    pub better: Square,
    /// The mover's prospect before the move, and after it.
    pub had: Prospect,
    pub kept: Prospect,
    pub fault: Option<Fault>,
    pub merit: Option<Merit>,
}

impl Turn {
    /// Judges a move from the analyses of the positions on either side, if both prove a result.
    pub fn judge(before: &Position, square: Square, analyses: [&Analysis; 2]) -> Option<Self> {
        let (me, after) = (before.turn(), before.after(square));
        let mut turn = Self {
            before: *before,
            square,
            better: plainest_move(before, analyses[0])?,
            had: prospect(me, before, analyses[0])?,
            kept: prospect(me, &after, analyses[1])?,
            fault: None,
            merit: None,
        };
        turn.fault = turn.carelessness().or_else(|| turn.misjudgement(analyses[1]));
        if turn.fault.is_none() {
            turn.merit = turn.find_merit(analyses[0]);
        }
        Some(turn)
    }

    /// How many moves came before it.
    pub fn index(&self) -> usize {
        self.before.moves_played()
    }

    pub fn mark(&self) -> Mark {
        self.before.turn()
    }

    pub fn after(&self) -> Position {
        self.before.after(self.square)
    }

    fn carelessness(&self) -> Option<Fault> {
        let Self { before, square, .. } = *self;
        let own = before.completing(self.mark());
        if before.rules().is_misere() {
            return (own.contains(square) && own != before.free()).then_some(Fault::MadeLine);
        }
        if !own.is_empty() {
            return (!own.contains(square)).then_some(Fault::MissedWin);
        }
        let threats = before.completing(self.mark().other());
        (!threats.is_empty() && !threats.contains(square)).then_some(Fault::MissedBlock)
    }

    /// The fault of a move that was not careless, if it changed the result.
    fn misjudgement(&self, next: &Analysis) -> Option<Fault> {
        if self.kept == self.had {
            return None;
        }
        if self.kept == Prospect::Draw {
            let had_fork = is_fork(&self.before, self.better);
            return Some(if had_fork { Fault::MissedFork } else { Fault::Slipped });
        }
        let reply = plainest_move(&self.after(), next)?;
        let forked = is_fork(&self.after(), reply);
        Some(if forked { Fault::AllowedFork(reply) } else { Fault::AllowedWin(reply) })
    }

    fn find_merit(&self, analysis: &Analysis) -> Option<Merit> {
        let Self { before, square, kept, .. } = *self;
        let own = before.completing(self.mark());
        // Neither a pick of two squares nor the last step of a win is a feat.
        let choices = if before.rules().is_misere() { before.free() - own } else { before.free() };
        if kept == Prospect::Loss || choices.len() <= 2 || own.contains(square) {
            return None;
        }
        let only = |floor: fn(Score) -> bool| {
            (analysis.moves_where(|bounds| floor(bounds.best)) - square).is_empty()
        };
        if is_fork(&before, square) {
            Some(Merit::Fork)
        } else if !before.rules().is_misere()
            && before.completing(self.mark().other()).contains(square)
        {
            Some(Merit::Block)
        } else if kept == Prospect::Win {
            only(|best| best > Score::DRAW).then_some(Merit::OnlyWin)
        } else {
            only(|best| best >= Score::DRAW).then_some(Merit::OnlySave)
        }
    }
}

fn is_fork(position: &Position, square: Square) -> bool {
    !position.rules().is_misere() && forks(position, position.turn()).contains(square)
}

fn prospect(side: Mark, position: &Position, analysis: &Analysis) -> Option<Prospect> {
    let outcome = match (position.outcome(), analysis.value()) {
        (Some(outcome), _) => outcome,
        (None, Verdict::Win(_)) => Outcome::Won(position.turn()),
        (None, Verdict::Draw) => Outcome::Draw,
        (None, Verdict::Loss(_)) => Outcome::Won(position.turn().other()),
        (None, Verdict::Unknown) => return None,
    };
    Some(match outcome {
        Outcome::Draw => Prospect::Draw,
        Outcome::Won(winner) if winner == side => Prospect::Win,
        Outcome::Won(_) => Prospect::Loss,
    })
}
