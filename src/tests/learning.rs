//! Hints, the review, study and lessons, as the page shows them.

use strum::VariantArray;

use super::Tab;
use crate::games::{Mark, Square};
use crate::protocol::{Answer, Day, Lesson, NoteKind, PuzzleSpec, Request, Value};
use crate::store::common::WorkerEvent;
use crate::store::game::GameIntent;
use crate::store::lesson::LessonIntent;
use crate::store::navigation::NavigationIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::study::StudyIntent;
use crate::store::{Event, Intent, selectors};

const LOST: &str = "vs=perfect&you=o&moves=1,2,5,9,7,4,3";

#[test]
fn a_hint_gives_the_idea_then_the_square_and_goes_with_the_move() {
    let mut tab = Tab::at("moves=1,5,9,2");
    tab.press("Hint");
    assert_eq!(
        (tab.said().as_str(), tab.pointed("hint").len()),
        ("O is about to win. Can you see where?", 0)
    );
    tab.press("Hint");
    assert_eq!((tab.pointed("hint"), selectors::coach_lines(&tab.state).len()), (vec![8], 1));
    tab.play(&[8]);
    assert_eq!((tab.pointed("hint").len(), selectors::coach_lines(&tab.state).len()), (0, 0));
}

#[test]
fn in_a_lost_position_the_hint_offers_the_way_back() {
    let mut tab = Tab::at("you=o&moves=1,2,5,9,7");
    tab.press("Hint");
    tab.press("Go back to when it was safe");
    assert_eq!(tab.picture(), "X../.../...");
}

#[test]
fn the_review_marks_the_mistake_and_the_better_square_and_plays_it_out() {
    let mut tab = Tab::at(LOST);
    tab.press("Review");
    assert_eq!((tab.pointed("mistake"), tab.pointed("better")), (vec![2], vec![5]));
    assert_eq!(tab.picture(), "XO./.../...");
    tab.press("Show me");
    assert_eq!(tab.lines(), 1);
    tab.press("Back to my game");
    assert_eq!(tab.picture(), "XOX/OX./X.O");
}

#[test]
fn a_second_try_outlasts_a_reload_and_leaves_the_game_and_its_review_one_tap_away() {
    let mut tab = Tab::at(LOST);
    let stored = tab.history();
    tab.press("Review");
    tab.press("Try again");
    tab.play(&[7]);
    tab.reload();
    assert_eq!(tab.task(), "failed");
    tab.press("Try again");
    tab.play(&[5]);
    tab.says("You did it!");
    tab.press("Back to the review");
    assert_eq!((tab.pointed("mistake"), tab.history()), (vec![2], stored));
}

#[test]
fn back_leaves_a_second_try_for_its_review_and_then_for_the_game() {
    let mut tab = Tab::at(LOST);
    let depth = tab.state.navigation.depth();
    tab.press("Review");
    tab.press("Try again");
    assert_eq!(tab.state.navigation.depth(), depth + 2);
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!((tab.picture().as_str(), tab.pointed("better")), ("XO./.../...", vec![5]));
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!((tab.picture().as_str(), tab.state.navigation.depth()), ("XOX/OX./X.O", depth));
}

#[test]
fn after_a_loss_the_review_offers_the_lesson_for_that_mistake() {
    let mut tab = Tab::at("you=o&moves=1,5,2,9,3");
    tab.press("Review");
    tab.press("Lesson");
    assert_eq!(tab.link(), "#lesson=block");
}

#[test]
fn a_study_moves_for_both_sides_and_says_whose_values_it_shows() {
    let mut tab = Tab::at("moves=1,5");
    tab.intend(Intent::Study(StudyIntent::Open));
    tab.play(&[9, 3]);
    assert_eq!(
        [1, 6].map(|at| selectors::tiles(&tab.state)[at].value),
        [Value::Loss(Some(1)), Value::Win(Some(2))].map(|value| Some((Mark::X, value)))
    );
    tab.reload();
    tab.press("Best line");
    assert_eq!(tab.phase(), "x-won");
    tab.press("Back to my game");
    assert_eq!(
        (tab.picture().as_str(), tab.history()),
        ("X../.O./...", vec!["classic 1,5".into()])
    );
}

