//! Puzzles and the daily, as the page keeps them.

use strum::VariantArray;

use super::{TODAY, Tab, english};
use crate::formats::link;
use crate::games::{Kind, Recipe};
use crate::protocol::{Day, Request, Theme};
use crate::records::BackupScope;
use crate::store::game::GameIntent;
use crate::store::navigation::NavigationIntent;
use crate::store::puzzle::{PuzzleIntent, Section};
use crate::store::sharing::ShareIntent;
use crate::store::{Action, Activity, Event, Intent, puzzle, selectors};

const FORK: &str = "moves=1,2,5,9&puzzle=2";

fn solve(tab: &mut Tab) {
    while tab.task() == "open" {
        tab.play_hint();
    }
    assert_eq!(tab.task(), "solved");
}

/// Solves it with no help, by watching a copy of the tab take its hints.
fn solve_cleanly(tab: &mut Tab) {
    while tab.task() == "open" {
        let copy = super::Memory::default();
        copy.texts.replace(tab.shared.copy());
        let mut scout = Tab::over(&copy);
        scout.intend(Intent::Hint);
        scout.intend(Intent::Hint);
        tab.play(&scout.pointed("hint")[..1]);
    }
}

fn level(tab: &Tab) -> u32 {
    tab.state.records().puzzle_level().0
}

#[test]
fn a_miss_is_refuted_on_the_board_and_the_main_button_tries_again() {
    let mut tab = Tab::at(FORK);
    tab.play(&[3]);
    assert_eq!((tab.task(), tab.picture().as_str()), ("failed", "XOX/.X./O.O"));
    assert_eq!(tab.suggestions(), ["Try again", "Show the answer", "Hint"]);
    tab.press("Hint");
    assert_eq!((tab.task(), selectors::status(&tab.state).tone), ("open", None));
    solve(&mut tab);
    assert_eq!(tab.suggestions()[0], "Next puzzle");
}

#[test]
fn a_puzzle_outlasts_a_reload_a_false_claim_and_a_game_link() {
    let mut tab = Tab::at(FORK);
    tab.play(&[7]);
    let midway = tab.picture();
    tab.reload();
    assert_eq!((tab.picture(), tab.task()), (midway.clone(), "open"));
    tab.follow("moves=5,1&puzzle=2");
    assert_eq!(tab.picture(), midway);
    tab.follow("vs=friend&moves=5");
    tab.press("Puzzles");
    tab.press("Back to your puzzle");
    assert_eq!(tab.picture(), midway);
}

#[test]
fn the_level_rises_with_clean_solves_alone() {
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    tab.says("Win in 1 move.");
    for _ in 0..16 {
        solve(&mut tab);
        tab.press("Next puzzle");
    }
    assert_eq!((level(&tab), tab.state.records().puzzles_solved()), (0, 16));
    solve_cleanly(&mut tab);
    assert!(level(&tab) > 0);
    tab.press("Next puzzle");
    tab.press("Harder");
    tab.press("Harder");
    tab.press("Easier");
    assert_eq!(tab.state.records().puzzle_level().step(), 1);
    tab.intend(Intent::ShowAnswer);
    assert_eq!(tab.state.records().puzzle_level().step(), 0);
}

#[test]
fn the_best_level_is_that_of_a_clean_solve_however_often_harder_is_pressed() {
    let best = |tab: &Tab| Tab::over(&tab.shared).state.records().best_puzzle_level();
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    (0..3).for_each(|_| tab.press("Harder"));
    solve(&mut tab);
    tab.press("Next puzzle");
    assert_eq!(best(&tab), 0);
    solve_cleanly(&mut tab);
    tab.press("Next puzzle");
    (0..2).for_each(|_| tab.press("Harder"));
    assert_eq!((best(&tab), tab.state.records().puzzle_level().step()), (4, 5));

    let mut other = Tab::new();
    other.restore(&tab.backup(BackupScope::Player));
    assert_eq!(best(&other), 4);
}

#[test]
fn a_puzzles_aim_and_theme_never_show_a_higher_level_than_it_came_from() {
    for &kind in Kind::VARIANTS {
        for (step, recipes) in kind.ladder().iter().enumerate() {
            for &Recipe { kind, aim, theme, slowest_loss } in *recipes {
                let found = kind.ladder_step(aim, theme).unwrap();
                // A record does not say how slow a loss it saved, so it gets the lowest such step.
                assert!(found == step || (found < step && slowest_loss.is_some()), "{kind} {step}");
            }
        }
    }
}

