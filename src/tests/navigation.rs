//! The stack that the browser's Back button pops.

use super::{TODAY, Tab};
use crate::formats::link;
use crate::games::{Arrangement, Kind};
use crate::protocol::{Day, Lesson};
use crate::store::lesson::LessonIntent;
use crate::store::navigation::NavigationIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::study::EditorIntent;
use crate::store::{Activity, Dialog, Event, Intent, Page};

const BACK: Intent = Intent::Navigation(NavigationIntent::Back);
const LESSON: Intent = Intent::Lesson(LessonIntent::Open(Lesson::Block));

/// What is in view after each press of Back, until there is nothing left to close.
fn way_back(tab: &mut Tab) -> Vec<(Page, Activity)> {
    let presses = 0..tab.state.navigation.depth();
    let press = |_| {
        tab.intend(BACK);
        (tab.state.navigation.page(), tab.state.activity())
    };
    presses.map(press).collect()
}

fn with_finished_game_from_history() -> Tab {
    let mut tab = Tab::new();
    tab.seat(["", ""], None);
    tab.play(&[1, 4, 2, 5, 3]);
    tab.press("History");
    tab.resume(0);
    tab
}

#[test]
fn back_closes_what_is_open_in_the_order_that_it_was_opened() {
    let mut tab = Tab::new();
    for intent in
        [Intent::go(Page::Learn), LESSON, Intent::go(Page::Progress), Intent::open(Dialog::Menu)]
    {
        tab.intend(intent);
    }
    let over_lesson = [Page::Progress, Page::History, Page::Play].map(|it| (it, Activity::Lesson));
    let over_game = [Page::Learn, Page::Play].map(|it| (it, Activity::Game));
    assert_eq!(way_back(&mut tab), [&over_lesson[..], &over_game].concat());
}

#[test]
fn a_page_that_is_open_already_is_returned_to_and_keeps_its_scroll_until_it_is_closed() {
    let mut tab = Tab::new();
    tab.press("Learn");
    tab.intend(LESSON);
    tab.hear(Event::PagePressed(Page::Learn, 120));
    tab.press("Learn");
    assert_eq!((tab.state.navigation.scroll(Page::Learn), tab.state.navigation.depth()), (120, 1));
    tab.press("Puzzles");
    tab.press("Learn");
    assert_eq!(tab.state.navigation.scroll(Page::Learn), 0);
}

#[test]
fn a_puzzle_that_cannot_be_made_leads_back_to_its_place_in_the_list() {
    let mut tab = Tab::new();
    tab.press("Puzzles");
    tab.send(Intent::Puzzle(PuzzleIntent::OwnMistakes));
    tab.hear(Event::PagePressed(Page::Puzzles, 80));
    let navigation = &tab.state.navigation;
    assert_eq!((navigation.page(), navigation.scroll(Page::Puzzles)), (Page::Puzzles, 80));
}

#[test]
fn a_game_from_history_leads_back_there_until_another_page_is_opened() {
    let mut tab = with_finished_game_from_history();
    tab.today.0 += 1;
    tab.hear(Event::DateChanged);
    assert_eq!(tab.picture(), ".../.../...");
    assert_eq!(way_back(&mut tab), [Page::History, Page::Play].map(|it| (it, Activity::Game)));

    let mut tab = with_finished_game_from_history();
    tab.press("Learn");
    assert_eq!(way_back(&mut tab), [(Page::Play, Activity::Game)]);
}

#[test]
fn the_calendar_keeps_the_month_of_a_daily_that_was_chosen_and_not_of_one_from_a_link() {
    let mut tab = Tab::at("daily=2026-03-01");
    tab.press("Puzzles");
    assert_eq!(tab.state.puzzle.page().last_daily, None);
    let earlier = Day(TODAY.0 - 40);
    tab.intend(Intent::Puzzle(PuzzleIntent::Daily(earlier)));
    for expected in [Some(earlier), None] {
        tab.intend(BACK);
        assert_eq!(tab.state.puzzle.page().last_daily, expected);
    }
}

#[test]
fn a_visit_that_starts_with_a_lessons_link_keeps_the_moves_made_in_it() {
    let mut tab = Tab::at("lesson=block");
    tab.press("My turn");
    tab.play(&[9]);
    let mut later = Tab::loading(&tab.shared);
    later.hear(Event::Link { link: link::parse("lesson=block").unwrap(), is_pasted: false });
    assert_eq!((later.picture(), later.task()), (tab.picture(), "solved"));
}

#[test]
fn the_editor_opens_on_the_games_board_only_until_another_is_chosen() {
    let open = Intent::Editor(EditorIntent::Open);
    let mut tab = Tab::at("board=ultimate&vs=friend");
    tab.intend(open.clone());
    assert_eq!(tab.state.kind(), Kind::Ultimate);
    tab.intend(Intent::Editor(EditorIntent::Arrange(Arrangement::new(Kind::Classic))));
    tab.reload();
    tab.press("Play");
    tab.intend(open);
    assert_eq!(tab.state.kind(), Kind::Classic);
}
