//! The moves of the game or the study, with what the review makes of them.

use crate::games::{Game, Mark, Square};
use crate::protocol::{Lesson, Msg, Value};
use crate::store::{Activity, Opponent, State, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// From 1.
    pub number: usize,
    pub mark: Mark,
    pub square: Square,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Best,
    Mistake,
}

impl Move {
    pub fn name(self) -> Msg {
        let Self { number, mark, square, verdict } = self;
        match verdict {
            Some(Verdict::Best) => say::move_praised(number, mark, square),
            Some(Verdict::Mistake) => say::move_faulted(number, mark, square),
            None => say::move_plain(number, mark, square),
        }
    }
}

impl State {
    /// The moves that the player can jump to, including any that are undone.
    pub fn moves(&self) -> Vec<Move> {
        let list = match self.activity() {
            Activity::Play if self.current_game().setup.opponent != Opponent::Remote => {
                &self.current_game().moves
            }
            Activity::Study(study) => &study.moves,
            _ => return Vec::new(),
        };
        self.moves_of(&list.game, !self.has_branched()).collect()
    }

    /// Only the main line has a review.
    pub(super) fn moves_of(&self, game: &Game, is_main: bool) -> impl Iterator<Item = Move> {
        let notes = self.review().filter(|_| is_main).map_or(&[][..], |review| &review.notes);
        let describe = move |(index, &square): (usize, &Square)| {
            let note = notes.iter().find(|note| note.index == index);
            let verdict =
                note.map(|it| if it.is_praise { Verdict::Best } else { Verdict::Mistake });
            Move { number: index + 1, mark: Mark::to_move_after(index), square, verdict }
        };
        game.moves().iter().enumerate().skip(game.set_up()).map(describe)
    }

    /// How many of them are on the board.
    pub fn moves_shown(&self) -> usize {
        self.session().game().len()
    }

    /// The player's chances in percent, or else X's, at the start and after each move.
    /// It is empty if they never changed.
    pub fn chances(&self) -> Vec<u8> {
        let standings = self
            .review()
            .filter(|_| !self.has_branched())
            .map_or(&[][..], |review| &review.standings);
        let is_o = self.reviewed_side() == Some(Mark::O);
        let for_player = |&value: &Value| if is_o { value.opposite() } else { value }.share();
        let chances: Vec<u8> = standings.iter().map(for_player).collect();
        if chances.windows(2).all(|pair| pair[0] == pair[1]) { Vec::new() } else { chances }
    }

    /// How many moves lead to the review's next note, or after the last, to its first.
    pub fn key_move(&self) -> Option<usize> {
        let notes = &self.review()?.notes;
        let later = notes.iter().find(|note| note.index >= self.moves_shown());
        later.or(notes.first()).map(|note| note.index + 1)
    }

    /// The lesson that teaches what the move on the board missed.
    pub fn note_lesson(&self) -> Option<Lesson> {
        self.note()?.lesson
    }

    /// Whether the study has left its main line.
    pub(super) fn has_branched(&self) -> bool {
        self.activity().study().is_some_and(|study| !study.is_on_main_line())
    }
}