#[test]
fn a_note_and_the_values_never_show_together() {
    let mut tab = Tab::at(&format!("{LOST}&values=on"));
    tab.press("Review");
    assert_eq!((tab.pointed("better").len(), tab.has_values()), (1, false));
    tab.intend(Intent::ToggleValues);
    assert_eq!((tab.pointed("better").len(), tab.has_values()), (0, true));
}

#[test]
fn a_clean_lesson_earns_three_stars_which_a_worse_run_does_not_take() {
    let mut tab = Tab::at("lesson=block");
    for (slip, stars) in [(None, "3 stars"), (Some(1), "2 stars")] {
        tab.press("My turn");
        if let Some(wrong) = slip {
            tab.play(&[wrong]);
            assert_eq!(tab.task(), "failed");
            tab.press("Try again");
        }
        for square in [9, 8, 7, 2, 7] {
            tab.play(&[square]);
            tab.reload();
            assert_eq!(tab.task(), "solved");
            tab.press("Next");
        }
        tab.says(stars);
        tab.press("Try again");
    }
    assert_eq!(Tab::over(&tab.shared).state.records().stars(Lesson::Block), 3);
}

#[test]
fn every_lesson_can_be_finished_by_its_hints() {
    for &lesson in Lesson::VARIANTS {
        let mut tab = Tab::at(&format!("lesson={lesson}"));
        tab.press("My turn");
        for _ in 0..60 {
            match tab.task() {
                "open" => tab.play_hint(),
                "solved" => tab.press("Next"),
                _ => break,
            }
        }
        assert!(tab.state.records().stars(lesson) > 0, "{lesson:?}: {}", tab.said());
        assert!(tab.history().is_empty());
    }
}

#[test]
fn a_lesson_waits_where_it_was_left_and_its_last_solve_earns_the_stars() {
    let mut tab = Tab::at("lesson=block");
    tab.press("Hint");
    for square in [9, 8, 7, 2] {
        tab.play(&[square]);
        tab.press("Next");
        tab.press("Learn");
        tab.intend(Intent::Lesson(LessonIntent::Open(Lesson::Block)));
    }
    tab.play(&[7]);
    assert_eq!(Tab::over(&tab.shared).state.records().stars(Lesson::Block), 3);
    tab.press("Next");
    tab.press("Hint");
    tab.says("You have solved this one.");
}

#[test]
fn ultimates_lesson_lights_the_board_that_it_names() {
    let mut tab = Tab::at("lesson=ultimate");
    tab.press("My turn");
    tab.says("to board 1");
    let goal = |tab: &Tab| selectors::small_boards(&tab.state).iter().position(|it| it.is_goal);
    assert_eq!(goal(&tab), Some(0));
    tab.play(&[51]);
    assert_eq!(goal(&tab), None);
}

#[test]
fn the_chart_falls_when_the_player_slips_whichever_side_they_play() {
    for (link, end) in [(LOST, 0), ("vs=friend&moves=1,2,5,9,7,4,3", 100)] {
        let mut tab = Tab::at(link);
        tab.intend(Intent::Study(StudyIntent::Review));
        let chances = tab.state.study.chances(&tab.state.common);
        assert_eq!([chances[0], chances[7]], [50, end]);
    }
}

#[test]
fn the_last_solve_earns_the_stars_after_a_reload_or_any_number_of_other_answers() {
    for (is_reloaded, others) in (0..110).map(|others| (false, others)).chain([(true, 0)]) {
        let mut tab = Tab::at("lesson=block");
        tab.press("My turn");
        for square in [9, 8, 7, 2] {
            tab.play(&[square]);
            tab.press("Next");
        }
        for day in 0..others {
            let request = Request::Make(PuzzleSpec::Daily(Day(day)));
            tab.hear(Event::Worker(WorkerEvent::Answered(request, Answer::Animation(Vec::new()))));
        }
        tab.send(Intent::Typed("7".into()));
        if is_reloaded {
            tab.reload();
        }
        tab.wait();
        assert_eq!(tab.state.records().stars(Lesson::Block), 3, "{is_reloaded} {others}");
    }
}

