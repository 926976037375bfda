//! Turns a judged move into a note: its picture, its film and a second try.

use super::Turn;
use crate::coach::say as common;
use crate::coach::ultimate::adviser::share;
use crate::coach::ultimate::puzzles::retry;
use crate::coach::ultimate::say;
use crate::coach::ultimate::stage::Picture;
use crate::coach::ultimate::tactics::{big_runs, captures, finishers, runs};
use crate::games::{Mark, flat};
use crate::protocol::{Lesson, Msg, Note, Pointer, Value};
use crate::ultimate::Square;

/// How many moves a film shows of a line that is not proved to win.
const GUESSED_MOVES: usize = 4;

pub fn blame(turn: &Turn, you: Option<Mark>) -> Note {
    let Turn { start, square, before, after } = turn;
    let line = match finishers(&start.position).first() {
        Some(&win) => vec![win],
        None => shown(&before.line, before.value).to_vec(),
    };
    let (stage, better) = (start.after(*square), line[0]);
    let picture =
        stage.picture().point(Pointer::Mistake, [*square]).point(Pointer::Better, [better]);
    let scene = harm(picture, turn, better, you).say([what_was_better(turn, better)]).done();

    let mut film = vec![scene.clone()];
    // A win that was there to take says more than what came instead.
    let shows_win = matches!(before.value, Value::Win(_)) && !matches!(after.value, Value::Win(_));
    if turn.misses_win() || shows_win || after.line.is_empty() {
        let rewound = start.picture().point(Pointer::Better, [better]);
        film.push(rewound.say([common::review_instead(flat(better))]).done());
        film.extend(start.play_out(&line, you));
    } else {
        film.extend(stage.play_out(shown(&after.line, after.value), you));
    }
    let lesson = turn.is_careless().then_some(Lesson::Ultimate);
    Note {
        index: start.game.len(),
        is_praise: false,
        scene,
        film,
        retry: retry(start, *square),
        lesson,
    }
}

/// The note on the only move that won, or the only one that drew.
pub fn praise(turn: &Turn, you: Option<Mark>) -> Note {
    let (stage, square) = (turn.start.after(turn.square), flat(turn.square));
    let (words, sequel) = match turn.kept() {
        Value::Win(_) => (common::review_best_win(square), &turn.after.line[..]),
        _ => (common::review_best_save(square), &[][..]),
    };
    let scene = stage.picture().point(Pointer::Better, [turn.square]).say([words]).done();
    let film = [vec![scene.clone()], stage.play_out(sequel, you)].concat();
    Note { index: turn.start.game.len(), is_praise: true, scene, film, retry: None, lesson: None }
}

fn shown(line: &[Square], value: Value) -> &[Square] {
    if let Value::Win(_) = value { line } else { &line[..line.len().min(GUESSED_MOVES)] }
}

/// Shows and says what the move did wrong.
fn harm(picture: Picture, turn: &Turn, better: Square, you: Option<Mark>) -> Picture {
    let (square, other) = (flat(turn.square), turn.mark().other());
    let after = turn.start.position.after(turn.square);
    match (turn.before.value, turn.kept(), turn.after.line.first()) {
        _ if turn.misses_win() => (picture.draw(big_runs(&turn.start.position, better)))
            .say([common::review_move_missed_win(square)]),
        (_, Value::Loss(_), Some(&reply)) => {
            picture.point(Pointer::Threat, [reply]).say([match you == Some(other) {
                true => common::review_move_allowed_win_you(square, flat(reply)),
                false => common::review_move_allowed_win(square, other, flat(reply)),
            }])
        }
        (Value::Win(_), Value::Draw, _) => picture.say([common::review_move_slipped(square)]),
        (.., Some(&reply)) if captures(&after, reply) => {
            (picture.point(Pointer::Threat, [reply]).draw(runs(&after, reply, other, 2)))
                .say([say::ultimate_move_gave_board(square, other, flat(reply))])
        }
        (.., Some(_)) if after.forced_board().is_none() => {
            picture.say([say::ultimate_move_gave_choice(square, other)])
        }
        _ => picture.say([say::ultimate_move_doubt(square)]),
    }
}

fn what_was_better(turn: &Turn, better: Square) -> Msg {
    match turn.before.value {
        _ if turn.misses_win() => common::review_better_wins(flat(better)),
        Value::Win(_) => common::review_better_leads(flat(better)),
        Value::Draw => common::review_better_draws(flat(better)),
        had => say::ultimate_better(flat(better), share(had).into(), share(turn.kept()).into()),
    }
}
