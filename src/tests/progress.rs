//! Characters, trophies, milestones and a new day.

use strum::VariantArray;

use super::{Memory, TODAY, Tab, english};
use crate::engine::Level;
use crate::games::{Kind, Square};
use crate::protocol::{Answer, Day, Lesson};
use crate::records::{Achievements, GameResult, Opponent, Records, Tally, Trophy};
use crate::store::common::{TimerKind, WorkerEvent};
use crate::store::game::Feeling;
use crate::store::history::NextStep;
use crate::store::navigation::NavigationIntent;
use crate::store::study::StudyIntent;
use crate::store::{Event, Intent, Milestone, Page, history, say, selectors};

/// Plays against a level that uses the worker, whose replies are given too.
fn script(tab: &mut Tab, moves: &[usize]) {
    for &number in moves {
        if tab.phase() == "thinking" {
            let request = tab.state.blocking_request().unwrap();
            tab.send(Event::Worker(WorkerEvent::Answered(
                request,
                Answer::Move(Square::at(number - 1)),
            )));
            tab.fire(TimerKind::Reply);
        } else {
            tab.send(Intent::Typed(number.to_string()));
        }
    }
}

const X_WINS: [usize; 5] = [1, 4, 2, 5, 3];
const DRAW: [usize; 9] = [5, 1, 9, 3, 2, 8, 4, 6, 7];

fn feeling_after(moves: &[usize]) -> Feeling {
    let mut tab = Tab::at("vs=hard");
    script(&mut tab, moves);
    tab.state.game.character(&tab.state.common).unwrap().1
}

fn trophy(tab: &Tab, level: Level) -> Option<Trophy> {
    Tab::over(&tab.shared).state.records().achievements().trophy(Kind::Classic, level)
}

#[test]
fn a_character_feels_what_has_happened() {
    for (moves, feeling) in [
        (&[][..], Feeling::Calm),
        (&[5], Feeling::Thinking),
        (&[1, 5, 2, 3], Feeling::Pleased),
        (&[1, 5, 2, 3, 7], Feeling::Worried),
        (&X_WINS, Feeling::Lost),
        (&[1, 4, 2, 5, 9, 6], Feeling::Won),
        (&DRAW, Feeling::Drew),
    ] {
        assert_eq!(feeling_after(moves), feeling, "{moves:?}");
    }
}

#[test]
fn a_face_gives_away_no_threat_and_no_fork() {
    // The player threatens; the threat is left open; the computer threatens; the player has a fork.
    assert_eq!(feeling_after(&[1, 5, 2]), Feeling::Thinking);
    assert_eq!([feeling_after(&[1, 5, 2, 9]), feeling_after(&[1, 4, 8, 5])], [Feeling::Calm; 2]);
    assert_eq!(feeling_after(&[1, 2, 5, 6, 7]), Feeling::Thinking);
}

#[test]
fn a_first_win_is_a_moment_once_and_its_trophy_outlasts_a_reset_and_a_deletion() {
    let mut tab = Tab::at("vs=hard");
    script(&mut tab, &X_WINS);
    tab.says("You win! Your first win, and your first trophy!");
    tab.reload();
    assert_eq!(tab.state.board.milestone(), None);
    for label in ["History", "Reset score", "Delete"] {
        tab.press(label);
    }
    assert_eq!(trophy(&tab, Level::Hard), Some(Trophy::Clean));
    for wins in 2..=10 {
        tab.press("New game");
        script(&mut tab, &X_WINS);
        assert_eq!(tab.state.board.milestone(), (wins == 10).then_some(Milestone::Wins(10)));
    }
}

#[test]
fn any_help_makes_a_trophy_silver_until_it_is_won_without() {
    let values = Intent::ToggleValues;
    let helps: [&[Intent]; 4] = [
        &[Intent::Hint],
        &[values.clone(), values],
        &[Intent::Undo, Intent::Redo],
        &[Intent::Study(StudyIntent::Open), Intent::Navigation(NavigationIntent::Back)],
    ];
    for help in helps {
        let mut tab = Tab::at("vs=hard");
        script(&mut tab, &X_WINS[..2]);
        help.iter().for_each(|intent| tab.intend(intent.clone()));
        // The mark of help is in the record, and not only in the tab.
        let mut tab = Tab::over(&tab.shared);
        tab.press("New game");
        tab.resume(0);
        script(&mut tab, &X_WINS[2..]);
        assert_eq!(trophy(&tab, Level::Hard), Some(Trophy::Helped), "{help:?}");
        tab.press("New game");
        script(&mut tab, &X_WINS);
        tab.says("A gold trophy from Ember!");
    }
}

