//! The list of names, who is playing a lesson, the exam, gathering files, and worksheets.

use strum::VariantArray;

use super::tab::Tab;
use crate::coach::testing::least_image;
use crate::games::{Aim, Game, Position};
use crate::protocol::{Day, Exercise, Lesson, Progress};
use crate::records::{BackupScope, RestoreFor, Setting};
use crate::store::lesson::{LessonIntent, worksheet};
use crate::store::players::PlayersIntent;
use crate::store::settings::SettingsIntent;
use crate::store::{Activity, Dialog, Intent, Language};

/// Sits the exam, with moves that the coach chooses unseen.
fn sit_exam(tab: &mut Tab, takes_a_hint: bool) {
    let mut tutor = Tab::at("#lesson=exam");
    tab.follow("#lesson=exam");
    for desk in [&mut tutor, &mut *tab] {
        desk.intend(Intent::Lesson(LessonIntent::Next));
    }
    if takes_a_hint {
        tab.intend(Intent::Hint);
    }
    while let Some(progress) = tutor.state.progress() {
        if progress == Progress::Solved {
            tutor.intend(Intent::Lesson(LessonIntent::Next));
            tab.intend(Intent::Lesson(LessonIntent::Next));
        } else {
            let count = tutor.state.shown_game().len();
            tutor.play_hint();
            tab.play(&[tutor.state.shown_game().moves()[count].number()]);
        }
    }
}

fn has_passed(tab: &Tab, name: &str) -> bool {
    tab.state.records().has_passed_exam(&tab.player(name))
}

fn add_class(tab: &mut Tab, list: &str) {
    tab.intend(Intent::Players(PlayersIntent::AddClass(list.into())));
}

#[test]
fn the_exam_is_passed_only_with_no_loss_and_no_hint() {
    let mut tab = Tab::new();
    sit_exam(&mut tab, true);
    tab.says("Not passed yet");
    assert!(!has_passed(&tab, "Me") && tab.state.board.milestone().is_none());
    sit_exam(&mut tab, false);
    tab.says("You passed the exam!");
    assert!(has_passed(&tab, "Me") && tab.suggestions()[0] == "Certificate");
}

#[test]
fn every_lesson_has_a_sheet_of_different_puzzles_with_one_answer_each() {
    let mut tab = Tab::new();
    for &lesson in Lesson::VARIANTS {
        tab.intend(Intent::Lesson(LessonIntent::NewWorksheet(lesson)));
        let sheet = worksheet(&tab.state.common).unwrap();
        // On a plain board, a position that is turned or mirrored is not a different one.
        let canonical = |start: &Game| match start.position() {
            Position::Plain(position) => (start.kind(), least_image(&position), None),
            other => (start.kind(), None, Some(other)),
        };
        let positions: std::collections::HashSet<_> =
            sheet.iter().map(|it| canonical(&it.puzzle.start)).collect();
        assert_eq!(positions.len(), 6, "{lesson}");
        for Exercise { puzzle, answer } in sheet {
            assert!(matches!(puzzle.aim, Aim::WinIn(_) | Aim::Chain(_) | Aim::Save | Aim::Stop(_)));
            let is_right = |&square: &_| {
                crate::coach::testing::cold::judge(puzzle, &puzzle.start.after(square)).progress
                    != Progress::Failed
            };
            let mut tried = puzzle.start.position().legal_moves();
            // The tests of five in a row try all its squares, against a quicker judge.
            tried.retain(|square| square == answer || !puzzle.start.kind().is_lettered());
            assert_eq!(Vec::from_iter(tried.into_iter().filter(is_right)), [*answer], "{puzzle:?}");
        }
    }
}

#[test]
fn the_exam_says_when_it_can_no_longer_be_passed_and_offers_a_new_start() {
    let mut tab = Tab::at("lesson=exam");
    tab.press("My turn");
    assert_eq!(tab.suggestions(), ["Hint"]);
    tab.play_hint();
    tab.says("only practice now");
    tab.press("Start again");
    tab.press("Learn");
    tab.follow("lesson=exam");
    tab.press("My turn");
    assert!(!tab.said().contains("practice") && tab.picture() == ".../.../...");
}

#[test]
fn a_list_of_names_is_read_however_it_was_written() {
    for list in [
        "Red\nBlue Sky\nGreen",
        "Red, Blue  Sky,Green,",
        "\u{feff}Red\r\n\r\nBlue\u{a0}Sky\rGreen\r\n",
        "1. Red\n2) Blue Sky\n- Green",
        "\"Red\";\"Blue Sky\"\tGreen",
        "Red\t\nBlue\tSky\nGreen\t\n",
        "Red،Blue Sky，Green",
    ] {
        let mut tab = Tab::new();
        add_class(&mut tab, list);
        assert_eq!(tab.players(), ["Blue Sky", "Green", "Me", "Red"], "{list:?}");
    }
}

#[test]
fn a_list_pasted_again_adds_only_who_is_new_and_a_name_that_it_has_twice_is_two_children() {
    let mut tab = Tab::new();
    add_class(&mut tab, "Red, Blue, Red");
    add_class(&mut tab, "red, Blue, Red, A name that is much too long");
    tab.says("Here already: 3. Long names were cut to 16 letters. ");
    assert_eq!(tab.players(), ["A name that is m", "Blue", "Me", "Red", "Red (2)"]);
}

