//! The study board: a game's review, variations for either side, and the coach's best lines.

mod editor;
mod lines;
mod saving;
mod selectors;

pub use editor::{Editor, EditorIntent};
pub use lines::Study;
pub use saving::{deleted_studies, studies};
pub use selectors::{BestLine, Branch, Grade};

use super::common::{Command, Common};
use super::game::GameState;
use super::report::Narrator;
use super::{Activity, Dialog, MoveList, say};
use crate::games::{Game, Outcome, Square};
use crate::protocol::{Animation, Msg, Scene};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyIntent {
    /// Study the game in play.
    Open,
    /// The same, and go to the move that its review's headline is about.
    Review,
    /// These three take a study's id.
    Resume(u32),
    Delete(u32),
    Undelete(u32),
    /// Show so many moves of the line with this index.
    GoTo {
        line: usize,
        count: usize,
    },
    /// Go to the next move that the review has a note on.
    NextNote,
    /// Play the animation of the note on the board.
    ShowMe,
    /// Try the move that the note is about again, as a puzzle.
    Retry,
    ShowBestLine,
    /// Add these moves as a variation, and show the first.
    FollowLine(Vec<Square>),
    /// Go back to the main line.
    Rejoin,
    DeleteVariation,
    /// Bring back the variation that was deleted last.
    UndeleteVariation,
    /// Start or stop searching deeper.
    ThinkLonger,
}

#[derive(Clone, Default)]
pub struct StudyState {
    /// The study on the board, or the last one that was.
    current: Study,
    /// The moves of the game in play when that study was opened, its result if it was resigned, and
    /// what its sides are called.
    game_in_play: Game,
    resignation: Option<Outcome>,
    narrator: Narrator,
    /// The study as it was last stored. One with no moves of its own is not stored.
    saved: Option<Study>,
    /// Whether the last change was to delete a variation.
    has_just_deleted: bool,
    /// Whether to go to the review's main note as soon as the review arrives.
    seeks_note: bool,
    is_thinking_longer: bool,
}

impl StudyState {
    pub fn reduce(
        &mut self,
        intent: StudyIntent,
        game: &GameState,
        common: &mut Common,
    ) -> Result<(), Msg> {
        match intent {
            StudyIntent::Open => self.open_game_in_play(game, common),
            StudyIntent::Review => {
                self.open_game_in_play(game, common);
                self.seeks_note = self.review_request().is_some();
            }
            StudyIntent::Resume(id) => {
                if let Some(study) = Study::stored(id, &common.records) {
                    self.open(study, game, common);
                }
            }
            StudyIntent::Delete(id) => self.delete(id, common),
            StudyIntent::Undelete(id) => {
                if let Some(study) = Study::deleted(id, &common.records) {
                    common.records.set_lines_deleted(id, study.lines(), false, common.now.seconds);
                }
            }
            StudyIntent::GoTo { line, count } => self.change().go_to(line, count),
            StudyIntent::NextNote => {
                let count = self.next_note(common).ok_or_else(say::no_key_move)?;
                self.change().go_to(0, count);
                // The values are about the move after the note's, and would hide the note.
                self.current.shows_values = false;
            }
            StudyIntent::ShowMe => {
                if let Some(animation) = self.note(common).map(|note| note.animation.clone()) {
                    common.emit(Command::Animate(animation));
                }
            }
            StudyIntent::Retry => {
                if let Some(puzzle) = self.note(common).and_then(|note| note.retry.clone()) {
                    common.emit(Command::Retry(puzzle));
                }
            }
            StudyIntent::ShowBestLine => common.emit(Command::Animate(self.best_line(common)?)),
            StudyIntent::FollowLine(moves) => self.follow_line(&moves)?,
            StudyIntent::Rejoin => self.change().rejoin(),
            StudyIntent::DeleteVariation => {
                self.change().delete_variation();
                self.has_just_deleted = true;
                common.notices.add(say::variation_deleted());
                common.emit(Command::CloseDialog(Dialog::Study));
            }
            StudyIntent::UndeleteVariation => {
                if let Some(line) = self.current.deleted_variation(&common.records) {
                    self.follow(line)?;
                }
                common.emit(Command::CloseDialog(Dialog::Study));
            }
            StudyIntent::ThinkLonger => self.is_thinking_longer = !self.is_thinking_longer(common),
        }
        Ok(())
    }

    /// Puts a study on the board, with any lines that are stored under its id.
    pub fn open(&mut self, mut study: Study, game: &GameState, common: &mut Common) {
        study.catch_up(&common.records);
        *self = Self {
            saved: Study::stored(study.id, &common.records),
            current: study,
            game_in_play: game.current().moves.game.clone(),
            resignation: game.current().resignation,
            narrator: game.narrator(),
            ..Self::default()
        };
        common.emit(Command::Show(Activity::Study));
    }