#[test]
fn an_older_backup_has_the_best_level_that_its_puzzles_show_and_not_the_one_that_it_chose() {
    let best_after = |lines: &str| {
        let mut tab = Tab::new();
        let player = "player 41 41 cat 1 0 9 name=Red\n@41 level 90 9";
        tab.restore(&format!("noughts-and-crosses copy 3\n{player}\n{lines}end\n"));
        assert_eq!(tab.state.records().puzzle_level().step(), 9);
        tab.state.records().best_puzzle_level()
    };
    let chain = |source: &str| {
        format!("@41 puzzle 2147483653 {source} 5x5 13,8,19,7 win 3 chain solved 0 0 9\n")
    };
    assert_eq!(["", &chain("ladder"), &chain("link")].map(best_after), [0, 6, 0]);
}

#[test]
fn an_easy_theme_does_not_lift_the_level() {
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(Some(Theme::Finish), None)));
    solve_cleanly(&mut tab);
    assert_eq!((level(&tab), tab.state.records().puzzles_solved()), (0, 1));
}

#[test]
fn the_next_puzzle_is_made_while_this_one_is_solved() {
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    for _ in 0..4 {
        solve_cleanly(&mut tab);
        tab.send(Intent::Puzzle(PuzzleIntent::Next));
        assert_eq!((tab.task(), tab.phase()), ("open", "playing"));
        assert!(matches!(selectors::request(&tab.state), Some(Request::Make(_))));
        tab.wait();
    }
}

#[test]
fn a_players_own_mistake_is_their_puzzle_until_they_have_solved_it() {
    let mut tab = Tab::at("you=o&moves=1,5,2,9,3");
    tab.intend(Intent::Puzzle(PuzzleIntent::OwnMistakes));
    tab.press("Back to my game");
    tab.intend(Intent::Puzzle(PuzzleIntent::OwnMistakes));
    assert_eq!(tab.picture(), "XX./.O./...");
    tab.play(&[3]);
    tab.press("Next puzzle");
    tab.says("no new mistake");
}

#[test]
fn the_daily_counts_records_its_help_and_shares_no_spoiler() {
    let mut tab = Tab::new();
    assert!(!tab.state.records().is_daily_solved(tab.state.today()));
    tab.intend(Intent::Puzzle(PuzzleIntent::Daily(TODAY)));
    tab.play(&[2]);
    tab.press("Try again");
    tab.press("Hint");
    tab.intend(Intent::Dismiss);
    solve_cleanly(&mut tab);
    tab.press("Send result");
    let lines = tab.state.common.effects.share.value().unwrap().text.clone();
    assert_eq!(
        english(&lines),
        "Noughts & Crosses daily 359, 2026-12-25 💡❌✅ Tries: 2 · Hints: 1"
    );
    assert_eq!(tab.link(), "#daily=2026-12-25");
    assert_eq!(
        (
            tab.state.records().puzzles_solved(),
            !tab.state.records().is_daily_solved(tab.state.today())
        ),
        (1, false)
    );

    let mut later = Tab::over(&tab.shared);
    later.follow("daily=today");
    assert_eq!((later.lines(), later.suggestions()[0].as_str()), (1, "Send result"));
    assert_eq!(later.task(), "solved");
}

#[test]
fn midnight_and_a_clock_set_back_cost_nothing() {
    let mut tab = Tab::at("daily=today");
    tab.today.0 += 1;
    tab.hear(Event::DateChanged);
    tab.reload();
    assert_eq!(tab.link(), "#daily=2026-12-25");
    solve(&mut tab);
    tab.today = Day(TODAY.0 - 1);
    tab.follow("daily=today");
    solve(&mut tab);
    assert_eq!(tab.state.records().daily_streak(TODAY), 2);
    assert_eq!(tab.state.records().daily_streak(Day(TODAY.0 + 2)), 0);
    let solved = TODAY.month().filter(|&day| tab.state.records().is_daily_solved(day));
    assert_eq!(solved.map(|day| day.civil()[2]).collect::<Vec<_>>(), [24, 25]);
}

#[test]
fn a_daily_that_was_copied_from_its_answer_does_not_pass_for_a_clean_one() {
    let mut tab = Tab::at("daily=today");
    tab.intend(Intent::ShowAnswer);
    tab.press("Try again");
    solve_cleanly(&mut tab);
    tab.says("Streak: 1 day");
    assert_eq!(tab.state.records().puzzle(TODAY.0).unwrap().hints_read(), 6);
    tab.intend(Intent::ShowAnswer);
    assert_eq!(tab.task(), "solved");
}

#[test]
fn a_misere_puzzle_gives_its_rule() {
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, Some(Kind::Misere))));
    tab.says("Do not make a line!");
}