#[test]
fn on_classic_a_draw_earns_only_perfects_trophy_and_a_link_earns_none() {
    let mut tab = Tab::at("vs=hard&moves=1,4,2,5");
    tab.play(&[3]);
    for level in ["hard", "perfect"] {
        tab.follow(&format!("vs={level}"));
        script(&mut tab, &DRAW);
    }
    assert_eq!(
        [trophy(&tab, Level::Hard), trophy(&tab, Level::Perfect)],
        [None, Some(Trophy::Clean)]
    );
}

#[test]
fn old_records_earn_trophies_and_the_next_step_follows_from_them() {
    let mut tab = Tab::new();
    let next =
        |tab: &Tab| history::next_step(&tab.state.records().achievements(), tab.state.records());
    assert_eq!(next(&tab), NextStep::Trophy(Kind::Classic, Level::Easy));
    tab.restore(include_str!("../../tests/fixtures/copy-v2.txt"));
    let achievements = tab.state.records().achievements();
    assert_eq!(
        (trophy(&tab, Level::Medium), achievements.games, achievements.wins),
        (Some(Trophy::Clean), 37, 21)
    );
    assert_eq!(next(&tab), NextStep::Lesson(Lesson::Win));
    tab.intend(Intent::go(Page::Progress));
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!(tab.state.navigation.page(), Page::History);
}

/// What one game with this result against each of these opponents earns.
fn earned_by(result: GameResult, games: &[(Kind, Level)]) -> Achievements {
    let mut achievements = Achievements::default();
    for &(kind, level) in games {
        achievements.add((kind, Opponent::Computer(level)), Tally::run_of(result, 1), false);
    }
    achievements
}

#[test]
fn a_trophy_asks_for_a_draw_where_a_win_is_out_of_reach_and_for_the_first_move_where_it_takes_that()
{
    for (kind, level, goal) in [
        (Kind::Four, Level::Medium, "Beat Biscuit at 4×4"),
        (Kind::Four, Level::Hard, "Draw with Ember at 4×4"),
        (Kind::Five, Level::Hard, "Beat Ember at 5×5"),
        (Kind::Five, Level::Perfect, "Draw with Hoot at 5×5"),
        (Kind::Six, Level::Perfect, "Go first and beat Hoot at 6×6"),
        (Kind::Vanishing, Level::Perfect, "Go first and beat Hoot at Vanishing"),
        (Kind::Ultimate, Level::Perfect, "Draw with Hoot at Ultimate"),
        (Kind::Gomoku, Level::Hard, "Beat Ember at Five in a row"),
        (Kind::Gomoku, Level::Perfect, "Go first and beat Hoot at Five in a row"),
    ] {
        assert_eq!(english(&[say::trophy_goal(kind, level)]), goal);
        let trophy = earned_by(GameResult::Draw, &[(kind, level)]).trophy(kind, level);
        assert_eq!(trophy.is_some(), goal.starts_with("Draw"), "{goal}");
    }
}

#[test]
fn the_next_step_is_never_below_what_has_been_beaten() {
    use Kind::{Classic, Five, Gomoku, Misere, Six, Ultimate};
    use Level::{Easy, Hard, Medium, Perfect};
    let next = |wins: &[(Kind, Level)]| {
        history::next_step(&earned_by(GameResult::Win, wins), &Records::default())
    };
    assert_eq!(next(&[(Misere, Easy)]), NextStep::Trophy(Misere, Medium));
    assert_eq!(next(&[(Ultimate, Medium)]), NextStep::Trophy(Ultimate, Hard));
    assert_eq!(next(&[(Gomoku, Easy)]), NextStep::Trophy(Gomoku, Medium));
    assert_eq!(next(&[(Five, Hard), (Six, Hard)]), NextStep::Trophy(Five, Perfect));
    assert_eq!(next(&[(Five, Perfect)]), NextStep::Trophy(Classic, Hard));

    let mut tops = Vec::from_iter(Kind::VARIANTS.iter().map(|&kind| (kind, Perfect)));
    assert_eq!(next(&tops), NextStep::Puzzle);
    tops.retain(|&(kind, _)| kind != Ultimate);
    assert_eq!(next(&tops), NextStep::Trophy(Ultimate, Medium));
}

