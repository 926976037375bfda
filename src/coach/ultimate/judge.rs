//! Inside a puzzle or a lesson's step: the verdict on a move, a hint, and the whole solution.

use super::hint::{Reason, explain};
use super::proof::{Bar, Proof, Proved};
use super::stage::Picture;
use super::{Stage, say};
use crate::coach::puzzles::say as puzzle_say;
use crate::games::{Outcome, flat};
use crate::protocol::{Aim, Film, Hint, Judgement, Msg, Pointer, Progress, Puzzle, Value};
use crate::ultimate::{MOST_MOVES, OutOfBudget, Square};

/// A wrong move that loses within so many moves is played out to the end, whatever the aim.
const SIGHT: u8 = 4;

/// Judges the hero's move that ends the game.
pub fn judge(puzzle: &Puzzle, stage: &Stage) -> Judgement {
    let judgement = verdict(&mut Proof::new(Proof::SEQUEL), puzzle, stage);
    or_excuse(judgement).unwrap_or_else(|why| single(Progress::Failed, stage.picture().say([why])))
}

/// Advice for the hero's next move, unless the aim is out of reach.
pub fn puzzle_hint(puzzle: &Puzzle, stage: &Stage) -> Option<Hint> {
    let (_, hint) = right_move(&mut Proof::new(Proof::SEQUEL), puzzle, stage).ok()??;
    Some(hint)
}

/// The puzzle solved from its `start`, against the defence that the judge would put up.
pub fn solution(puzzle: &Puzzle, start: &Stage) -> Film {
    let film = solve(&mut Proof::new(Proof::SEQUEL), puzzle, start);
    or_excuse(film).unwrap_or_else(|why| vec![start.picture().say([why]).done()])
}

fn or_excuse<T>(result: Proved<Option<T>>) -> Result<T, Msg> {
    result
        .map_err(|OutOfBudget| puzzle_say::puzzle_too_hard())?
        .ok_or_else(puzzle_say::puzzle_no_answer)
}

fn verdict(proof: &mut Proof, puzzle: &Puzzle, stage: &Stage) -> Proved<Option<Judgement>> {
    let Some((before, square)) = stage.undone() else { return Ok(None) };
    let Some(bar) = proof.bar(puzzle, &before.position)? else { return Ok(None) };
    if !proof.clears(&before.position, square, bar)? {
        let film = refutation(proof, &before, square, bar)?;
        return Ok(Some(Judgement { progress: Progress::Failed, film }));
    }
    let hero = puzzle.hero();
    if let (Aim::WinIn(_), Bar::WinIn(moves)) = (puzzle.aim, bar)
        && let Some(reply) = proof.best_move(&stage.position, hero)?
    {
        let words = puzzle_say::puzzle_go_on(hero.other(), flat(reply), usize::from(moves) - 1);
        return Ok(Some(single(Progress::Open, stage.after(reply).picture().say([words]))));
    }
    let right = stage.picture().point(Pointer::Better, [square]);
    let right = right.say([puzzle_say::puzzle_right(flat(square))]);
    Ok(Some(single(
        Progress::Solved,
        match reason(&before, square, bar) {
            Reason::Finishes => right.say([puzzle_say::puzzle_end_line()]),
            reason => reason.tell(right, &before.position, square),
        },
    )))
}