#[test]
fn each_child_of_the_longest_list_gets_a_picture_of_their_own_and_a_longer_is_refused() {
    let list = |count| (1..=count).map(|number| format!("Child {number}\n")).collect::<String>();
    let mut tab = Tab::new();
    add_class(&mut tab, &list(49));
    tab.says("more than 48 names. Nobody was added.");
    add_class(&mut tab, &list(48));
    let class = Tab::over(&tab.shared).state.records().class();
    let pictures = std::collections::BTreeSet::from_iter(class.iter().map(|it| it.avatar));
    assert_eq!((class.len(), pictures.len()), (48, 48));
}

#[test]
fn on_a_shared_device_a_lesson_waits_to_be_told_who_is_playing() {
    let mut tab = Tab::new();
    add_class(&mut tab, "Red, Blue");
    tab.switch_to("Red");
    tab.follow("lesson=block");
    let asks = |tab: &Tab| matches!(tab.state.navigation.dialog(), Some(Dialog::Learner(_)));
    assert!(asks(&tab) && tab.state.activity() == Activity::Game);
    tab.switch_to("Blue");
    tab.do_block_lesson();
    let stars = |name| tab.state.records().total_stars_of(&tab.player(name));
    assert_eq!((stars("Red"), stars("Blue")), (0, 3));

    tab.press("Next lesson");
    assert!(!asks(&tab), "the same child is going on");
    tab.reload();
    assert!(!asks(&tab));
    tab.today = Day(tab.today.0 + 7);
    tab.reload();
    assert!(asks(&tab), "a week later it may be another");
    tab.add_player("Green");
    assert_eq!((asks(&tab), tab.state.lesson.current().lesson), (false, Lesson::Fork));
    tab.intend(Intent::Lesson(LessonIntent::Open(Lesson::Exam)));
    assert!(asks(&tab));
}

#[test]
fn someone_who_has_only_added_themselves_is_not_asked() {
    let mut tab = Tab::new();
    tab.add_player("Red");
    tab.follow("lesson=block");
    assert_eq!((tab.state.navigation.dialog(), tab.state.activity()), (None, Activity::Lesson));
}

#[test]
fn a_pass_with_no_name_gets_a_row_of_its_own_and_changes_no_setting() {
    let mut tablet = Tab::new();
    sit_exam(&mut tablet, false);
    tablet.intend(Intent::ToggleValues);
    tablet.intend(Intent::Settings(SettingsIntent::ChooseLanguage(Language::of("ar").unwrap())));
    let current = tablet.backup(BackupScope::Everyone);
    let format_3 = "noughts-and-crosses copy 3\nstars exam 3 earned\nsetting language :ar\nend";
    for copy in [&current, format_3] {
        let mut teacher = Tab::new();
        for _ in 0..2 {
            teacher.restore_files(&[copy], RestoreFor::Class);
        }
        teacher.reload();
        assert_eq!((has_passed(&teacher, "Me"), has_passed(&teacher, "No name")), (false, true));
        assert_eq!(teacher.state.records().class().len(), 1);
        assert_eq!(teacher.state.language(), Language::ENGLISH);
        assert!(!teacher.state.common.is_on(Setting::Values));
    }
}

#[test]
fn several_files_are_restored_at_once_onto_the_teachers_list_and_a_bad_one_is_named() {
    let copy = |name: &str| {
        let mut tablet = Tab::new();
        add_class(&mut tablet, "Red, Blue, Green");
        tablet.follow("lesson=block");
        tablet.switch_to(name);
        tablet.do_block_lesson();
        tablet.backup(BackupScope::Everyone)
    };
    let (red, blue, mut teacher) = (copy("Red"), copy("Blue"), Tab::new());
    add_class(&mut teacher, "Red, Blue, Green");
    teacher.restore_files(&[&red, &red[..60], &blue], RestoreFor::Class);
    teacher.says("Stars added: 6. 2.txt: That copy is cut short.");
    assert_eq!(teacher.class(), ["Blue 3", "Green 0", "Red 3"]);
    assert_eq!(teacher.state.navigation.dialog(), None);

    teacher.restore_files(&["", &red[..60]], RestoreFor::Class);
    teacher.says("1.txt: That file is not a copy from Noughts & Crosses. 2.txt");
    teacher.says("Nothing has changed.");
}

#[test]
fn the_worksheet_is_the_same_after_a_reload() {
    let mut tab = Tab::new();
    tab.intend(Intent::Lesson(LessonIntent::NewWorksheet(Lesson::Fork)));
    let sheet = worksheet(&tab.state.common).unwrap().to_vec();
    let mut later = Tab::over(&tab.shared);
    later.intend(Intent::go(crate::store::Page::Worksheet));
    assert_eq!(worksheet(&later.state.common).unwrap(), sheet);
}

#[test]
fn a_list_that_was_pasted_by_mistake_is_taken_back_at_one_tap() {
    let mut tab = Tab::new();
    add_class(&mut tab, "Red");
    add_class(&mut tab, "Red, Sky\nBlue, Sea");
    tab.says("Players added: 3.");
    tab.intend(crate::store::selectors::status(&tab.state).remedies[0].meaning().1);
    assert_eq!(Tab::over(&tab.shared).state.records().all_players().len(), 2);
}

#[test]
fn files_that_are_restored_together_are_compared_with_each_other() {
    let copy = || {
        let mut tablet = Tab::new();
        add_class(&mut tablet, "Red, Blue");
        tablet.follow("lesson=block");
        tablet.switch_to("Red");
        tablet.do_block_lesson();
        tablet.backup(BackupScope::Everyone)
    };
    let mut teacher = Tab::new();
    teacher.restore_files(&[&copy(), &copy(), &copy()], RestoreFor::Class);
    while teacher.state.navigation.dialog().is_some() {
        teacher.say_same(true);
    }
    assert_eq!(teacher.class(), ["Blue 0", "Red 3"]);
}
