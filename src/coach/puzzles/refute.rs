//! The film that shows why a wrong move is wrong.

use super::proof::{Bar, Prover, a_ply_earlier};
use super::say;
use crate::coach::reason::{plainest_move, plainest_of};
use crate::coach::replay::{play_out, with_threats};
use crate::coach::sight::{Sketch, extended, line_position};
use crate::coach::tactics::through;
use crate::coach::values::best_play;
use crate::engine::{Analysis, Verdict};
use crate::games::Game;
use crate::protocol::{Film, Pointer, Scene};
use crate::rules::{Outcome, Position, Square};

/// Plays out what follows the wrong move that ends `game`, which then stands at `position`.
/// The `replies` prove that the move misses the `bar`.
///
/// The last scene stays, so it says why by itself.
pub fn refutation(
    game: &Game,
    position: &Position,
    bar: Bar,
    replies: &Analysis,
    prover: &mut Prover,
) -> Option<Film> {
    let (wrong, other) = (game.last_move()?, position.turn());
    let blame =
        |game: &Game| Sketch::of(game).point(Pointer::Mistake, wrong).say(say::puzzle_wrong(wrong));
    if let Some(outcome) = position.outcome() {
        let why = match outcome {
            Outcome::Draw => say::puzzle_miss_draw(),
            Outcome::Won(_) => say::puzzle_miss_line(),
        };
        return Some(vec![blame(game).draw(position.completed_lines()).say(why).done()]);
    }
    let hero = Some(other.other());
    let opening = with_threats(blame(game), position, other, hero).say(say::puzzle_watch());

    // The proof may have stopped at the puzzle's deadline, but the player wants to know who wins.
    let outlook = prover.appraise(position);
    let mut film = vec![opening.done()];
    if let Verdict::Win(_) = outlook.value() {
        let moves = best_play(*position, &mut |later| prover.appraise(later));
        film.extend(play_out(game, &moves, hero).into_iter().map(|scene| marking(scene, wrong)));
        let end = film.pop()?.game;
        film.push(defeat(blame(&end), &end, moves.len())?);
    } else if outlook.value() == Verdict::Draw {
        let reply = plainest_move(position, &outlook)?;
        let sketch = escape(blame(&extended(game, reply)), position, reply);
        film.push(sketch.say(say::puzzle_miss_no_win(other)).done());
    } else {
        let spoilers = replies.moves_where(|reply| bar.is_missed(a_ply_earlier(reply)));
        let reply = plainest_of(position, &outlook, spoilers)?;
        let sketch = escape(blame(&extended(game, reply)), position, reply);
        film.push(sketch.say(say::puzzle_miss_late()).done());
    }
    Some(film)
}

fn marking(mut scene: Scene, wrong: Square) -> Scene {
    scene.pointers.insert(0, (wrong, Pointer::Mistake));
    scene
}

/// The reply after which the win is gone, or comes too late.
fn escape(sketch: Sketch, position: &Position, reply: Square) -> Sketch {
    let other = position.turn();
    let blocked = through(position.lines_missing(other.other(), 1), reply.into());
    if blocked.is_empty() || position.rules().is_misere() {
        sketch.say(say::puzzle_miss_answers(other, reply))
    } else {
        sketch.draw(blocked).say(say::puzzle_miss_blocks(other, reply))
    }
}

/// The `end` of a game that the hero lost, `plies` moves after the wrong one.
fn defeat(sketch: Sketch, end: &Game, plies: usize) -> Option<Scene> {
    let (position, last, mover) = (line_position(end)?, end.last_move()?, end.turn().other());
    let why = match plies {
        _ if position.rules().is_misere() => say::puzzle_miss_cornered(last),
        1 => say::puzzle_miss_wins(mover, last),
        // The hero blocks whatever it can, so it took two threats.
        _ => say::puzzle_miss_fork(mover, last),
    };
    Some(sketch.draw(position.completed_lines()).say(why).done())
}
