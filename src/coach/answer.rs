//! Dispatches each request to the part of the coach that answers it.

use super::{hint, lessons, puzzles, review, say, values};
use crate::games::Engines;
use crate::protocol::{Answer, Request};

/// Answers the page's requests.
pub struct Coach {
    engines: Engines,
}

impl Coach {
    /// `clock` gives the time in milliseconds.
    pub fn new(clock: fn() -> f64) -> Self {
        Self { engines: Engines::new(clock) }
    }

    /// Works on `request`. Returns its answer, or `None` if the work has paused: call again with
    /// the same request to resume. `seed` randomises the computer's move, and `progress` receives
    /// any partial answers.
    pub fn work(
        &mut self,
        request: &Request,
        seed: u32,
        progress: &mut dyn FnMut(Answer),
    ) -> Option<Answer> {
        let engines = &mut self.engines;
        engines.forget_proofs();
        let report = &mut |so_far| progress(Answer::Values(so_far));
        let answer = match request {
            Request::Reply(game, _) if game.position().is_over() => Err(say::no_move()),
            Request::Reply(game, level) => {
                let square = game.position().analyst().reply(engines, *level, seed);
                square.map(Answer::Move).ok_or_else(say::no_move)
            }
            Request::Hint(game, puzzle) => (puzzle.as_ref())
                .and_then(|puzzle| puzzles::hint(engines, puzzle, game))
                .or_else(|| hint::hint(engines, game))
                .map(Answer::Hint)
                .ok_or_else(say::no_move),
            Request::Values(game) => Ok(Answer::Values(values::values(engines, game, report)?)),
            Request::Study(game) => Ok(Answer::Values(values::study(engines, game, report)?)),
            Request::ThinkLonger(game) => {
                Ok(Answer::Values(values::think_longer(engines, game, report)?))
            }
            &Request::Review { ref game, winner, you } => {
                let report = &mut |percent| progress(Answer::Progress(percent));
                Ok(Answer::Review(review::review(engines, game, winner, you, report)))
            }
            Request::Make(spec) => puzzles::make(engines, spec).map(Answer::Puzzle),
            Request::Check(puzzle) => puzzles::check(engines, puzzle).map(Answer::Puzzle),
            Request::Judge(puzzle, game) => {
                Ok(Answer::Judgement(puzzles::judge(engines, puzzle, game)))
            }
            Request::Solution(puzzle) => Ok(Answer::Animation(puzzles::solution(engines, puzzle))),
            Request::Lesson(lesson) => Ok(Answer::LessonContent(lessons::lesson(*lesson))),
            Request::Worksheet(lesson, seed) => {
                Ok(Answer::Worksheet(puzzles::worksheet(engines, *lesson, *seed)))
            }
            Request::Arrange(arrangement) => Ok(Answer::Arranged(arrangement.game())),
        };
        Some(answer.unwrap_or_else(Answer::Refusal))
    }

    /// A coach whose estimates visit `effort` positions for a reply.
    #[cfg(test)]
    pub fn with_effort(effort: u64, clock: fn() -> f64) -> Self {
        Self { engines: Engines::with_effort_and_clock(effort, clock) }
    }

    /// Works until there is an answer.
    #[cfg(test)]
    pub fn answer(&mut self, request: &Request, seed: u32) -> Answer {
        std::iter::repeat_with(|| self.work(request, seed, &mut drop)).flatten().next().unwrap()
    }
}