#[test]
fn a_theme_or_a_small_board_is_named_and_neither_shows_nor_moves_the_level() {
    for (name, theme, kind) in
        [("Block", Some(Theme::Block), None), ("Classic", None, Some(Kind::Classic))]
    {
        let mut tab = Tab::new();
        tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(theme, kind)));
        assert_eq!(tab.state.activity(), Activity::Puzzle);
        let (title, details) = tab.state.puzzle.title(tab.state.records());
        assert_eq!([english(&[title]), english(&details)], [name, "Puzzles solved: 0"]);
        assert_eq!(tab.suggestions(), ["Hint"]);
    }
}

#[test]
fn the_foot_of_the_ladder_has_nothing_easier() {
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    assert_eq!(tab.suggestions(), ["Harder", "Hint"]);
    tab.press("Harder");
    assert_eq!(tab.suggestions(), ["Easier", "Harder", "Hint"]);
}

#[test]
fn undoing_a_new_game_does_not_call_a_puzzle_a_game() {
    let mut tab = Tab::at(FORK);
    let task = tab.said();
    tab.intend(Intent::Game(GameIntent::New));
    tab.press("Undo");
    assert_eq!(tab.said(), task);
}

#[test]
fn no_way_back_to_a_puzzle_loses_a_move() {
    for way_back in [
        Intent::Undo,
        Intent::Navigation(NavigationIntent::Back),
        Intent::Puzzle(PuzzleIntent::Daily(TODAY)),
    ] {
        let mut tab = Tab::at("daily=today");
        tab.follow("vs=friend&moves=5");
        tab.intend(Intent::Puzzle(PuzzleIntent::Daily(TODAY)));
        tab.play_hint();
        let midway = tab.picture();
        tab.press("Back to my game");
        tab.intend(way_back.clone());
        assert_eq!(tab.picture(), midway);

        tab.follow("vs=friend&moves=1");
        tab.intend(Intent::Puzzle(PuzzleIntent::Daily(TODAY)));
        solve(&mut tab);
        tab.press("Back to my game");
        tab.intend(way_back);
        assert_eq!(tab.task(), "solved");
    }
}

#[test]
fn a_daily_that_another_tab_solved_opens_solved() {
    let mut tab = Tab::at("daily=today");
    solve(&mut Tab::over(&tab.shared));
    tab.catch_up();
    tab.intend(Intent::Puzzle(PuzzleIntent::Daily(TODAY)));
    assert_eq!(tab.task(), "solved");
}

#[test]
fn a_tap_on_a_daily_that_is_opened_again_says_that_it_is_solved() {
    let mut tab = Tab::at("daily=today");
    solve(&mut tab);
    tab.intend(Intent::ShowAnswer);
    assert_eq!(selectors::status(&tab.state).tone, None, "the answer's words are not a result");
    tab.play(&[1]);
    tab.says("You have solved this one.");
    tab.press("Hint");
    tab.says("You have solved this one.");
}

#[test]
fn an_answer_that_was_shown_plays_again_when_the_player_comes_back_to_it() {
    let mut tab = Tab::at(FORK);
    tab.intend(Intent::ShowAnswer);
    let shown = (tab.picture(), selectors::status(&tab.state).report);
    tab.intend(Intent::Puzzle(PuzzleIntent::OwnMistakes));
    tab.press("Puzzles");
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!((tab.picture(), selectors::status(&tab.state).report), shown);
    tab.reload();
    assert_eq!((tab.picture(), selectors::status(&tab.state).report), shown);
}

#[test]
fn a_hint_counts_once_however_often_it_is_read() {
    let mut tab = Tab::at(FORK);
    let hints = |tab: &Tab| tab.state.records().puzzles().map(|it| it.hints_read()).sum::<u32>();
    tab.press("Hint");
    tab.intend(Intent::Dismiss);
    tab.press("Hint");
    tab.reload();
    tab.press("Hint");
    assert_eq!(hints(&tab), 1);
    tab.play(&[3]);
    tab.play_hint();
    assert_eq!((hints(&tab), tab.task()), (2, "open"));
    tab.press("Hint");
    assert_eq!(hints(&tab), 3);
    for _ in 0..2 {
        tab.intend(Intent::ShowAnswer);
        assert_eq!(hints(&tab), 4);
    }
}

#[test]
fn a_hint_counts_once_when_the_puzzle_is_begun_afresh_or_open_in_two_tabs() {
    let mut first = Tab::at("daily=today");
    let mut second = Tab::over(&first.shared);
    first.press("Hint");
    second.catch_up();
    second.press("Hint");
    second.press("Back to my game");
    second.reload();
    second.follow("daily=today");
    second.press("Hint");
    second.intend(Intent::Dismiss);
    solve_cleanly(&mut second);
    assert_eq!(
        english(&[puzzle::daily_result(TODAY, second.state.records()).unwrap()]),
        "Tries: 1 · Hints: 1"
    );
}

