//! What the player most likely wants next. There is room for three, and the first is the main one.

use super::{Button, Flag};
use crate::coach::ladder::Rating;
use crate::engine::Level;
use crate::games::{Keyword, Kind};
use crate::protocol::Lesson;
use crate::store::records::{Finish, PuzzleRecord, Setting, Source, Tally};
use crate::store::{Activity, Attempt, Intent, Language, Learning, Opponent, Place, Setup};
use crate::store::{Sheet, Stage, State, say};

/// How many wins in a row earn the offer of the next level.
const RUN_OF_WINS: u32 = 3;
const ROOM: usize = 3;

impl State {
    pub(super) fn offers(&self, tally: Tally) -> Vec<Button> {
        let mut offers = match (&self.desk.activity, self.desk.activity.attempt()) {
            (Activity::Play, _) if self.is_ended() => self.ending_offers(tally),
            (Activity::Play, _) => self.play_offers(),
            (Activity::Study(_), _) => self.study_offers(),
            (_, Some(attempt)) => self.attempt_offers(attempt),
            (Activity::Lesson(learning), None) => self.lesson_offers(learning),
            (Activity::Puzzle(_), None) => Vec::new(),
        };
        if self.passing.is_shared {
            offers.truncate(ROOM - 1);
            offers.push(Button::with_icon("code", say::show_code(), Intent::Open(Sheet::Link)));
        }
        offers.truncate(ROOM);
        offers
    }

    fn play_offers(&self) -> Vec<Button> {
        let (play, game) = (&self.desk.play, self.game());
        let mut offers = Vec::new();
        if play.awaits_friend() {
            let label = if game.len() == 0 { say::send_invitation() } else { say::send_move() };
            offers.push(Button::with_icon("share", label, Intent::Share).main());
        } else if play.is_paused() {
            offers.push(
                Button::with_icon("forward", say::play_on(game.turn()), Intent::PlayOn).main(),
            );
        } else if !play.drawing_moves().is_empty() {
            offers.push(Button::with_icon("draw", say::finish_draw(), Intent::FinishDraw).main());
        } else if let Some(count) = self.given_hint().and_then(|hint| hint.way_back)
            && play.setup.opponent != Opponent::Apart
        {
            offers.push(Button::with_icon("undo", say::way_back(), Intent::Jump(count)).main());
        }
        if game.kind() == Kind::Ultimate {
            offers.push(match play.is_begun() || self.library.stars(Lesson::Ultimate) > 0 {
                true => Button::new(say::describe(), Intent::Describe).look("quiet"),
                false => {
                    Button::with_icon("learn", say::learn_rules(), Intent::Lesson(Lesson::Ultimate))
                }
            });
        } else if !play.is_begun() && !self.library.is_daily_solved(self.now.today) {
            let daily =
                Button::with_icon("daily", say::todays_puzzle(), Intent::Daily(self.now.today));
            offers.push(daily.look("quiet"));
        }
        let has_chosen = !self.library.setting(Setting::Language).is_empty();
        if let Some(language) = self.preferred_language.filter(|&it| it != Language::ENGLISH)
            && !(has_chosen || play.is_begun() || self.visit_language.is_some())
        {
            offers.push(self.language_button(language).icon("language"));
        }
        offers
    }

    pub(super) fn language_button(&self, language: Language) -> Button {
        let choose = Intent::Set(Setting::Language, language.code.into());
        Button::new(say::verbatim(language.name), choose)
    }

    fn ending_offers(&self, tally: Tally) -> Vec<Button> {
        let play = &self.desk.play;
        let mut next = play.next_setup();
        if !matches!(next.opponent, Opponent::Computer(_)) && !next.takes_turns {
            next = Setup { you: next.you.other(), takes_turns: true, ..next };
        }
        let again = Button::with_icon("again", say::play_again(), Intent::Start(next));
        let has_lost = play.outcome().zip(play.setup.player()).map(|(it, you)| Finish::of(it, you));
        let has_lost = has_lost == Some(Finish::Loss);
        let review = Button::with_icon(
            "study",
            if has_lost { say::see_why() } else { say::review() },
            Intent::SeeWhy,
        );

        let is_on_a_run = tally.streak.0 == Finish::Win && tally.streak.1 >= RUN_OF_WINS;
        let harder = match play.setup.opponent {
            Opponent::Computer(level) if is_on_a_run && self.status().mood == "win" => {
                Level::ALL.get(level as usize + 1).map(|&level| Opponent::Computer(level))
            }
            _ => None,
        };
        if play.awaits_friend() {
            vec![Button::with_icon("share", say::send_move(), Intent::Share).main(), again, review]
        } else if let Some(opponent) = harder {
            let label = say::try_level(say::opponent_on(opponent, next.kind));
            let step_up = Button::with_icon("up", label, Intent::Start(Setup { opponent, ..next }));
            vec![step_up.main(), again, review]
        } else if has_lost {
            vec![review.main(), again]
        } else {
            vec![again.main(), review]
        }
    }

