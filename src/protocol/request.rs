//! The work that the page can ask for, and what comes back.

use serde::{Deserialize, Serialize};

use super::{
    Animation, Exercise, Hint, Judgement, Lesson, LessonContent, Msg, Puzzle, PuzzleSpec, Review,
    Values,
};
use crate::engine::Level;
use crate::games::{Arrangement, Game, Mark, Outcome, Square, Unreachable};

/// A job for the worker. Each variant's comment starts with the [`Answer`] variant that it gets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    /// `Move`: the computer's move in an unfinished game.
    Reply(Game, Level),
    /// `Hint`: for an unfinished game. In a puzzle, the hint is a move that meets the puzzle's aim.
    Hint(Game, Option<Puzzle>),
    /// `Values`: of an unfinished game. Partial answers may come first.
    Values(Game),
    /// `Values`, with the best lines.
    Study(Game),
    /// `Values`: a partial answer for each new search depth. The final answer comes only when every
    /// move is proved.
    ThinkLonger(Game),
    /// `Review`, after some partial answers of `Progress`. The moves of a resigned game do not show
    /// its `winner`. The review addresses the side `you` in the second person.
    Review { game: Game, winner: Option<Mark>, you: Option<Mark> },
    /// `Puzzle`, or `Refusal`.
    Make(PuzzleSpec),
    /// `Puzzle`, with its theme filled in, if this puzzle from a link is valid. Otherwise
    /// `Refusal`.
    Check(Puzzle),
    /// `Judgement`: of the player's attempt, which is the last move of this game.
    Judge(Puzzle, Game),
    /// `Animation`: the puzzle, solved from its start.
    Solution(Puzzle),
    /// `LessonContent`.
    Lesson(Lesson),
    /// `Worksheet`: for this lesson, from this seed.
    Worksheet(Lesson, u32),
    /// `Arranged`: a game that leads to these marks.
    Arrange(Arrangement),
}

impl Request {
    /// The request for a game's review, if it has moves and has ended on the board or by
    /// `resignation`.
    pub fn review_of(game: &Game, resignation: Option<Outcome>, you: Option<Mark>) -> Option<Self> {
        let winner = match game.position().outcome().or(resignation)? {
            Outcome::Won(mark) => Some(mark),
            Outcome::Draw => None,
        };
        (!game.played().is_empty()).then(|| Self::Review { game: game.clone(), winner, you })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Move(Square),
    Hint(Hint),
    Values(Values),
    Review(Review),
    /// How much of a review is done, in percent.
    Progress(u8),
    Puzzle(Puzzle),
    Judgement(Judgement),
    Animation(Animation),
    LessonContent(LessonContent),
    Worksheet(Vec<Exercise>),
    Arranged(Result<Game, Unreachable>),
    /// Why the request cannot be answered.
    Refusal(Msg),
}

/// A message from the worker.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Report {
    /// The worker has started.
    Ready,
    /// What is known so far. More will follow.
    Partial(Answer),
    /// The worker has paused so that it can receive a new request. Sending the same request again
    /// resumes the work.
    Paused,
    Done(Answer),
}