#[test]
fn a_lessons_animation_plays_again_whenever_the_player_comes_back_to_it() {
    let detours: [&[Intent]; 2] = [
        &[Intent::Game(GameIntent::New), Intent::Undo],
        &[Intent::Puzzle(PuzzleIntent::OwnMistakes), Intent::Dismiss],
    ];
    for detour in detours {
        let mut tab = Tab::at("lesson=block");
        let idea = tab.said();
        detour.iter().for_each(|intent| tab.intend(intent.clone()));
        assert_eq!((tab.said(), tab.suggestions()[0].as_str()), (idea, "My turn"));
    }
}

#[test]
fn a_lesson_keeps_its_step_and_its_slips_through_a_game_and_another_lesson() {
    let mut tab = Tab::at("lesson=block");
    tab.press("My turn");
    tab.play_hint();
    tab.press("Next");
    tab.press("Back to my game");
    tab.play(&[5]);
    tab.intend(Intent::Lesson(LessonIntent::Open(Lesson::Win)));
    tab.press("My turn");
    tab.intend(Intent::Lesson(LessonIntent::Open(Lesson::Block)));
    for square in [8, 7, 2, 7] {
        tab.play(&[square]);
        tab.press("Next");
    }
    tab.says("2 stars");
    tab.press("Back to my game");
    tab.intend(Intent::Lesson(LessonIntent::Open(Lesson::Block)));
    assert_eq!(tab.suggestions()[0], "My turn");
}

#[test]
fn the_list_of_moves_marks_a_mistake_that_is_still_to_come() {
    let mut tab = Tab::at(LOST);
    tab.press("Review");
    tab.intend(Intent::Jump(0));
    let verdicts: Vec<_> =
        tab.state.study.moves(&tab.state.common).iter().map(|it| it.note).collect();
    assert_eq!(verdicts[..2], [None, Some(NoteKind::Mistake)]);
}

#[test]
fn a_hint_takes_the_place_of_a_first_touch() {
    let mut tab = Tab::at("board=ultimate&vs=friend&moves=55");
    tab.intend(Intent::Touch(Square::at(50)));
    tab.press("Hint");
    tab.says("This hint is for O.");
}

#[test]
fn a_animation_takes_the_place_of_a_hint_or_a_first_touch() {
    let touch = Intent::Touch(Square::at(50));
    for (link, intent) in
        [("moves=1,5", Intent::Hint), ("board=ultimate&vs=friend&moves=55", touch)]
    {
        let mut tab = Tab::at(link);
        tab.intend(Intent::Study(StudyIntent::Open));
        tab.intend(intent);
        tab.send(Intent::Study(StudyIntent::ShowBestLine));
        tab.says("Best play starts");
    }
}

#[test]
fn a_hint_in_the_middle_of_a_animation_is_about_the_board_as_it_stands() {
    let mut tab = Tab::at("moves=1,5");
    tab.intend(Intent::Study(StudyIntent::Open));
    tab.send(Intent::Study(StudyIntent::ShowBestLine));
    let picture = tab.picture();
    tab.press("Hint");
    tab.says("This hint is for O.");
    assert_eq!(tab.picture(), picture);
}

#[test]
fn no_way_back_to_a_lesson_loses_a_step() {
    for way_back in [
        Intent::Undo,
        Intent::Navigation(NavigationIntent::Back),
        Intent::Lesson(LessonIntent::Open(Lesson::Block)),
    ] {
        let mut tab = Tab::at("lesson=block");
        tab.press("My turn");
        tab.follow("vs=friend&moves=5");
        tab.intend(Intent::Lesson(LessonIntent::Open(Lesson::Block)));
        tab.play(&[9]);
        tab.press("Next");
        let step = tab.picture();
        tab.press("Back to my game");
        tab.intend(way_back);
        assert_eq!(tab.picture(), step);
        tab.follow("lesson=block");
        assert_eq!((tab.picture(), tab.task()), (step, "open"));
    }
}

#[test]
fn a_second_try_goes_with_its_game() {
    let mut tab = Tab::at(LOST);
    for label in ["Review", "Try again", "History", "Delete"] {
        tab.press(label);
    }
    assert_eq!((tab.picture().matches('.').count(), tab.task()), (8, ""));
}