    fn study_offers(&self) -> Vec<Button> {
        let values =
            Button::with_icon("win", say::values(), Intent::Toggle(Setting::Values)).id("values");
        let values = values.chosen(self.shows_values());
        let mut offers = Vec::new();
        if let Some(note) = self.note().filter(|_| !self.shows_values()) {
            if !note.film.is_empty() {
                offers.push(Button::with_icon("show", say::show_me(), Intent::ShowMe).main());
            }
            if note.retry.is_some() {
                offers.push(Button::with_icon("again", say::try_again(), Intent::Retry));
            }
            if let Some(lesson) = note.lesson {
                let button = Button::with_icon("learn", say::lesson(), Intent::Lesson(lesson));
                offers.push(button.named(say::lesson_about(say::lesson_title(lesson))));
            }
            offers.push(values);
            return offers;
        }
        offers.push(values);
        if self.shows_values() && !self.game().position().is_over() {
            offers.push(Button::with_icon("show", say::best_line(), Intent::ShowBestLine));
        }
        if self.has_branched() {
            offers.push(Button::with_icon("undo", say::rejoin(), Intent::Rejoin));
        } else if let Some(review) = self.review() {
            let shown = self.game().len();
            let next =
                review.notes.iter().find(|note| note.index >= shown).or(review.notes.first());
            let jump = |index: usize| {
                Button::with_icon("forward", say::next_note(), Intent::Jump(index + 1))
            };
            offers.extend(next.filter(|_| !self.shows_values()).map(|note| jump(note.index)));
        }
        offers
    }

    fn attempt_offers(&self, attempt: &Attempt) -> Vec<Button> {
        let source = match &self.desk.activity {
            Activity::Puzzle(puzzling) => Some(puzzling.source),
            _ => None,
        };
        let next = match source {
            Some(Source::Retry) => Button::with_icon("study", say::back_to_review(), Intent::Study),
            Some(_) => Button::with_icon("forward", say::next_puzzle(), Intent::Next),
            None => Button::with_icon("forward", say::next(), Intent::Next),
        };
        let again = Button::with_icon("again", say::try_again(), Intent::Undo);
        let answer = Button::with_icon("show", say::show_answer(), Intent::ShowAnswer);
        let boast = Button::with_icon("share", say::send_result(), Intent::Share);
        let is_done = self.solved_daily().is_some();
        let is_rated = self.puzzle_record().is_some_and(PuzzleRecord::is_rated);
        match attempt.stage {
            Stage::Solved | Stage::Shown if is_done => vec![boast.main(), next, answer],
            Stage::Solved => vec![next.main()],
            Stage::Failed => vec![again.main(), answer],
            // A daily or a step is still there to be solved.
            Stage::Shown if source.is_none_or(|it| it == Source::Daily) => vec![again.main()],
            Stage::Shown => vec![next.main(), again],
            Stage::Turn if is_rated && attempt.undo_target().is_none() => {
                let rating = self.library.rating();
                let turn = |icon, label, intent, next: Rating| {
                    let button = Button::with_icon(icon, label, intent).look("quiet");
                    button.flag_if(next.step() == rating.step(), Flag::Idle)
                };
                vec![
                    turn("down", say::easier(), Intent::Easier, rating.easier()),
                    turn("up", say::harder(), Intent::Harder, rating.harder()),
                ]
            }
            Stage::Turn if source == Some(Source::Retry) => vec![next.look("quiet")],
            _ => Vec::new(),
        }
    }

    fn lesson_offers(&self, learning: &Learning) -> Vec<Button> {
        let again = |label| Button::with_icon("again", label, Intent::ShowMe);
        if learning.backdrop.is_none() {
            return Vec::new();
        }
        if learning.step == 0 {
            let start = Button::with_icon("forward", say::start_lesson(), Intent::Next);
            return vec![start.main(), again(say::watch_again())];
        }
        let onward = match Lesson::ALL.get(learning.lesson as usize + 1) {
            Some(&next) => Button::with_icon("forward", say::next_lesson(), Intent::Lesson(next)),
            None => Button::with_icon("learn", say::all_lessons(), Intent::Go(Place::Learn)),
        };
        vec![onward.main(), again(say::try_again())]
    }
}
