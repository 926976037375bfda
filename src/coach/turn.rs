//! Judges one move: what was wrong with it, or why it deserves praise.

use crate::games::{
    Appraisal, Effort, Engines, Mark, Position, Reason, Square, Threat, Value, value_of,
};

/// A move is a mistake if it lowers the expected score by this many percentage points. A game that
/// is judged by estimates is usually lost by several errors of about this size, not by one blunder.
const BIG_LOSS: u8 = 4;
/// One move can be said to have lost a game if it cost this many points.
pub const DECISIVE: u8 = 12;
/// With an expected score of this many percent or less, a side has as good as lost.
pub const HOPELESS: u8 = 10;

/// What was wrong with a move. Faults that are easier to see compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The mover's chances fell, but nothing is proved.
    Doubtful,
    /// A win became a draw.
    Slipped,
    /// A win became a draw, when there was a fork to play.
    MissedFork,
    /// The other side can now force a win.
    AllowedWin,
    /// The other side can now win with a fork.
    AllowedFork,
    /// It let the other side win at once, though there was no line to block.
    HandedOver,
    /// In misère, it made a line when some square would not have.
    MadeLine,
    /// In five in a row, it left the other side an open three that could have been stopped.
    MissedThree,
    MissedBlock,
    /// It passed over a win in one.
    MissedWin,
}

impl Fault {
    /// Whether it could have been seen without looking ahead. Such a fault is reported even if it
    /// did not change the result.
    pub fn is_careless(self) -> bool {
        self >= Self::HandedOver
    }
}

/// What was good about a move. More impressive merits compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Merit {
    /// A block that kept the game from being lost.
    Block,
    OnlySave,
    OnlyWin,
    Fork,
    /// In five in a row, a double three, a four and a three, or the start of a chain of fours.
    Attack,
}

/// One move of a game, judged.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub before: Position,
    pub square: Square,
    /// The move that the coach would have made.
    pub better: Square,
    /// The other side's best answer, unless the game is over.
    pub reply: Option<Square>,
    /// What the position was worth to the mover before the move, and what the next one is.
    pub had: Value,
    pub kept: Value,
    pub fault: Option<Fault>,
}

impl Turn {
    /// Judges a legal move, given the appraisals of the positions before and after it.
    pub fn judge(before: Position, square: Square, [first, next]: [&Appraisal; 2]) -> Self {
        let win = before.threats(before.turn()).squares.first().copied();
        let better = first.best_move().filter(|&best| win.is_none() || wins(&before, best));
        let mut turn = Self {
            before,
            square,
            better: better.or(win).unwrap_or(square),
            reply: next.best_move(),
            had: first.value,
            kept: next.value.opposite(),
            fault: None,
        };
        turn.fault = turn.carelessness().or_else(|| turn.misjudgement());
        turn
    }