#[test]
fn a_puzzle_is_not_shared_before_it_is_made_or_checked() {
    let claim = Event::Link { link: link::parse(FORK).unwrap(), is_pasted: true };
    for opening in
        [Action::Intent(Intent::Puzzle(PuzzleIntent::Ladder(None, None))), Action::Event(claim)]
    {
        let mut tab = Tab::new();
        tab.send(opening);
        for intent in [Intent::Share(ShareIntent::Send), Intent::Share(ShareIntent::Copy)] {
            tab.send(intent);
            tab.says("It is not ready yet.");
        }
        tab.wait();
        assert_eq!(tab.state.common.effects.share.value(), None);
        tab.press("Share");
        assert!(tab.state.common.effects.share.value().is_some() && tab.link().contains("puzzle="));
    }
}

#[test]
fn a_link_to_a_daily_opens_once_its_date_has_begun_anywhere() {
    super::tab::SECONDS.set(21 * 3_600);
    assert_eq!(Tab::at("daily=2026-12-26").task(), "open");
    Tab::at("daily=2026-12-27").says("not out yet");
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Daily(Day(TODAY.0 + 1))));
    tab.says("not out yet");
}

#[test]
fn a_daily_that_is_solved_late_does_not_mend_a_streak() {
    let mut tab = Tab::new();
    for (today, daily) in [(0, 0), (2, 2), (2, 1)] {
        tab.today = Day(TODAY.0 + today);
        tab.intend(Intent::Puzzle(PuzzleIntent::Daily(Day(TODAY.0 + daily))));
        solve(&mut tab);
    }
    let records = Tab::over(&tab.shared).state.records().clone();
    assert_eq!((records.daily_streak(tab.today), records.puzzles_solved()), (1, 3));
}

fn is_daily_waiting(tab: &Tab) -> bool {
    puzzle::is_daily_waiting(tab.state.records(), tab.today)
}

#[test]
fn the_daily_is_not_advertised_until_the_player_has_climbed_to_the_easiest_one() {
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    for _ in 0..3 {
        assert!(!is_daily_waiting(&tab));
        tab.press("Harder");
    }
    assert!(is_daily_waiting(&tab));
}

#[test]
fn someone_who_has_solved_a_daily_is_offered_the_next() {
    let mut tab = Tab::at("daily=today");
    assert!(!is_daily_waiting(&tab), "opening it is not enough");
    solve(&mut tab);
    assert!(!is_daily_waiting(&tab));
    tab.today.0 += 1;
    tab.reload();
    assert!(is_daily_waiting(&tab));
}

#[test]
fn a_daily_says_that_it_is_hard_until_the_player_reaches_its_level() {
    let mut tab = Tab::at("daily=2026-12-21");
    let details = |tab: &Tab| english(&tab.state.puzzle.title(tab.state.records()).1);
    assert_eq!(details(&tab), "2026-12-21 Hard: level 4 of 10");
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    for _ in 0..3 {
        tab.press("Harder");
    }
    tab.follow("daily=2026-12-21");
    assert_eq!(details(&tab), "2026-12-21 Puzzle level 4 of 10");
}

#[test]
fn each_daily_of_a_week_states_the_level_at_which_the_ladder_has_its_kind() {
    let ladder = Kind::Five.ladder();
    for day in (Day::FIRST_DAILY.0..).map(Day).take(7) {
        let mut tab = Tab::new();
        tab.intend(Intent::Puzzle(PuzzleIntent::Daily(day)));
        let daily = &tab.state.puzzle.current().attempt().unwrap().puzzle;
        let is_alike = |recipe: &Recipe| {
            (recipe.kind, recipe.aim, recipe.theme) == (daily.start.kind(), daily.aim, daily.theme)
        };
        let level = ladder.iter().position(|recipes| recipes.iter().any(is_alike)).unwrap() + 1;
        let details = english(&puzzle::daily_details(day, tab.state.records()));
        assert!(details.ends_with(&format!("level {level} of 10")), "{details} is level {level}");
    }
}

#[test]
fn a_section_of_puzzles_stays_open_for_as_long_as_back_returns_to_it() {
    let is_open = |tab: &Tab| tab.state.puzzle.page().is_open(Section::Themes);
    let mut tab = Tab::new();
    tab.press("Puzzles");
    tab.intend(Intent::Puzzle(PuzzleIntent::Toggle(Section::Themes)));
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(Some(Theme::Fork), None)));
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert!(is_open(&tab));
    tab.press("Play");
    tab.press("Puzzles");
    assert!(!is_open(&tab));
}