#[test]
fn games_wins_and_draws_count_the_same_games() {
    let mut tab = Tab::at("vs=friend");
    for moves in [&X_WINS[..], &DRAW] {
        tab.play(moves);
        tab.press("Play again");
    }
    tab.follow("vs=hard");
    script(&mut tab, &X_WINS);
    let Achievements { games, wins, draws, shared_games, .. } = tab.state.records().achievements();
    assert_eq!([games, wins, draws, shared_games], [1, 1, 0, 2]);
}

fn solve_daily(tab: &mut Tab) {
    tab.follow("daily=today");
    while tab.task() == "open" {
        tab.play_hint();
    }
}

fn next_morning(tab: &mut Tab) {
    tab.today.0 += 1;
    tab.reload();
}

#[test]
fn each_morning_has_a_new_board_with_the_puzzle_and_the_streak_and_the_third_is_a_moment() {
    let mut tab = Tab::new();
    for days in 1..=3 {
        solve_daily(&mut tab);
        assert_eq!(tab.state.board.milestone(), (days == 3).then_some(Milestone::Streak(3)));
        tab.reload();
        assert_eq!(tab.task(), "solved");
        next_morning(&mut tab);
        assert_eq!(
            (tab.picture().as_str(), selectors::can_undo(&tab.state)),
            (".../.../...", false)
        );
        assert_eq!(tab.state.records().daily_streak(tab.today), days);
    }
    next_morning(&mut tab);
    let records = tab.state.records();
    assert_eq!((records.daily_streak(tab.today), records.best_daily_streak()), (0, 3));
}

#[test]
fn a_new_day_clears_a_finished_game_and_keeps_an_unfinished_one() {
    for (moves, picture) in [(5, ".../.../..."), (4, "XX./OO./...")] {
        for is_reloaded in [true, false] {
            let mut tab = Tab::at("vs=friend");
            tab.play(&X_WINS[..moves]);
            tab.today = Day(TODAY.0 + 1);
            if is_reloaded {
                tab.reload()
            } else {
                tab.hear(Event::DateChanged)
            }
            assert_eq!((tab.picture().as_str(), tab.history().len()), (picture, 1));
        }
    }
}

#[test]
fn a_new_day_clears_a_solved_puzzle_and_keeps_the_unfinished_game_under_it() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[1, 4, 2]);
    tab.follow("moves=1,4,2,5&puzzle=1");
    tab.play(&[3]);
    tab.today = Day(TODAY.0 + 1);
    tab.reload();
    assert_eq!((tab.picture().as_str(), tab.task()), ("XX./O../...", ""));
}

#[test]
fn the_level_and_who_starts_are_remembered_over_a_game_with_a_friend() {
    let mut tab = Tab::at("vs=hard&you=o");
    tab.press("Play a friend");
    tab.press("Here with me");
    assert_eq!(tab.link(), "#board=classic&vs=friend");
    tab.press("Play the computer");
    assert!(tab.link().starts_with("#board=classic&vs=hard&you=o"));
}

#[test]
fn a_daily_says_its_rule_on_a_board_that_is_new_to_the_player() {
    let shared = Memory::default();
    let mut tab = Tab::over(&shared);
    tab.follow("daily=today");
    tab.says("four in a row");
    solve_daily(&mut tab);
    tab.follow("daily=2026-12-23");
    assert!(!tab.said().contains("four in a row"), "{}", tab.said());
}

#[test]
fn values_that_are_off_again_by_the_first_move_leave_a_trophy_gold_and_silver_says_why() {
    for (presses, earned, words) in
        [(2, Trophy::Clean, "your first trophy!"), (1, Trophy::Helped, "no hints, values or Undo")]
    {
        let mut tab = Tab::at("vs=hard");
        (0..presses).for_each(|_| tab.press("Values"));
        script(&mut tab, &X_WINS);
        tab.says(words);
        assert_eq!(trophy(&tab, Level::Hard), Some(earned));
    }
}
