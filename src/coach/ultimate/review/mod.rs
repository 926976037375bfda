//! Looks back over a finished game: the chances after each move, and the moves that cost most.

mod notes;

use std::cmp::Reverse;

use super::adviser::{Outlook, opposite, share};
use super::tactics::{can_finish, finishes};
use super::{Adviser, Stage, say};
use crate::coach::say as common;
use crate::games::{Mark, flat};
use crate::protocol::{Msg, Review, Value};
use crate::ultimate::Square;

/// Each position gets one part in so many of a reply's effort, and a suspect move gets two closer
/// looks. So a review is about two replies' work.
const FIRST_LOOK: u64 = 50;
const CLOSER_LOOK: u64 = 16;

/// A move is a mistake if it costs this much of the points, in percent. Most games are lost by
/// several slips of about this size, and not by one blunder.
const BIG_LOSS: u8 = 4;
/// With this share of the points or less, a side has nothing left to lose.
const HOPELESS: u8 = 10;
/// How many moves of each side are looked at closely, and so can have a note.
const MOST_SUSPECTS: usize = 3;

/// A move, with the outlook before it and the other side's after it.
#[derive(Clone)]
struct Turn {
    start: Stage,
    square: Square,
    before: Outlook,
    after: Outlook,
}

impl Turn {
    const fn mark(&self) -> Mark {
        self.start.position.turn()
    }

    /// What the move is worth to the side that made it.
    const fn kept(&self) -> Value {
        opposite(self.after.value)
    }

    fn misses_win(&self) -> bool {
        can_finish(&self.start.position) && !finishes(&self.start.position, self.square)
    }

    fn is_careless(&self) -> bool {
        let position = &self.start.position;
        let hands_over = |square| can_finish(&position.after(square));
        self.misses_win() || hands_over(self.square) && !position.legal_moves().all(hands_over)
    }

    /// How much of the points it cost. That is nothing if the coach would have played it too, or
    /// if the game was as good as decided and still is.
    fn cost(&self) -> u8 {
        let (had, kept) = (share(self.before.value), share(self.kept()));
        let is_best = self.before.line.first() == Some(&self.square);
        if is_best || had <= HOPELESS || kept >= 100 - HOPELESS {
            0
        } else {
            had.saturating_sub(kept)
        }
    }

    fn is_mistake(&self) -> bool {
        self.misses_win() || self.cost() >= BIG_LOSS
    }

    /// A missed win in one is the plainest lesson, and after it the dearest move.
    fn gravity(&self) -> (bool, u8) {
        (self.misses_win(), self.cost())
    }
}

/// The review of a finished game, told to the player of `you` if there is just one.
pub fn review(adviser: &mut Adviser, end: &Stage, you: Option<Mark>) -> Review {
    // From the end, as what is learnt of later positions helps with the earlier ones.
    let last = adviser.outlook(&end.position, FIRST_LOOK);
    let mut turns: Vec<Turn> = Vec::new();
    for (start, square) in end.turns_back() {
        let after = turns.last().map_or(&last, |later| &later.before).clone();
        let mut before = adviser.outlook(&start.position, FIRST_LOOK);
        if let (Value::Chance(_), Value::Loss(_)) = (before.value, after.value) {
            // The move that was played is a proof which the search did not reach.
            before =
                Outlook { value: Value::Win(None), line: [&[square], &after.line[..]].concat() };
        }
        turns.push(Turn { start, square, before, after });
    }
    turns.reverse();

    let for_x = |mark, value| if mark == Mark::X { value } else { opposite(value) };
    let mut standings: Vec<_> = turns.iter().map(|it| for_x(it.mark(), it.before.value)).collect();
    standings.push(for_x(end.position.turn(), last.value));

    let mistakes = [Mark::X, Mark::O].map(|mark| mistakes(adviser, &turns, mark)).concat();
    let is_yours = |turn: &&Turn| you.is_none_or(|you| you == turn.mark());
    let worst = mistakes.iter().filter(is_yours).max_by_key(|turn| turn.gravity());
    let was_careless = |mark| turns.iter().any(|turn| turn.mark() == mark && turn.is_careless());
    let mut careful = turns.iter().filter(is_yours).filter(|turn| !was_careless(turn.mark()));
    let praise =
        careful.find_map(|turn| is_only_move(adviser, turn).then(|| notes::praise(turn, you)));

    let mut notes: Vec<_> = mistakes.iter().map(|turn| notes::blame(turn, you)).collect();
    notes.extend(praise);
    notes.sort_by_key(|note| note.index);
    let main = worst.and_then(|turn| notes.iter().position(|it| it.index == turn.start.game.len()));
    Review { headline: headline(worst, you.is_some()), standings, notes, main }
}

/// The gravest moves of `mark` that still look like mistakes after a closer look.
fn mistakes(adviser: &mut Adviser, turns: &[Turn], mark: Mark) -> Vec<Turn> {
    let mut suspects: Vec<_> =
        turns.iter().filter(|it| it.mark() == mark && it.is_mistake()).collect();
    suspects.sort_by_key(|turn| Reverse(turn.gravity()));
    let look_closer = |turn: &Turn| {
        let after = adviser.outlook(&turn.start.position.after(turn.square), CLOSER_LOOK);
        Turn { after, before: adviser.outlook(&turn.start.position, CLOSER_LOOK), ..turn.clone() }
    };
    suspects.into_iter().take(MOST_SUSPECTS).map(look_closer).filter(Turn::is_mistake).collect()
}

/// Whether the move is proved to win, or to draw, and each of two or more others to do worse.
/// A win on the spot is too plain to praise.
fn is_only_move(adviser: &mut Adviser, turn: &Turn) -> bool {
    let position = &turn.start.position;
    let is_proved = |value| matches!(value, Value::Win(_) | Value::Draw | Value::Loss(_));
    if !matches!(turn.kept(), Value::Win(_) | Value::Draw) || can_finish(position) {
        return false;
    }
    let mut others = adviser.weigh(position, FIRST_LOOK).each;
    others.retain(|entry| entry.0 != flat(turn.square));
    others.len() > 1
        && others.iter().all(|&(_, it)| is_proved(it) && share(it) < share(turn.kept()))
}

fn headline(worst: Option<&Turn>, is_you: bool) -> Msg {
    let either = |you: Msg, anyone: Msg| if is_you { you } else { anyone };
    let Some(turn) = worst else {
        return either(say::ultimate_review_clean_you(), say::ultimate_review_clean());
    };
    let (mark, other) = (turn.mark(), turn.mark().other());
    match (turn.before.value, turn.kept()) {
        _ if turn.misses_win() => {
            either(common::review_missed_win_you(), common::review_missed_win(mark))
        }
        (Value::Win(_) | Value::Draw, Value::Loss(_)) => {
            either(common::review_allowed_win_you(other), common::review_allowed_win(mark, other))
        }
        (Value::Win(_), Value::Draw) => {
            either(common::review_slipped_you(), common::review_slipped(mark))
        }
        _ => either(say::ultimate_review_doubt_you(), say::ultimate_review_doubt(mark)),
    }
}