#[test]
fn a_mistake_on_ultimate_has_a_second_try_and_becomes_a_puzzle() {
    let moves = "43,33,38,88,87,77,76,66,63,31,14,44,41,15,59,99,93,32,24,42,26,61,11,17,72,25,56,\
                 65,53,64,49,91,12,28,86,95";
    let mut tab = Tab::at(&format!("board=ultimate&vs=hard&moves={moves}"));
    tab.press("Review");
    assert_eq!(tab.pointed("mistake"), [86]);
    tab.press("Try again");
    tab.play(&[84]);
    assert_eq!(tab.task(), "solved");
    tab.intend(Intent::Puzzle(PuzzleIntent::OwnMistakes));
    assert_eq!((tab.task(), tab.state.kind().side()), ("open", 9));
}

#[test]
fn the_review_calls_two_people_by_their_names() {
    let mut tab = Tab::at("vs=friend");
    tab.seat(["Cat", "Dog"], None);
    tab.play(&[1, 5, 2, 9, 3]);
    tab.press("Review");
    tab.says("Dog played 9 and did not block. Now Cat can win at 3.");
    tab.press("Redo");
    tab.says("Dog missed a block.");
}

#[test]
fn a_winners_slip_waits_in_the_review() {
    let mut tab = Tab::at("vs=easy&moves=1,4,2,9,7,8,3");
    assert!(tab.pointed("mistake").is_empty() && !tab.said().contains("missed"), "{}", tab.said());
    tab.press("Review");
    assert_eq!(tab.pointed("mistake"), [7]);
}

#[test]
fn the_best_line_says_how_it_ends() {
    for (link, ending) in [
        ("moves=1,2", "ends in a win for X"),
        ("moves=1,5", "ends in a draw"),
        ("board=ultimate&vs=friend&moves=55", "not proved"),
    ] {
        let mut tab = Tab::at(link);
        tab.intend(Intent::Study(StudyIntent::Open));
        tab.press("Best line");
        tab.says(ending);
    }
}

#[test]
fn a_failed_puzzle_keeps_its_goal_and_its_marked_move_through_a_reload() {
    let mut tab = Tab::at("moves=1,2,5,9&puzzle=2");
    tab.play(&[3]);
    tab.reload();
    tab.says("Win in 2 moves. Square 3 does not do it.");
    assert_eq!(tab.pointed("mistake"), [3]);
}

#[test]
fn a_lesson_that_was_left_keeps_its_step_and_its_slips_through_a_reload() {
    let mut tab = Tab::at("lesson=block");
    tab.press("My turn");
    tab.play_hint();
    tab.press("Next");
    tab.play(&[8]);
    tab.press("Next");
    tab.press("Back to my game");
    tab.reload();
    tab.intend(Intent::Lesson(LessonIntent::Open(Lesson::Block)));
    for square in [7, 2, 7] {
        tab.play(&[square]);
        tab.press("Next");
    }
    tab.says("2 stars");
}

#[test]
fn key_move_works_from_a_note_and_from_the_values() {
    let mut tab = Tab::at("vs=friend&moves=1,4,2,9,7,8,3");
    tab.press("Review");
    let first = tab.state.activity_game().len();
    tab.press("Key move");
    assert_ne!(tab.state.activity_game().len(), first);
    tab.press("Values");
    tab.press("Key move");
    assert_eq!((tab.pointed("mistake").len(), tab.has_values()), (1, false));
}

#[test]
fn back_from_a_notes_lesson_returns_to_the_note() {
    let mut tab = Tab::at(LOST);
    for label in ["Review", "Lesson", "My turn"] {
        tab.press(label);
    }
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!((tab.picture().as_str(), tab.pointed("better")), ("XO./.../...", vec![5]));
}

#[test]
fn a_resigned_game_has_a_review_which_shows_that_it_is_being_made() {
    let mut tab = Tab::loading(&Default::default());
    let link = "#board=vanishing&vs=apart&you=o&moves=1,5,2,9&resigned=o";
    tab.send(Event::Link { link: crate::formats::link::parse(link).unwrap(), is_pasted: true });
    tab.send(Intent::Study(StudyIntent::Review));
    let progress = |tab: &Tab| tab.state.study.review_progress(&tab.state.common);
    assert_eq!(progress(&tab), Some(0));
    let request = selectors::request(&tab.state).unwrap();
    tab.send(Event::Worker(WorkerEvent::Partial(request, Answer::Progress(40))));
    assert_eq!(progress(&tab), Some(40));
    tab.says("The coach is thinking");
    tab.wait();
    assert_eq!(progress(&tab), None);
    tab.says("played 9 and did not block");
}
