//! The animation that shows why a wrong move is wrong.

use super::judge::{destination, ends_by_fork};
use super::proof::{Proved, Prover};
use super::say;
use crate::coach::animation::play_out;
use crate::coach::gain::with_gain;
use crate::coach::scene_builder::{Audience, SceneBuilder};
use crate::coach::values::best_play;
use crate::games::{Aim, Effort, Game, Outcome, Position, Square, Value};
use crate::protocol::{Animation, Msg, Pointer};

/// Plays out what follows the move `wrong`, which is played after `start` and misses the aim.
///
/// The last scene stays on screen, so it must explain the mistake without the earlier ones.
pub fn refutation(prover: &mut Prover, start: &Game, wrong: Square, aim: Aim) -> Proved<Animation> {
    let game = start.after(wrong);
    let (position, other, audience) = (game.position(), game.turn(), Audience(Some(start.turn())));
    let marked = |game: &Game| SceneBuilder::of(game).point(Pointer::Mistake, wrong);
    let blame = |game: &Game| marked(game).say(say::puzzle_wrong(wrong));
    let at_once = match (aim, position.outcome()) {
        (Aim::Send(_), _) => Some(destination(&position)),
        (Aim::Capture, _) => Some(say::ultimate_miss_capture()),
        (_, Some(Outcome::Draw)) => Some(say::puzzle_miss_draw()),
        (_, Some(Outcome::Won(_))) => Some(say::puzzle_miss_line()),
        (Aim::Chain(_), None) if position.blocks().is_empty() => Some(say::gomoku_miss_four(other)),
        (_, None) => None,
    };
    if let Some(why) = at_once {
        return Ok(vec![blame(&game).say(why).build()]);
    }

    // The proof looked only as far as the puzzle's move limit. Search again to find who wins.
    let outlook = position.appraise(prover.engines, Effort::Repeatable);
    let mut animation = vec![blame(&game).warn(other, audience).say(say::puzzle_watch()).build()];
    let (reply, why) = match (outlook.value, aim) {
        (_, Aim::Chain(_)) if position.threats(other).squares.is_empty() => {
            (position.blocks().first().copied(), say::gomoku_miss_chain())
        }
        (Value::Win(_), _) | (_, Aim::Save | Aim::Stop(_) | Aim::Hold) => {
            let proved = if outlook.value.is_win() { outlook.best_line } else { Vec::new() };
            let moves = best_play(prover.engines, position, proved, Effort::Full);
            animation.extend(play_out(&game, &moves, audience));
            let end = animation.pop().map_or(game, |scene| scene.game);
            animation
                .iter_mut()
                .skip(1)
                .for_each(|it| it.pointers.insert(0, (wrong, Pointer::Mistake)));
            animation.push(blame(&end).say(defeat(&end, start)).build());
            return Ok(animation);
        }
        (value, Aim::WinIn(moves)) if value != Value::Draw => {
            let spoilers = prover.defences(&position, moves.saturating_sub(1))?;
            let why = if value.is_loss() { say::puzzle_miss_late } else { say::puzzle_miss_unsure };
            (position.analyst().easiest_to_explain(&spoilers, &outlook.values), why())
        }
        (value, _) => {
            let had = start.position().appraise(prover.engines, Effort::Repeatable).value;
            if aim == Aim::Best && !(had.is_win() && value == Value::Draw) {
                let builder = marked(&game).say(say::puzzle_looks_wrong(wrong));
                let (builder, _) = with_gain(builder, prover.engines, position, audience);
                return Ok(vec![builder.build()]);
            }
            (outlook.best_move(), say::puzzle_miss_no_win(other))
        }
    };
    let reply = reply.ok_or_else(say::puzzle_no_answer)?;
    animation.push(escape(blame(&game.after(reply)), start, &position, reply).say(why).build());
    Ok(animation)
}

/// Adds to the scene the defender's `reply`, which stops the win or makes it too slow.
fn escape(builder: SceneBuilder, start: &Game, position: &Position, reply: Square) -> SceneBuilder {
    let mut blocked = position.threats(start.turn()).lines;
    blocked.retain(|line| line.holds(start.kind(), reply));
    match position.blocks().contains(&reply) {
        true => builder.draw(blocked).say(say::puzzle_miss_blocks(position.turn(), reply)),
        false => builder.say(say::puzzle_miss_answers(position.turn(), reply)),
    }
}

/// A sentence on how the player, who is to move after `start`, has lost by `end`. Returns `None` if
/// they have not lost.
fn defeat(end: &Game, start: &Game) -> Option<Msg> {
    let (other, last) = (start.turn().other(), end.last_move()?);
    end.position().is_won_by(other).then(|| match end.turn() == other {
        true => say::puzzle_miss_cornered(last),
        false if end.len() > start.len() + 2 && ends_by_fork(end) => {
            say::puzzle_miss_fork(other, last)
        }
        false => say::puzzle_miss_wins(other, last),
    })
}
