//! The lesson that teaches the rules by playing, one rule to a step.

use super::say;
use crate::games::{Game, Kind, Mark};
use crate::protocol::{Aim, Course, Msg, Pointer, Puzzle, Scene, Step};

/// The moving picture: each move sends the other side on, to the board that is pointed at.
const PICTURE: [usize; 4] = [53, 37, 75, 59];

/// The moves that lead to a step, its aim, and its words for the player's side.
type Exercise = (&'static [usize], Aim, fn(Mark) -> Msg);

const STEPS: [Exercise; 6] = [
    (&[55], Aim::Send(1), |mark| say::lesson_do_send(mark, mark.other(), 1)),
    (&[55, 51, 19, 92], Aim::Send(6), |mark| say::lesson_do_send(mark, mark.other(), 6)),
    (&[51, 15, 52, 25], Aim::Capture, say::lesson_do_capture),
    (&[51, 15, 52, 25, 53, 31, 17, 71, 18, 85], Aim::Capture, say::lesson_do_choose),
    (&ONE_FROM_WINNING, Aim::WinIn(1), say::lesson_do_finish),
    (&ONE_FROM_LOSING, Aim::Save, |mark| say::lesson_do_escape(mark, mark.other())),
];

const ONE_FROM_WINNING: [usize; 31] = [
    63, 39, 91, 14, 47, 78, 85, 59, 92, 25, 51, 15, 57, 76, 62, 24, 48, 86, 61, 16, 54, 49, 93, 33,
    32, 26, 38, 88, 84, 44, 43,
];
const ONE_FROM_LOSING: [usize; 29] = [
    75, 58, 83, 37, 73, 39, 96, 63, 36, 67, 77, 65, 56, 38, 87, 43, 85, 51, 11, 14, 48, 46, 41, 15,
    57, 49, 94, 52, 21,
];

/// The picture and the steps. The tests play every one, so none is ever left out.
pub fn lesson() -> Course {
    let mut idea: Vec<Scene> = (1..=PICTURE.len()).filter_map(|n| scene(&PICTURE[..n])).collect();
    if let Some(first) = idea.first_mut() {
        first.says.push(say::lesson_ultimate());
    }
    let step = |(moves, aim, words): Exercise| {
        let start = game(moves)?;
        Some(Step { goal: words(start.turn()), puzzle: Puzzle { start, aim, theme: None } })
    };
    Course { idea, steps: STEPS.into_iter().filter_map(step).collect() }
}

fn scene(moves: &[usize]) -> Option<Scene> {
    let game = game(moves)?;
    let pointers =
        game.position().legal_moves().into_iter().map(|it| (it, Pointer::Hint)).collect();
    Some(Scene { game, pointers, ..Scene::default() })
}

fn game(numbers: &[usize]) -> Option<Game> {
    let moves: Option<Vec<_>> =
        numbers.iter().map(|&number| Kind::Ultimate.square(number)).collect();
    Game::replay(Kind::Ultimate, &moves?).ok()
}
