//! A good move in two doses: what to look for, and then the square with its reason.

use super::adviser::share;
use super::stage::Picture;
use super::tactics::{big_runs, can_capture, can_finish, captures, finishers, finishes, runs};
use super::{Adviser, Stage, say};
use crate::coach::say as common;
use crate::games::flat;
use crate::protocol::{Hint, Msg, Pointer, Value};
use crate::ultimate::{Position, Square};

/// The search for a way back looks at so many turns, which share the effort of one reply.
const TURNS_BACK: u64 = 12;

/// The plainest true thing to say for a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Finishes,
    /// Some other move would let the other side win the game at once.
    Escapes,
    Captures,
    /// It takes a square with which the other side would win a small board.
    Blocks,
    /// Some other move would let the other side win a small board at once.
    SendsSafely,
    /// It makes two in a line, with the third square free.
    Builds,
    Sends,
}

impl Reason {
    pub fn of(position: &Position, square: Square) -> Self {
        let (me, after) = (position.turn(), position.after(square));
        let avoids = |harm: fn(&Position) -> bool| {
            !harm(&after) && position.legal_moves().any(|other| harm(&position.after(other)))
        };
        match () {
            () if finishes(position, square) => Self::Finishes,
            () if captures(position, square) => Self::Captures,
            () if avoids(can_finish) => Self::Escapes,
            () if !runs(position, square, me.other(), 2).is_empty() => Self::Blocks,
            () if after.forced_board().is_some() && avoids(can_capture) => Self::SendsSafely,
            () if !runs(position, square, me, 1).is_empty() => Self::Builds,
            () => Self::Sends,
        }
    }

    /// Shows and says what `square` does in `before`. It suits a picture from before or after.
    pub fn tell(self, picture: Picture, before: &Position, square: Square) -> Picture {
        let (me, other) = (before.turn(), before.turn().other());
        let (lines, sentence) = match (self, before.after(square).forced_board()) {
            (Self::Finishes, _) => (big_runs(before, square), common::hint_wins()),
            (Self::Captures, _) => {
                (runs(before, square, me, 2), say::ultimate_captures(square.board()))
            }
            (Self::Escapes, _) => {
                let threats = threats(before);
                let named = threats.iter().copied().map(flat).collect();
                return picture
                    .point(Pointer::Threat, threats)
                    .say([say::ultimate_escapes(other, named)]);
            }
            (Self::Blocks, _) => (runs(before, square, other, 2), common::hint_blocks(other)),
            (Self::Builds, _) => (runs(before, square, me, 1), common::hint_builds()),
            (Self::SendsSafely, Some(board)) => (vec![], say::ultimate_sends_safely(other, board)),
            (_, Some(board)) => (vec![], say::ultimate_sends(other, board)),
            (_, None) => (vec![], say::ultimate_frees(other)),
        };
        picture.draw(lines).say([sentence])
    }
}

/// A few of the squares on which the other side would win the game, if a move let it play there.
fn threats(position: &Position) -> Vec<Square> {
    let mut threats: Vec<_> =
        position.legal_moves().flat_map(|square| finishers(&position.after(square))).collect();
    threats.sort_unstable();
    threats.dedup();
    threats.truncate(3);
    threats
}

/// Advice for the side to move, unless the game is over.
pub fn hint(adviser: &mut Adviser, stage: &Stage) -> Option<Hint> {
    let outlook = adviser.outlook(&stage.position, 1);
    let &square = outlook.line.first()?;
    if stage.game.position().is_dead() {
        let answer = offer(stage, square).say([common::hint_over()]).done();
        return Some(Hint { idea: common::hint_idea_over(), answer, way_back: None });
    }
    if let Value::Loss(_) = outlook.value {
        let other = stage.position.turn().other();
        let answer = offer(stage, square).say([common::hint_try(other)]).done();
        let way_back = way_back(adviser, stage);
        return Some(Hint { idea: common::hint_idea_lost(other), answer, way_back });
    }
    Some(explain(stage, square, Reason::of(&stage.position, square), outlook.value))
}

/// The hint that recommends `square`, which is worth `value`.
pub fn explain(stage: &Stage, square: Square, reason: Reason, value: Value) -> Hint {
    let other = stage.position.turn().other();
    let prospect = match value {
        _ if reason == Reason::Finishes => None,
        Value::Win(Some(moves)) => Some(common::hint_then_win_in(usize::from(moves) - 1)),
        Value::Win(None) => Some(common::hint_then_win(other)),
        Value::Draw => Some(common::hint_then_draw()),
        Value::Chance(percent) => Some(say::ultimate_chances(percent.into())),
        Value::Loss(_) | Value::Unknown => None,
    };
    let answer = reason.tell(offer(stage, square), &stage.position, square).say(prospect).done();
    Hint { idea: idea(&stage.position, reason, value), answer, way_back: None }
}

fn offer(stage: &Stage, square: Square) -> Picture {
    stage.picture().point(Pointer::Hint, [square]).say([common::hint_play(flat(square))])
}

fn idea(position: &Position, reason: Reason, value: Value) -> Msg {
    let other = position.turn().other();
    match (reason, value) {
        (Reason::Finishes, _) => common::hint_idea_win(),
        (_, Value::Win(_)) => common::hint_idea_build(),
        (Reason::Escapes, _) => say::ultimate_idea_danger(other),
        (Reason::Captures, _) => say::ultimate_idea_capture(),
        (Reason::Blocks, _) => say::ultimate_idea_block(other),
        (Reason::SendsSafely | Reason::Builds | Reason::Sends, _) => say::ultimate_idea_send(other),
    }
}

/// How many moves came before the mover's last turn at which its chances looked fair.
fn way_back(adviser: &mut Adviser, stage: &Stage) -> Option<usize> {
    const FAIR: u8 = 30;
    let mut turns = stage.turns_back().skip(1).step_by(2).take(TURNS_BACK as usize);
    let is_fair = |(earlier, _): &(Stage, Square)| {
        share(adviser.outlook(&earlier.position, TURNS_BACK).value) >= FAIR
    };
    turns.find(is_fair).map(|(earlier, _)| earlier.game.len())
}
