//! Studying a game: its review, its variations and the coach's lines.

use crate::games::{Game, Outcome, Square};
use crate::protocol::{Animation, Answer, Msg, Request, Scene};
use crate::records::Source;
use crate::store::{Activity, Attempt, MoveList, Page, Play, PuzzleRun, Slot, State, Study, say};

impl State {
    /// Studies the game in play, with any variations that were made on it before.
    pub(super) fn start_study(&mut self, seeks_note: bool) {
        let Play { id, moves, .. } = self.current_game().clone();
        let studies = self.session().studies();
        let earlier = studies.iter().find(|study| study.game_id == Some(id));
        let earlier = earlier.map(Study::lines).unwrap_or_default();
        let variations = earlier.iter().filter(|line| !moves.game.continues(line));

        let mut study = Study::new(moves.clone(), self.current_game().outcome().is_none());
        study.game_id = Some(id).filter(|_| self.current_game().is_begun());
        for line in variations {
            study.follow(line.clone());
        }
        study.turn_to(0, moves.shown);
        study.seeks_note = seeks_note && moves.game.position().is_over();
        self.begin(Activity::Study(study));
    }

    /// Studies a game that need not be the one in play.
    pub(super) fn study_game(&mut self, game: Game, shows_values: bool) {
        self.begin(Activity::Study(Study::new(MoveList::whole(game), shows_values)));
        self.cues.start.fire(());
    }

    pub(super) fn resume_study(&mut self, index: usize) {
        if let Some(study) = self.session().studies().into_iter().nth(index) {
            self.begin(Activity::Study(study));
        }
    }

    /// After a reload, goes back from a second try to the move that it was a try at.
    pub(super) fn leave_retry(&mut self) {
        let Some(start) = self.activity().attempt().map(|it| it.puzzle.start.clone()) else {
            return;
        };
        match self.session().studies().iter().position(|study| study.has_line(&start)) {
            Some(index) if !self.current_game().moves.game.continues(&start) => {
                self.resume_study(index)
            }
            _ => self.start_study(false),
        }
        self.jump(start.len() + 1);
    }

    /// Changes the study on the board, if there is one.
    pub(super) fn change_study(&mut self, change: impl FnOnce(&mut Study)) {
        self.stop_animation();
        self.navigation.go(Page::Play);
        if let Activity::Study(study) = self.sessions.activity_mut() {
            change(study);
        }
    }

    /// Takes the study on the board, if there is one, to the end of `game`.
    pub(super) fn follow_in_study(&mut self, game: Game) -> Result<(), Msg> {
        let Activity::Study(study) = self.sessions.activity_mut() else { return Ok(()) };
        if study.follow(game) { Ok(()) } else { Err(say::study_full(Study::MOST_LINES)) }
    }

    pub(super) fn follow_line(&mut self, moves: &[Square]) -> Result<(), Msg> {
        let mut game = self.session().game();
        let first = game.len() + 1;
        for &square in moves {
            game.play(square).map_err(|why| say::illegal(why, game.kind()))?;
        }
        self.follow_in_study(game)?;
        self.jump(first);
        Ok(())
    }

    /// Thinking longer replaces the study's values, unless it has none yet, or had to start again.
    pub(super) fn keep_deeper(&mut self, game: Game, answer: Answer) {
        let request = Request::Study(game);
        let is_behind = match (self.work.answer(&request), &answer) {
            (Some(Answer::Values(old)), Answer::Values(new)) => {
                new.each.is_empty() || (!new.is_proved() && new.depth < old.depth)
            }
            _ => false,
        };
        if !is_behind {
            self.work.remember(request, answer);
        }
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
    pub(super) fn show_key_move(&mut self) -> Result<(), Msg> {
        let count = self.key_move().ok_or_else(say::no_key_move)?;
        self.change_study(|study| {
            study.turn_to(0, count);
            study.shows_values = false;
        });
        Ok(())
    }

    pub(super) fn show_me(&mut self) {
        match self.activity() {
            Activity::Lesson(run) => self.restart_lesson(run.lesson),
            _ => self
                .play_animation(self.note().map(|note| note.animation.clone()).unwrap_or_default()),
        }
    }

    pub(super) fn show_best_line(&mut self) -> Result<(), Msg> {
        self.stop_animation();
        let moves =
            self.values().and_then(|values| values.lines.first().cloned()).unwrap_or_default();
        let (mut game, mut animation) = (self.session().game(), Animation::new());
        for square in moves {
            let says = if animation.is_empty() {
                vec![say::best_move(game.turn(), square)]
            } else {
                vec![]
            };
            if game.play(square).is_ok() {
                animation.push(Scene { game: game.clone(), says, ..Scene::default() });
            }
        }
        animation.last_mut().ok_or_else(say::coach_thinking)?.says.push(
            match game.position().outcome() {
                Some(Outcome::Won(mark)) => say::line_won(mark),
                Some(Outcome::Draw) => say::line_drawn(),
                None => say::line_unproved(),
            },
        );
        self.play_animation(animation);
        Ok(())
    }

    pub(super) fn retry(&mut self) {
        if let Some(puzzle) = self.note().and_then(|note| note.retry.clone()) {
            let slot = Slot::Ready(Attempt::new(puzzle));
            self.begin(Activity::Puzzle(PuzzleRun { id: 0, source: Source::Retry, slot }));
        }
    }
}
