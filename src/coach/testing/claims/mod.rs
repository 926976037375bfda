//! What each of the coach's sentences claims, as a reader would take it, held against the
//! [`Oracle`].
//!
//! Each file has the rules for one source of sentences. A sentence with no rule fails.
//!
//! In an open position the plain searches see only a few moves ahead. So a longer win, or a save
//! that holds for good, passes unconfirmed here, and rests on the engine's own proof.

mod gomoku;
mod hints;
mod lessons;
mod puzzles;
mod reviews;

use std::collections::BTreeSet;

pub use self::gomoku::{threat_made, wins_by_fours};
use super::{Oracle, assert_scene_is_sound, is_about, key, named_squares};
use crate::games::{Game, Line, Mark, Square};
use crate::protocol::{Animation, Arg, Hint, Msg, Note, Puzzle, Review, Scene};

/// What the reader of a sentence has before them.
#[derive(Clone, Debug, Default)]
pub struct Context {
    /// The moves on the board.
    pub shown: Game,
    pub lines: Vec<Line>,
    /// The game up to and including the move that the sentence is about, if it is about one.
    pub subject: Option<Game>,
    /// The side that is addressed as "you".
    pub you: Option<Mark>,
    pub puzzle: Option<Puzzle>,
}

/// One sentence, and the facts that its rule needs most often.
struct Claim<'a> {
    said: &'a Msg,
    context: &'a Context,
    /// The game before the move that is spoken of, and after it. With no such move, both are the
    /// game on the board.
    before: Game,
    after: &'a Game,
    /// The side that makes that move, and its opponent.
    me: Mark,
    other: Mark,
}

impl Claim<'_> {
    /// The move that is spoken of.
    fn played(&self) -> Square {
        self.after.last_move().expect("the sentence is about a move")
    }

    /// The one square that the sentence names.
    fn square(&self) -> Square {
        named_squares(self.said)[0]
    }

    /// Whether every square that the sentence names is in `squares`.
    fn names_only(&self, squares: &BTreeSet<Square>) -> bool {
        !squares.is_empty() && named_squares(self.said).iter().all(|it| squares.contains(it))
    }

    /// In a puzzle that is to be won: how many more moves the player has, after the one spoken of.
    fn moves_left(&self) -> usize {
        let puzzle = self.context.puzzle.as_ref().expect("it is said in a puzzle");
        let made = (self.after.len() - puzzle.start.len()).div_ceil(2);
        puzzle.aim.after(made).moves_to_win().unwrap_or(0).into()
    }

    fn number(&self, name: &str) -> usize {
        self.said.arg(name).map(Arg::numbers).expect("it has that placeholder")[0]
    }

    fn has_side(&self, name: &str, side: Mark) -> bool {
        self.said.arg(name) == Some(&Arg::Side(side))
    }

    /// Whether the sentence is about `side`, as "you" or by name.
    fn is_about(&self, side: Mark) -> bool {
        let is_named = self.context.you == Some(side) || self.has_side("mark", side);
        is_named && is_about(self.said, side, self.context.you)
    }
}

/// Checks sentences, and remembers the keys of those that it has found to be true.
#[derive(Default)]
pub struct Checker {
    pub oracle: Oracle,
    pub confirmed: BTreeSet<String>,
}

impl Checker {
    /// Panics if the sentence is false. One that is beyond the oracle's reach passes unconfirmed.
    pub fn sentence(&mut self, said: &Msg, context: &Context) {
        let after = context.subject.as_ref().unwrap_or(&context.shown);
        let before = after.truncated(after.len() - usize::from(context.subject.is_some()));
        let (me, other) = (before.turn(), before.turn().other());
        let claim = Claim { said, context, before, after, me, other };
        let name = key(said).trim_end_matches("_you");
        let rule = match name.split_once('_').map_or(name, |(source, _)| source) {
            "gomoku" => gomoku::is_true,
            "lesson" => lessons::is_true,
            "puzzle" => puzzles::is_true,
            "review" => reviews::is_true,
            _ => hints::is_true,
        };
        // `review_always` is about no move, and its own rule says who the other side is.
        let has_wrong_side = name != "review_always"
            && said.arg("other").is_some()
            && !claim.has_side("other", other);
        let verdict =
            if has_wrong_side { Some(false) } else { rule(name, &claim, &mut self.oracle) };
        assert_ne!(verdict, Some(false), "{said:?} is false in {context:?}");
        if verdict.is_some() {
            self.confirmed.insert(name.to_owned());
        }
    }

    /// Checks a scene. `context` says which move it is about, and to whom it speaks.
    pub fn scene(&mut self, scene: &Scene, context: &Context) {
        assert_scene_is_sound(scene);
        let context =
            Context { shown: scene.game.clone(), lines: scene.lines.clone(), ..context.clone() };
        scene.says.iter().for_each(|said| self.sentence(said, &context));
    }

    pub fn hint(&mut self, Hint { idea, answer, .. }: &Hint) {
        let (shown, lines) = (answer.game.clone(), answer.lines.clone());
        let (subject, you) = (Some(shown.after(answer.pointers[0].0)), Some(shown.turn()));
        let context = Context { shown, lines, subject, you, puzzle: None };
        assert!(named_squares(idea).is_empty(), "{idea:?} gives the square away");
        self.sentence(idea, &context);
        self.scene(answer, &context);
    }

    /// Checks the coach's answer to the move that ends `tried`, or its solution that starts so.
    pub fn answer(&mut self, puzzle: &Puzzle, tried: &Game, animation: &Animation) {
        let context = Context {
            subject: Some(tried.clone()),
            you: Some(puzzle.player()),
            puzzle: Some(puzzle.clone()),
            ..Context::default()
        };
        animation.iter().for_each(|scene| self.scene(scene, &context));
    }

    pub fn note(&mut self, note: &Note, you: Option<Mark>) {
        let context = Context { subject: Some(note.scene.game.clone()), you, ..Context::default() };
        assert_eq!(note.animation[0], note.scene);
        note.animation.iter().for_each(|scene| self.scene(scene, &context));
    }

    pub fn review(&mut self, game: &Game, you: Option<Mark>, review: &Review) {
        let subject = review.main.map(|main| review.notes[main].scene.game.clone());
        self.sentence(
            &review.headline,
            &Context { shown: game.clone(), subject, you, ..Context::default() },
        );
        review.notes.iter().for_each(|note| self.note(note, you));
    }
}
