//! The strip above the board: the two players, the course of a game, or the task in hand.

use super::{Button, Flag};
use crate::games::{Keyword, Mark};
use crate::protocol::{Day, Msg, Value};
use crate::store::records::{Finish, PuzzleRecord, Source, Tally};
use crate::store::{Activity, Intent, Learning, Line, Opponent, Puzzling, Sheet, State, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Strip {
    /// A card for each, and between them the draws and any streak.
    Players(Vec<Button>, Vec<Msg>),
    Timeline(Timeline),
    Task {
        /// The player's side.
        mark: Option<Mark>,
        lines: Vec<Msg>,
        /// Of a lesson: how many steps are done and how many there are, or the stars earned.
        steps: Option<(usize, usize)>,
        stars: Option<u32>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline {
    /// A step back and a step forward.
    pub steps: Vec<Button>,
    pub shown: usize,
    pub len: usize,
    /// What each position was worth to the player, or else to X, in percent.
    /// It is empty if that never changed.
    pub chart: Vec<u8>,
    /// The moves that have a note, counted from 1, and whether it is praise.
    pub notes: Vec<(usize, bool)>,
    /// The position on the board, in words.
    pub name: Msg,
}

impl State {
    pub(super) fn strip(&self, tally: Tally) -> Strip {
        let mark = self.player();
        match &self.desk.activity {
            Activity::Play => self.players(tally),
            Activity::Study(study) => Strip::Timeline(self.timeline(&study.line)),
            Activity::Puzzle(puzzling) => {
                Strip::Task { mark, lines: self.puzzle_title(puzzling), steps: None, stars: None }
            }
            Activity::Lesson(learning) => self.lesson_strip(learning),
        }
    }

    fn players(&self, tally: Tally) -> Strip {
        let (setup, game) = (self.desk.play.setup, self.game());
        let outcome = game.position().outcome();
        let [wins, draws, losses] = tally.counts.map(|count| count as usize);
        let names = match setup.opponent {
            Opponent::Friend => [say::player(1), say::player(2)],
            _ if self.is_standing_in() => [say::you(), say::stand_in_name()],
            Opponent::Apart => [say::you(), say::friend()],
            opponent => [say::you(), say::opponent_on(opponent, setup.kind)],
        };
        let mut cards = Vec::new();
        let (last, run) = tally.streak;
        let streak =
            |finish: Finish| (finish == last && run > 1).then(|| say::streak(run as usize));
        let seats = [(setup.you, wins, Finish::Win), (setup.you.other(), losses, Finish::Loss)];
        for (usual, (mark, score, finish)) in names.into_iter().zip(seats) {
            let label = self.given_name(mark).map_or(usual, say::verbatim);
            let is_lit = match outcome {
                Some(outcome) => Finish::of(outcome, mark) == Finish::Win,
                None => game.turn() == mark,
            };
            let mut card = Button::new(label, Intent::Open(Sheet::Setup(setup)));
            card.details.extend(streak(finish));
            let card = card.detail(say::number(score)).detail(say::card(mark, score));
            let card = card.flag_if(is_lit, Flag::Current);
            cards.push(card.icon(mark.keyword()).look(mark.keyword()));
        }
        let mut between = vec![say::number(draws), say::draws_label(draws)];
        between.extend(streak(Finish::Draw));
        Strip::Players(cards, between)
    }

    fn timeline(&self, line: &Line) -> Timeline {
        let review = self.review().filter(|_| !self.has_branched());
        let (mut chart, mut notes) = (Vec::new(), Vec::new());
        if let Some(review) = review {
            let worst = if self.desk.play.setup.player() == Some(Mark::O) { 100 } else { 0 };
            chart.extend(review.standings.iter().map(|&standing| for_x(standing).abs_diff(worst)));
            notes.extend(review.notes.iter().map(|note| (note.index + 1, note.is_praise)));
        }
        if chart.iter().all(|height| Some(height) == chart.first()) {
            chart.clear();
        }
        let step = |icon, label, intent, target: Option<usize>| {
            Button::with_icon(icon, label, intent)
                .look("bare")
                .flag_if(target.is_none(), Flag::Idle)
        };
        let steps = vec![
            step("back", say::step_back(), Intent::Undo, self.undo_target()),
            step("forward", say::step_forward(), Intent::Redo, self.redo_target()),
        ];
        let name = self.move_name(line, line.shown);
        Timeline { steps, shown: line.shown, len: line.game.len(), chart, notes, name }
    }

    fn move_name(&self, line: &Line, count: usize) -> Msg {
        let Some(square) = line.game.truncated(count).last_move() else { return say::start() };
        let mark = Mark::to_move_after(count - 1);
        match self.noted(count) {
            Some(true) => say::move_praised(count, mark, square),
            Some(false) => say::move_faulted(count, mark, square),
            None => say::move_plain(count, mark, square),
        }
    }

    /// Whether the review has a note on the move with this number, and if so whether it is praise.
    fn noted(&self, count: usize) -> Option<bool> {
        let notes = &self.review().filter(|_| !self.has_branched())?.notes;
        Some(notes.iter().find(|note| note.index + 1 == count)?.is_praise)
    }

    /// The moves so far, for a screen with room for them. Each jumps to the position after it.
    pub(super) fn move_list(&self) -> Vec<Button> {
        let line = match &self.desk.activity {
            Activity::Play if self.desk.play.setup.opponent != Opponent::Apart => {
                &self.desk.play.line
            }
            Activity::Study(study) => &study.line,
            _ => return Vec::new(),
        };
        let mut list = Vec::new();
        for (index, &square) in line.game.moves().iter().enumerate() {
            let (count, mark) = (index + 1, Mark::to_move_after(index));
            let look = match self.noted(count) {
                Some(true) => "praised",
                Some(false) => "faulted",
                None if count > line.shown => "undone",
                None => "",
            };
            let button = Button::with_icon(
                mark.keyword(),
                say::number(square.number()),
                Intent::Jump(count),
            );
            let button = button.look(look).named(self.move_name(line, count));
            list.push(button.flag_if(count == line.shown, Flag::Current));
        }
        list
    }

    fn puzzle_title(&self, puzzling: &Puzzling) -> Vec<Msg> {
        let title = match (puzzling.source, self.puzzle_record()) {
            (Source::Daily, _) => {
                let day = Day(puzzling.id);
                let mut lines = vec![say::daily_title(day.daily_number()), say::date(day)];
                lines.extend(self.daily_result(day));
                return lines;
            }
            (Source::Retry, _) => return vec![say::second_try()],
            (Source::Own, _) => say::own_mistakes(),
            (Source::Theme, Some(&PuzzleRecord { theme: Some(it), .. })) => say::theme_name(it),
            (Source::Board, Some(record)) if !record.is_rated() => say::board_name(record.kind),
            (Source::Ladder, _) | (Source::Board, Some(_)) => self.puzzle_level(),
            _ => say::puzzle_title(),
        };
        vec![title, say::puzzles_solved(self.library.puzzles_solved())]
    }

    fn lesson_strip(&self, learning: &Learning) -> Strip {
        let total = self.course().map_or(0, |course| course.steps.len());
        let is_over = total > 0 && learning.step > total;
        let mut lines = vec![say::lesson_title(learning.lesson)];
        lines.extend(learning.attempt.is_some().then(|| say::step_of(learning.step, total)));
        let done = learning.step.saturating_sub(usize::from(!self.is_ended()));
        Strip::Task {
            mark: self.player(),
            lines,
            steps: (!is_over).then_some((done, total)),
            stars: is_over.then(|| learning.stars()),
        }
    }
}

/// A position's value to X, in percent.
const fn for_x(standing: Value) -> u8 {
    match standing {
        Value::Win(_) => 100,
        Value::Loss(_) => 0,
        Value::Chance(percent) => percent,
        Value::Draw | Value::Unknown => 50,
    }
}
