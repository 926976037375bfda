//! Studying the game in play.

use super::Done;
use crate::games::Outcome;
use crate::protocol::{Film, Scene};
use crate::store::records::Source;
use crate::store::{Activity, Attempt, MoveList, PuzzleRun, Slot, State, Study, say};

impl State {
    pub(super) fn start_study(&mut self, seeks_note: bool) {
        let mut moves = self.current_game().moves.clone();
        // A second try goes back to the move that it was a try at.
        if let Some(attempt) = self.activity().attempt().filter(|_| self.activity().is_retry()) {
            moves.jump(attempt.puzzle.start.len() + 1);
        }
        let shows_values = self.current_game().outcome().is_none();
        self.begin(Activity::Study(Study { moves, shows_values, seeks_note }));
    }

    /// Turns to the review's main note, if the study is waiting for that.
    pub(super) fn seek_main_note(&mut self) {
        let Some(review) = self.review() else { return };
        let main = review.main.and_then(|main| review.notes.get(main)).map(|note| note.index + 1);
        if let Activity::Study(study @ Study { seeks_note: true, .. }) =
            self.sessions.activity_mut()
        {
            study.jump(main.unwrap_or(study.moves.shown));
        }
    }

    /// Turns to the review's next note. The values make way, as they are about the move after it.
    pub(super) fn show_key_move(&mut self) -> Done {
        let count = self.key_move().ok_or_else(say::no_key_move)?;
        let moves = MoveList::new(self.current_game().moves.game.clone(), count);
        self.begin(Activity::Study(Study { moves, shows_values: false, seeks_note: false }));
        Ok(())
    }

    pub(super) fn rejoin(&mut self) {
        self.stop_film();
        let game = self.current_game().moves.game.clone();
        if let Activity::Study(study) = self.sessions.activity_mut() {
            study.rejoin(&game);
        }
    }

    pub(super) fn show_me(&mut self) {
        match self.activity() {
            Activity::Lesson(run) => self.restart_lesson(run.lesson),
            _ => self.play_film(self.note().map(|note| note.film.clone()).unwrap_or_default()),
        }
    }

    pub(super) fn show_best_line(&mut self) -> Done {
        self.stop_film();
        let moves = self.values().map(|values| values.best_line.clone()).unwrap_or_default();
        let (mut game, mut film) = (self.session().game(), Film::new());
        for square in moves {
            let says =
                if film.is_empty() { vec![say::best_move(game.turn(), square)] } else { vec![] };
            if game.play(square).is_ok() {
                film.push(Scene { game: game.clone(), says, ..Scene::default() });
            }
        }
        film.last_mut().ok_or_else(say::coach_thinking)?.says.push(
            match game.position().outcome() {
                Some(Outcome::Won(mark)) => say::line_won(mark),
                Some(Outcome::Draw) => say::line_drawn(),
                None => say::line_unproved(),
            },
        );
        self.play_film(film);
        Ok(())
    }

    pub(super) fn retry(&mut self) {
        if let Some(puzzle) = self.note().and_then(|note| note.retry.clone()) {
            let slot = Slot::Ready(Attempt::new(puzzle));
            self.begin(Activity::Puzzle(PuzzleRun { id: 0, source: Source::Retry, slot }));
        }
    }
}
