//! The exam, the table of stars and worksheets.

use strum::VariantArray;

use super::tab::Tab;
use crate::games::Aim;
use crate::protocol::{Exercise, Lesson, Progress};
use crate::records::BackupScope;
use crate::store::Intent;
use crate::store::lesson::LessonIntent;
use crate::store::players::PlayersIntent;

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

#[test]
fn the_exam_is_passed_only_with_no_loss_and_no_hint() {
    let mut tab = Tab::new();
    sit_exam(&mut tab, true);
    tab.says("Not passed yet");
    assert!(!tab.state.records().has_passed_exam(0) && tab.state.board.milestone().is_none());
    sit_exam(&mut tab, false);
    tab.says("You passed the exam!");
    assert!(tab.state.records().has_passed_exam(0) && tab.suggestions()[0] == "Certificate");
}

#[test]
fn copies_from_other_tablets_fill_the_table() {
    let mut teacher = Tab::new();
    for (name, takes_a_hint) in [("Red", false), ("Blue", true)] {
        let mut tablet = Tab::new();
        tablet.intend(Intent::Players(PlayersIntent::Rename(name.into())));
        sit_exam(&mut tablet, takes_a_hint);
        teacher.restore(&tablet.backup(BackupScope::Everyone));
    }
    teacher.reload();
    teacher.read_stars();
    let records = teacher.state.records();
    let named = records.players().into_iter().filter(|player| player.name.given().is_some());
    let stars: Vec<_> = named
        .map(|it| (it.name.as_str().to_owned(), records.stars_of(it.id, Lesson::Exam)))
        .collect();
    assert_eq!(stars, [("Blue".into(), 2), ("Red".into(), 3)]);
}

#[test]
fn every_lesson_has_a_sheet_of_different_puzzles_with_one_answer_each() {
    let mut tab = Tab::new();
    for &lesson in Lesson::VARIANTS {
        tab.intend(Intent::Lesson(LessonIntent::NewWorksheet(lesson)));
        let sheet = tab.state.lesson.worksheet(&tab.state.common).unwrap();
        let positions: std::collections::HashSet<_> =
            sheet.iter().map(|it| it.puzzle.start.position()).collect();
        assert_eq!(positions.len(), 6, "{lesson}");
        for Exercise { puzzle, answer } in sheet {
            assert!(matches!(puzzle.aim, Aim::WinIn(_) | Aim::Save));
            let is_right = |&square: &_| {
                crate::coach::testing::cold::judge(puzzle, &puzzle.start.after(square)).progress
                    != Progress::Failed
            };
            let answers: Vec<_> =
                puzzle.start.position().legal_moves().into_iter().filter(is_right).collect();
            assert_eq!(answers, [*answer], "{puzzle:?}");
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