/// Shows why `wrong` misses the bar. The last scene stays, so it says why by itself.
fn refutation(proof: &mut Proof, before: &Stage, wrong: Square, bar: Bar) -> Proved<Film> {
    let stage = before.after(wrong);
    let (hero, other) = (before.position.turn(), stage.position.turn());
    let blame = |stage: &Stage| {
        stage
            .picture()
            .point(Pointer::Mistake, [wrong])
            .say([puzzle_say::puzzle_wrong(flat(wrong))])
    };
    let moves = match bar {
        Bar::Send(_) => {
            return Ok(vec![Reason::Sends.tell(blame(&stage), &before.position, wrong).done()]);
        }
        Bar::Capture => return Ok(vec![blame(&stage).say([say::ultimate_miss_capture()]).done()]),
        Bar::WinIn(moves) if !proof.wins(&stage.position, other, SIGHT)? => {
            let spoiler = proof.first(&stage.position, (hero, moves.saturating_sub(1)), false)?;
            Vec::from_iter(spoiler)
        }
        Bar::WinIn(_) | Bar::Safe => proof.best_play(stage.position, other)?,
    };
    let Some((&last, earlier)) = moves.split_last() else {
        return Ok(vec![blame(&stage).say([puzzle_say::puzzle_miss_draw()]).done()]);
    };
    let end = moves.iter().fold(stage.clone(), |stage, &square| stage.after(square));
    let why = match end.position.outcome() {
        Some(Outcome::Won(_)) => vec![puzzle_say::puzzle_miss_wins(other, flat(last))],
        _ if bar == Bar::WinIn(MOST_MOVES) => {
            vec![
                puzzle_say::puzzle_miss_answers(other, flat(last)),
                puzzle_say::puzzle_miss_no_win(other),
            ]
        }
        _ => vec![puzzle_say::puzzle_miss_answers(other, flat(last)), say::ultimate_miss_late()],
    };
    let mut film =
        vec![blame(&stage).warn(&stage.position).say([puzzle_say::puzzle_watch()]).done()];
    film.extend(stage.play_out(earlier, Some(hero)));
    film.push(blame(&end).say(why).done());
    Ok(film)
}

fn solve(proof: &mut Proof, puzzle: &Puzzle, start: &Stage) -> Proved<Option<Film>> {
    let Some((key, hint)) = right_move(proof, puzzle, start)? else { return Ok(None) };
    let (hero, mut film) = (puzzle.hero(), vec![hint.answer]);
    let sequel = match puzzle.aim {
        Aim::WinIn(_) => proof.best_play(start.position.after(key), hero)?,
        _ => Vec::new(),
    };
    if sequel.is_empty() {
        film.extend(verdict(proof, puzzle, &start.after(key))?.into_iter().flat_map(|it| it.film));
        return Ok(Some(film));
    }
    film.extend(start.play_out(&[vec![key], sequel].concat(), Some(hero)));
    if let Some(end) = film.last_mut() {
        // The last scene stays, so it must tell the answer to someone who missed the rest.
        end.says = vec![puzzle_say::puzzle_key_move(flat(key)), puzzle_say::puzzle_end_line()];
        end.pointers.push((flat(key), Pointer::Better));
    }
    Ok(Some(film))
}

/// A move that meets the aim, the fastest if that is to win, with its hint.
fn right_move(proof: &mut Proof, puzzle: &Puzzle, stage: &Stage) -> Proved<Option<(Square, Hint)>> {
    let (position, me) = (&stage.position, stage.position.turn());
    let Some(bar) = proof.bar(puzzle, position)? else { return Ok(None) };
    let (square, value) = match bar {
        Bar::WinIn(moves) => match proof.distance(position, me, moves)? {
            Some(fewest) => (proof.best_move(position, me)?, Value::Win(Some(fewest))),
            None => return Ok(None),
        },
        Bar::Safe => (proof.first(position, (me.other(), MOST_MOVES), false)?, Value::Draw),
        Bar::Send(_) | Bar::Capture => (proof.answers(position, bar)?.pop(), Value::Unknown),
    };
    Ok(square.map(|square| (square, explain(stage, square, reason(stage, square, bar), value))))
}

fn reason(before: &Stage, square: Square, bar: Bar) -> Reason {
    match bar {
        Bar::Send(_) => Reason::Sends,
        _ => Reason::of(&before.position, square),
    }
}

fn single(progress: Progress, picture: Picture) -> Judgement {
    Judgement { progress, film: vec![picture.done()] }
}