    /// Brings the study's records up to date, if it is worth keeping.
    pub fn save(&mut self, common: &mut Common) {
        let is_due = self.saved.as_ref().map_or(self.has_own_moves(), |it| *it != self.current);
        if is_due {
            let old_lines = self.saved.as_ref().map_or(&[][..], Study::lines);
            self.current.save(old_lines, &mut common.records, common.now.seconds);
            self.saved = Some(self.current.clone());
        }
    }

    fn delete(&self, id: u32, common: &mut Common) {
        let lines = common.records.study_lines(id).into_iter().filter(|line| !line.is_deleted());
        let games = Vec::from_iter(lines.map(|line| line.game.clone()));
        common.records.set_lines_deleted(id, &games, true, common.now.seconds);
        common.notices.add(say::study_deleted());
        if self.current.id == id {
            common.emit(Command::StudyDeleted);
        }
    }

    /// Studies a game from a link, from pasted text or from the editor.
    pub fn open_moves(
        &mut self,
        moves: Game,
        shows_values: bool,
        game: &GameState,
        common: &mut Common,
    ) {
        // The same game a second time is the same study.
        let known = studies(&common.records).into_iter().find(|it| *it.main_line() == moves);
        let id = known.map_or(common.now.seed, |study| study.id);
        self.open(Study::new(id, MoveList::whole(moves), shows_values), game, common);
        common.effects.focus_board.trigger(());
    }

    /// Studies the game in play, with any variations that were made on it before.
    pub fn open_game_in_play(&mut self, game: &GameState, common: &mut Common) {
        let own = game.current();
        let id = if own.is_begun() { own.id } else { common.now.seed };
        self.open(Study::new(id, own.moves.clone(), own.outcome().is_none()), game, common);
    }

    /// Opens the study that a second try from `start` belongs to, at the move that is tried again.
    pub fn open_before_retry(&mut self, start: &Game, game: &GameState, common: &mut Common) {
        match studies(&common.records).into_iter().find(|study| study.has_line(start)) {
            Some(study) if !game.current().moves.game.continues(start) => {
                self.open(study, game, common);
            }
            _ => self.open_game_in_play(game, common),
        }
        self.jump(start.len() + 1);
    }

    /// The study, for the player to move through. That ends any wait for the review's main note.
    const fn change(&mut self) -> &mut Study {
        (self.seeks_note, self.has_just_deleted) = (false, false);
        &mut self.current
    }

    pub fn jump(&mut self, count: usize) {
        self.change().moves.jump(count);
    }

    /// Shows the end of `game`, which becomes a variation if it is new.
    pub fn follow(&mut self, game: Game) -> Result<(), Msg> {
        if self.change().follow(game) { Ok(()) } else { Err(say::study_full(Study::MOST_LINES)) }
    }

    fn follow_line(&mut self, moves: &[Square]) -> Result<(), Msg> {
        let mut game = self.current.moves.on_board();
        let first = game.len() + 1;
        for &square in moves {
            game.play(square).map_err(|why| say::illegal(why, game.kind()))?;
        }
        self.follow(game)?;
        self.jump(first);
        Ok(())
    }

    pub const fn toggle_values(&mut self) {
        self.current.shows_values = !self.current.shows_values;
    }

    pub const fn stop_thinking(&mut self) {
        self.is_thinking_longer = false;
    }

    /// Goes to the review's main note, if the study was waiting for the review and it has come.
    /// Returns true if it did.
    pub fn apply_answer(&mut self, common: &Common) -> bool {
        let Some(review) = self.review(common).filter(|_| self.seeks_note) else { return false };
        let main = review.main.and_then(|main| review.notes.get(main));
        self.jump(main.map_or(self.current.moves.shown, |note| note.index + 1));
        true
    }

    /// An animation of best play from the position on the board.
    fn best_line(&self, common: &Common) -> Result<Animation, Msg> {
        let moves = self.values(common).and_then(|values| values.lines.first());
        let (mut game, mut animation) = (self.current.moves.on_board(), Animation::new());
        for &square in moves.into_iter().flatten() {
            let says =
                Vec::from_iter(animation.is_empty().then(|| say::best_move(game.turn(), square)));
            if game.play(square).is_ok() {
                animation.push(Scene { game: game.clone(), says, ..Scene::default() });
            }
        }
        let ending = match game.position().outcome() {
            Some(Outcome::Won(mark)) => say::line_won(mark),
            Some(Outcome::Draw) => say::line_drawn(),
            None => say::line_unproved(),
        };
        animation.last_mut().ok_or_else(say::coach_thinking)?.says.push(ending);
        Ok(animation)
    }
}
