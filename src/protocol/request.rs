//! The work that the page can ask for, and what comes back.

use serde::{Deserialize, Serialize};

use super::{
    Animation, Course, Exercise, Hint, Judgement, Lesson, Msg, Puzzle, PuzzleSpec, Review, Values,
};
use crate::engine::Level;
use crate::games::{Game, Mark, Square};

/// Each names the [`Answer`] that it gets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// `Move`: the computer's, in an unfinished game.
    Reply(Game, Level),
    /// `Hint`: for an unfinished game. Inside a puzzle it is a move that meets the aim.
    Hint(Game, Option<Puzzle>),
    /// `Values`: of an unfinished game. Partial answers may come first.
    Values(Game),
    /// `Values`, with the best lines.
    Study(Game),
    /// `Values`, ever deeper, as partial answers. The last comes only when every move is proved.
    ThinkLonger(Game),
    /// `Review`: of a finished game, told to the player of this side, if there is just one.
    Review(Game, Option<Mark>),
    /// `Puzzle`, or `Refusal`.
    Make(PuzzleSpec),
    /// `Puzzle`, with its theme, if the claim of one from a link is true. Else `Refusal`.
    Check(Puzzle),
    /// `Judgement`: of the hero's move that ends this game.
    Judge(Puzzle, Game),
    /// `Animation`: the puzzle, solved from its start.
    Solution(Puzzle),
    /// `Course`.
    Lesson(Lesson),
    /// `Worksheet`: for this lesson, from this seed.
    Worksheet(Lesson, u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Move(Square),
    Hint(Hint),
    Values(Values),
    Review(Review),
    Puzzle(Puzzle),
    Judgement(Judgement),
    Animation(Animation),
    Course(Course),
    Worksheet(Vec<Exercise>),
    /// Why there is nothing to give.
    Refusal(Msg),
}

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// It has started.
    Ready,
    /// What is known so far. More will follow.
    Partial(Answer),
    /// It has stopped, in case something else is wanted. The same request makes it go on.
    Paused,
    Done(Answer),
}
