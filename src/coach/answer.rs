//! Hands each request to the part of the coach that answers it.

use super::sight::line_position;
use super::ultimate::{self, Adviser, Stage};
use super::{hint, lessons, puzzles, review, say, values};
use crate::games::{Game, Kind, Mark};
use crate::protocol::{Answer, Lesson, Msg, Order, Puzzle, Request};
use crate::ultimate::PAGE_BUDGET;

/// Answers the page's requests.
pub struct Coach {
    /// The time in milliseconds. The line boards count positions instead.
    clock: fn() -> f64,
    /// Ultimate's engine, whose memory is taken only once it is needed.
    adviser: Option<Adviser>,
}

impl Coach {
    pub const fn new(clock: fn() -> f64) -> Self {
        Self { clock, adviser: None }
    }

    /// The answer that `request` names, or `None` if it has paused, and goes on when asked again.
    /// `seed` picks among the computer's moves, and `progress` hears any partial answers.
    pub fn work(
        &mut self,
        request: &Request,
        seed: u32,
        progress: &mut dyn FnMut(Answer),
    ) -> Option<Answer> {
        let no_move = || Answer::Refusal(say::no_move());
        let progress = &mut |so_far| progress(Answer::Values(so_far));
        Some(match request {
            Request::Reply(game, level) => match Stage::of(game) {
                Some(stage) => self.adviser().reply(&stage, *level, seed),
                None => line_position(game).and_then(|it| level.choose(&it, seed.into())),
            }
            .map_or_else(no_move, Answer::Move),
            Request::Hint(game, puzzle) => match (Stage::of(game), puzzle) {
                (Some(stage), _) => (puzzle.as_ref())
                    .and_then(|puzzle| ultimate::puzzle_hint(puzzle, &stage))
                    .or_else(|| ultimate::hint(self.adviser(), &stage))
                    .map_or_else(no_move, Answer::Hint),
                (None, Some(puzzle)) => Answer::Hint(puzzles::hint(puzzle, game)),
                (None, None) => Answer::Hint(hint::hint(game)),
            },
            Request::Values(game) => Answer::Values(match Stage::of(game) {
                Some(stage) => self.adviser().values(&stage, progress)?,
                None => values::values(game, progress),
            }),
            Request::Review(game, you) => Answer::Review(match Stage::of(game) {
                Some(stage) => ultimate::review(self.adviser(), &stage, *you),
                None => review::review(game, *you),
            }),
            Request::Make(order) => puzzle_or_refusal(make(order)),
            Request::Check(puzzle) => puzzle_or_refusal(match Stage::of(&puzzle.start) {
                Some(start) => ultimate::check(puzzle, &start),
                None => puzzles::check(puzzle),
            }),
            Request::Judge(puzzle, game) => Answer::Judgement(match Stage::of(game) {
                Some(stage) => ultimate::judge(puzzle, &stage),
                None => puzzles::judge(puzzle, game),
            }),
            Request::Solution(puzzle) => Answer::Film(match Stage::of(&puzzle.start) {
                Some(start) => ultimate::solution(puzzle, &start),
                None => puzzles::solution(puzzle),
            }),
            Request::Lesson(Lesson::Ultimate) => Answer::Course(ultimate::lesson()),
            Request::Lesson(lesson) => Answer::Course(lessons::lesson(*lesson)),
        })
    }

    /// Works until there is an answer.
    #[cfg(test)]
    pub fn answer(&mut self, request: &Request, seed: u32) -> Answer {
        std::iter::repeat_with(|| self.work(request, seed, &mut drop)).flatten().next().unwrap()
    }

    fn adviser(&mut self) -> &mut Adviser {
        self.adviser.get_or_insert_with(|| Adviser::new(PAGE_BUDGET, self.clock))
    }
}

fn make(order: &Order) -> Result<Puzzle, Msg> {
    match *order {
        Order::Ladder { step, theme, kind: Some(Kind::Ultimate), seed } => {
            ultimate::make(step, theme, seed)
        }
        Order::Own { ref games, ref done } => {
            // The games keep their order, and each run of those on line boards shares a solver.
            let are_lines = |a: &(Game, Mark), b: &(Game, Mark)| {
                a.0.kind() != Kind::Ultimate && b.0.kind() != Kind::Ultimate
            };
            let search = |run: &[(Game, Mark)]| match Stage::of(&run[0].0) {
                Some(stage) => ultimate::first_mistake(&stage, run[0].1, done),
                None => puzzles::make(&Order::Own { games: run.to_vec(), done: done.clone() }).ok(),
            };
            games.chunk_by(are_lines).find_map(search).ok_or_else(puzzles::say::puzzle_no_mistakes)
        }
        _ => puzzles::make(order),
    }
}

fn puzzle_or_refusal(result: Result<Puzzle, Msg>) -> Answer {
    result.map_or_else(Answer::Refusal, Answer::Puzzle)
}
