//! Looking into the game in play: its review, and any moves tried for either side.

use super::{Activity, Attempt, Line, Puzzling, Slot};
use crate::games::{Game, Square};
use crate::protocol::{Note, Scene};
use crate::store::records::Source;
use crate::store::reducer::Done;
use crate::store::{State, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    /// The game's own moves, until the player tries others.
    pub line: Line,
    pub shows_values: bool,
    /// Whether to turn to the review's main note as soon as there is one.
    pub seeks_note: bool,
}

impl Study {
    /// Goes on from `board`, which a film may have taken beyond the line.
    pub(super) fn adopt(&mut self, board: Game) {
        if self.line.game.continues(&board) {
            self.jump(board.len());
        } else {
            self.line = Line::whole(board);
        }
    }

    pub(super) fn play(&mut self, mut board: Game, square: Square) {
        if board.play(square).is_ok() {
            self.adopt(board);
        }
    }

    pub(super) fn jump(&mut self, count: usize) {
        self.line.jump(count);
        self.seeks_note = false;
    }
}

impl State {
    pub(in crate::store) fn study(&mut self, seeks_note: bool) {
        let mut line = self.desk.play.line.clone();
        // A second try goes back to the move that it was a try at.
        if let Some(attempt) =
            self.desk.activity.attempt().filter(|_| self.desk.activity.is_retry())
        {
            line.jump(attempt.puzzle.start.len() + 1);
        }
        let shows_values = self.desk.play.outcome().is_none();
        self.begin(Activity::Study(Study { line, shows_values, seeks_note }));
    }

    /// Turns to the main note once the review has come, and says if it did.
    pub(in crate::store) fn seek_note(&mut self) -> bool {
        let Some(review) = self.review() else { return false };
        let main = review.main.and_then(|main| review.notes.get(main)).map(|note| note.index + 1);
        match &mut self.desk.activity {
            Activity::Study(study) if study.seeks_note => {
                study.jump(main.unwrap_or(study.line.shown));
                true
            }
            _ => false,
        }
    }

    /// Whether the study has left the game's moves.
    pub(in crate::store) fn has_branched(&self) -> bool {
        matches!(&self.desk.activity, Activity::Study(it) if it.line.game != self.desk.play.line.game)
    }

    /// The review's note on the last move of the study's line.
    pub(in crate::store) fn note(&self) -> Option<&Note> {
        let Activity::Study(Study { line, .. }) = &self.desk.activity else { return None };
        let is_of_game = self.desk.play.line.game.continues(&line.on_board());
        self.review()?.notes.iter().find(|note| is_of_game && note.index + 1 == line.shown)
    }

    pub(in crate::store) fn rejoin(&mut self) {
        self.show(Vec::new());
        if let Activity::Study(study) = &mut self.desk.activity {
            let game = &self.desk.play.line.game;
            let shared =
                game.moves().iter().zip(study.line.game.moves()).take_while(|(a, b)| a == b);
            study.line = Line::new(game.clone(), shared.count());
        }
    }

    pub(in crate::store) fn show_me(&mut self) {
        match &self.desk.activity {
            Activity::Lesson(learning) => self.learn(learning.lesson),
            _ => self.show(self.note().map(|note| note.film.clone()).unwrap_or_default()),
        }
    }

    pub(in crate::store) fn show_best_line(&mut self) -> Done {
        self.show(Vec::new());
        let mut game = self.game();
        let moves = self.values().map(|values| values.best_line.clone()).unwrap_or_default();
        let mut film = Vec::new();
        for square in moves {
            let mark = game.turn();
            if game.play(square).is_ok() {
                let says =
                    if film.is_empty() { vec![say::best_move(mark, square)] } else { vec![] };
                film.push(Scene { game: game.clone(), says, ..Scene::default() });
            }
        }
        self.show(film);
        self.scene().map(drop).ok_or_else(say::coach_thinking)
    }

    pub(in crate::store) fn retry(&mut self) {
        if let Some(puzzle) = self.note().and_then(|note| note.retry.clone()) {
            let slot = Slot::Ready(Attempt::new(puzzle));
            self.begin(Activity::Puzzle(Puzzling { id: 0, source: Source::Retry, slot }));
        }
    }
}