    /// Judges a legal move with [`Effort::Repeatable`], so the verdict is always the same.
    pub fn examine(engines: &mut Engines, before: Position, square: Square) -> Self {
        let mut appraise = |at: Position| at.appraise(engines, Effort::Repeatable);
        let (next, mut first) = (appraise(before.after(square)), appraise(before));
        let turn = Self::judge(before, square, [&first, &next]);
        if turn.fault.is_none() || turn.had.is_proved() {
            return turn;
        }
        // The move that was played has been searched one move deeper than the better one. The
        // trouble that this found may follow the better move too, so search that one as deeply.
        first.value = lower_bound(appraise(before.after(turn.better)).value.opposite());
        Self::judge(before, square, [&first, &next])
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

    pub fn is_careless(&self) -> bool {
        self.fault.is_some_and(Fault::is_careless)
    }

    /// A sort key that is greater for a worse mistake. Careless or proved faults are ordered by
    /// kind, and rank above estimated ones, which are ordered by cost.
    pub fn severity(&self) -> (Option<Fault>, u8) {
        let is_certain = self.is_careless() || self.had.is_proved() && self.kept.is_proved();
        (self.fault.filter(|_| is_certain), self.cost())
    }

    /// How many percentage points of expected score the move lost. It is 0 if the coach would have
    /// played the same move, or if the game was as good as decided and still is.
    fn cost(&self) -> u8 {
        let (had, kept) = (self.had.expected_score(), self.kept.expected_score());
        let is_free = self.square == self.better || had <= HOPELESS || kept >= 100 - HOPELESS;
        if is_free { 0 } else { had.saturating_sub(kept) }
    }

    /// How much the move matters in a review with estimates: its cost, but at least [`DECISIVE`] if
    /// it was careless. The estimates assume best play, so they make light of a slip by a side that
    /// is well behind. Against a weak opponent, it is often just such a slip that loses the game.
    pub fn weight(&self) -> u8 {
        self.cost().max(if self.is_careless() { DECISIVE } else { 0 })
    }

    /// The fault of a move whose harm could be seen without looking ahead, if it has one.
    fn carelessness(&self) -> Option<Fault> {
        let (before, other) = (self.before, self.mark().other());
        let is_needless = |harm: &dyn Fn(Position) -> bool| {
            harm(self.after()) && !before.legal_moves().into_iter().all(|it| harm(before.after(it)))
        };
        let leaves_three = |after: Position| !after.standing_threats(other).is_empty();
        // A four must be blocked first, so making one does not ignore a three.
        let ignores_three = |square: Square| {
            leaves_three(before.after(square)) && before.after(square).blocks().is_empty()
        };
        let blocks = before.blocks();
        if wins(&before, self.better) {
            (!wins(&before, self.square)).then_some(Fault::MissedWin)
        } else if !blocks.is_empty() {
            (!blocks.contains(&self.square)).then_some(Fault::MissedBlock)
        } else if is_needless(&leaves_three)
            && ignores_three(self.square)
            && !ignores_three(self.better)
        {
            Some(Fault::MissedThree)
        } else if is_needless(&|after| after.is_won_by(other)) {
            Some(Fault::MadeLine)
        } else {
            let hands_over = |after: Position| !after.threats(other).squares.is_empty();
            let had_hope = self.had.expected_score() > HOPELESS;
            (had_hope && is_needless(&hands_over)).then_some(Fault::HandedOver)
        }
    }

    /// The fault of a move that was not careless, if it cost enough.
    fn misjudgement(&self) -> Option<Fault> {
        let allows_fork = || self.reply.is_some_and(|reply| self.after().fork(reply).is_some());
        Some(match (self.had, self.kept) {
            _ if self.cost() < BIG_LOSS => return None,
            (_, Value::Loss(_)) if allows_fork() => Fault::AllowedFork,
            (_, Value::Loss(_)) => Fault::AllowedWin,
            (Value::Win(_), Value::Draw) if self.before.fork(self.better).is_some() => {
                Fault::MissedFork
            }
            (Value::Win(_), Value::Draw) => Fault::Slipped,
            _ => Fault::Doubtful,
        })
    }

    /// Why the move deserves praise, if it does. It must be proved not to lose.
    pub fn merit(&self, engines: &mut Engines) -> Option<Merit> {
        let Self { before, square, kept, .. } = *self;
        let mut others = before.legal_moves();
        others.retain(|&it| it != square && !before.after(it).is_won_by(self.mark().other()));
        // Do not praise a choice between only two moves, or the move that completes a win.
        let is_routine = others.len() < 2 || wins(&before, square);
        if is_routine || self.fault.is_some() || !matches!(kept, Value::Win(_) | Value::Draw) {
            return None;
        }
        match before.analyst().explain(square, &[(square, kept)]).0 {
            // This only takes what the other side left.
            Reason::Makes(Threat::OpenFour) => return None,
            _ if before.fork(square).is_some() => return Some(Merit::Fork),
            Reason::Chains => return Some(Merit::Attack),
            Reason::Makes(threat) if threat.is_double() && kept.is_win() => {
                return Some(Merit::Attack);
            }
            _ => {}
        }
        if before.blocks().contains(&square) {
            return Some(Merit::Block);
        }
        let is_worse =
            |value: Value| value.is_proved() && value.expected_score() < kept.expected_score();
        let values = before.appraise(engines, Effort::EveryMove).values;
        let is_only = others.into_iter().all(|other| is_worse(value_of(other, &values)));
        is_only.then_some(if kept.is_win() { Merit::OnlyWin } else { Merit::OnlySave })
    }
}

/// What a position is worth, given what its best-looking move is worth. One winning move proves a
/// win, but one move cannot prove that the others are no better.
pub fn lower_bound(best_move: Value) -> Value {
    match best_move {
        Value::Win(_) => Value::Win(None),
        other => Value::Chance(other.expected_score().max(1)),
    }
}

/// Whether the legal move `square` wins the game on the spot.
fn wins(position: &Position, square: Square) -> bool {
    position.after(square).is_won_by(position.turn())
}
