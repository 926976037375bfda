//! The Puzzles place: the daily and its calendar, the ladder, themes and boards.

use super::learn::sample;
use super::{Button, Flag, Page, Section};
use crate::games::{Keyword, Kind};
use crate::protocol::{Day, Progress, Theme};
use crate::store::records::Source;
use crate::store::{Intent, Place, State, say};

impl State {
    pub(super) fn puzzles_page(&self) -> Page {
        let ladder = Button::with_icon("puzzles", say::start_puzzle(), Intent::Ladder(None, None));
        let ladder = ladder.detail(self.puzzle_level());
        let own = Button::with_icon("history", say::own_mistakes(), Intent::OwnMistakes);
        let mut first = vec![self.daily_card()];
        first.extend(self.unfinished_puzzle());
        first.push(ladder.detail(say::puzzles_solved(self.library.puzzles_solved())));
        first.push(own.detail(say::own_mistakes_about()));

        let mut boards = Vec::new();
        for &kind in Kind::ALL {
            let button = Button::new(say::board_name(kind), Intent::Ladder(None, Some(kind)));
            boards.push(button.picture(sample(kind)));
        }
        let mut sections = vec![
            Section::new("rows", first),
            Section::new("choices", self.themes()).titled(say::by_theme()),
            Section::new("boards", boards).titled(say::by_board()),
        ];
        sections.extend(self.calendar());
        Page { id: "puzzles", title: say::place_name(Place::Puzzles), sections }
    }

    fn daily_card(&self) -> Button {
        let today = self.now.today;
        let (result, streak) = (self.daily_result(today), self.library.daily_streak(today));
        let (icon, look) = if result.is_some() { ("done", "") } else { ("daily", "main") };
        let mut card =
            Button::with_icon(icon, say::daily_title(today.daily_number()), Intent::Daily(today));
        card.details.push(say::date(today));
        card.details.extend(result);
        card.details.extend((streak > 0).then(|| say::daily_streak(streak)));
        card.look(look)
    }

    /// The latest puzzle that was left unsolved, apart from today's daily, which has its own card.
    fn unfinished_puzzle(&self) -> Option<Button> {
        let open = self.library.puzzles().filter(|record| record.progress == Progress::Open);
        let record = open.filter(|it| it.id != self.now.today.0).max_by_key(|it| it.stamp)?;
        let button = Button::new(say::resume_puzzle(), Intent::ResumePuzzle(record.id));
        let about = match record.source {
            Source::Daily => say::date(Day(record.id)),
            _ => say::board_name(record.kind),
        };
        Some(button.detail(about).picture(record.puzzle()?.start))
    }

    fn themes(&self) -> Vec<Button> {
        let share = |theme: Theme| {
            let (missed, tried) = self.library.misses_of(theme);
            missed * 1000 / tried.max(1)
        };
        let worst = Theme::ALL.iter().fold(0, |most, &theme| share(theme).max(most));
        let mut themes = Vec::new();
        for &theme in Theme::ALL {
            let (missed, tried) = self.library.misses_of(theme);
            let mut button = Button::new(say::theme_name(theme), Intent::Ladder(Some(theme), None));
            button.details.extend((tried > 0).then(|| say::theme_misses(missed, tried)));
            if missed > 0 && share(theme) == worst {
                button = button.detail(say::missed_most()).look("next");
            }
            themes.push(button);
        }
        themes
    }

    /// A month of dailies, under the buttons that turn to the months beside it.
    fn calendar(&self) -> [Section; 2] {
        let today = self.now.today;
        let chosen = self.browsing.month.unwrap_or(today);
        let first = Day(chosen.0 + 1 - chosen.civil()[2]);
        let mut days = Vec::new();
        let mut day = first;
        while days.is_empty() || day.civil()[2] > 1 {
            let is_solved = self.library.is_daily_solved(day);
            let name = if is_solved { say::day_solved(day) } else { say::date(day) };
            let button = Button::new(say::number(days.len() + 1), Intent::Daily(day)).named(name);
            let button = button.look(if is_solved { "solved" } else { "" });
            days.push(button.flag_if(day > today, Flag::Idle).flag_if(day == today, Flag::Current));
            day.0 += 1;
        }
        let turn = |icon, label, to: Day| {
            let is_there = (Day::FIRST_DAILY..=today).contains(&to);
            let button =
                Button::with_icon(icon, label, Intent::Month(if is_there { to } else { first }));
            button.look("bare").flag_if(!is_there, Flag::Idle)
        };
        let turns = vec![
            turn("back", say::earlier_month(), Day(first.0.saturating_sub(1))),
            turn("forward", say::later_month(), day),
        ];
        // The notes come first: the weekdays from Monday, then a blank for each before the 1st.
        let (mut grid, blanks) = (Section::new("calendar", days), first.weekday());
        grid.notes.extend((0..7 + blanks).map(|cell| match cell {
            0..7 => say::weekday(Day(first.0 + 7 - blanks + cell)),
            _ => say::verbatim(""),
        }));
        [Section::new("month", turns).titled(say::month(first)), grid]
    }
}
