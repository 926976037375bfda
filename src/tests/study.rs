//! The study board: setting up, variations, analysis and links.

use super::tab::{Tab, english};
use crate::games::{Arrangement, Kind};
use crate::protocol::{Answer, Request};
use crate::store::common::WorkerEvent;
use crate::store::game::GameIntent;
use crate::store::lesson::LessonIntent;
use crate::store::navigation::NavigationIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::sharing::{Format, ShareIntent, Shared};
use crate::store::study::{EditorIntent, Grade, Study, StudyIntent, studies};
use crate::store::{Activity, Dialog, Event, Intent, Page, PositionIntent, selectors};

const ULTIMATE: &str = "#board=ultimate&vs=friend&moves=55,51";

/// An editor in which each of these squares has been tapped once.
fn editor(kind: Kind, taps: &[usize]) -> Tab {
    let mut tab = Tab::new();
    tab.intend(Intent::Editor(EditorIntent::Open));
    tab.intend(Intent::Editor(EditorIntent::Arrange(Arrangement::new(kind))));
    tab.play(taps);
    tab
}

fn share_as(tab: &mut Tab, format: Format) {
    tab.intend(Intent::open(Dialog::Share));
    tab.intend(Intent::Share(ShareIntent::Choose(format)));
}

/// The squares of each line, as the move list shows them.
fn listed(tab: &Tab) -> Vec<Vec<usize>> {
    let branches = selectors::branches(&tab.state).into_iter();
    branches.map(|branch| branch.moves.iter().map(|it| it.square.number()).collect()).collect()
}

#[test]
fn an_impossible_position_gets_the_reason_and_goes_nowhere() {
    let mut tab = editor(Kind::Classic, &[1, 2]);
    for intent in [
        Intent::Position(PositionIntent::Study),
        Intent::Position(PositionIntent::PlayComputer),
        Intent::Share(ShareIntent::Send),
    ] {
        tab.intend(intent);
        tab.says("X has 2 and O has 0");
        assert!(tab.state.activity() == Activity::Editor);
    }
    assert!(english(&[selectors::shared(&tab.state).unwrap_err()]).contains("X has 2"));
    tab.play(&[2]);
    tab.says("X to move.");
    tab.reload();
    assert_eq!(tab.picture(), "XO./.../...");
    tab.play(&[2]);
    tab.intend(Intent::Undo);
    assert_eq!(tab.picture(), "XO./.../...");
}

#[test]
fn a_vanishing_position_shows_how_long_each_mark_lasts() {
    let tab = Tab::at("#position=XXO/OO./X..-152374");
    let lives: Vec<_> =
        selectors::tiles(&tab.state).iter().map(|tile| tile.life.unwrap_or(0)).collect();
    assert_eq!(lives, [1, 2, 2, 3, 1, 0, 3, 0, 0]);
}

#[test]
fn a_positions_link_hides_the_answers_unless_they_are_asked_for() {
    let mut tab = editor(Kind::Misere, &[1, 5, 5]);
    tab.press("Study");
    assert!(tab.has_values());
    assert_eq!(tab.link(), "#position=X../.O./...&board=misere");
    let friend = Tab::at(&tab.link());
    assert!(
        friend.state.activity() == Activity::Study
            && !friend.has_values()
            && !selectors::can_undo(&friend.state)
    );
    assert_eq!((friend.picture().as_str(), friend.state.kind()), ("X../.O./...", Kind::Misere));
    tab.intend(Intent::Share(ShareIntent::ToggleValues));
    assert!(Tab::at(&tab.link()).has_values());
}

#[test]
fn a_link_that_has_lost_its_final_dots_still_opens() {
    assert_eq!(Tab::at("#position=X../.O./").picture(), "X../.O./...");
    assert_eq!(Tab::at("#position=xo./.x./...%203%20misere").state.kind(), Kind::Misere);
    Tab::at("#position=XX./.../...&board=classic").says("X has 2 and O has 0");
    Tab::at("#position=X../.../...&board=5x5").says("does not fit its board, 5×5");
}

#[test]
fn a_game_from_a_position_starts_there_and_counts_for_nothing() {
    // O has let X fork, which nobody is to be blamed for.
    let mut tab = editor(Kind::Classic, &[1, 5, 2, 2, 9, 9]);
    tab.press("Play the computer");
    tab.reload();
    assert!(!selectors::can_undo(&tab.state) && listed(&tab)[0].is_empty());
    assert_eq!(Tab::at(&tab.link()).state.shown_game(), tab.state.shown_game());
    tab.play_hint();
    tab.play_hint();
    tab.says("You win! Games from a set position don’t count");
    assert_eq!((tab.score(), listed(&tab)[0].len()), ([0; 3], 3));
    tab.intend(Intent::Study(StudyIntent::Review));
    tab.intend(Intent::Study(StudyIntent::NextNote));
    assert!(tab.state.activity_game().len() > 4);
    tab.intend(Intent::Game(GameIntent::New));
    tab.resume(0);
    assert_eq!(tab.state.shown_game().set_up(), 4);
}

#[test]
fn only_a_position_with_one_answer_becomes_a_puzzle() {
    let mut tab = editor(Kind::Classic, &[1, 9, 5, 5, 3, 3]);
    share_as(&mut tab, Format::Puzzle);
    assert_eq!(tab.link(), "#position=X.O/.O./..X&board=classic&puzzle=2");
    let mut friend = Tab::at(&tab.link());
    friend.says("Win in 2 moves");
    friend.play(&[7]);
    assert_eq!(friend.task(), "open");

    for (taps, why) in [
        (&[1, 5, 2, 2, 9, 9][..], "more than one move that wins"),
        (&[], "more than one move that does not lose"),
    ] {
        let mut tab = editor(Kind::Classic, taps);
        share_as(&mut tab, Format::Puzzle);
        assert!(english(&[selectors::shared(&tab.state).unwrap_err()]).contains(why));
        tab.intend(Intent::Share(ShareIntent::Send));
        assert!(tab.state.common.effects.share.value().is_none());
        assert!(tab.state.activity() == Activity::Editor);
    }
}

#[test]
fn the_share_sheet_says_when_the_coach_cannot_make_its_puzzle() {
    let mut tab = Tab::at("position=XX./OO./...");
    tab.intend(Intent::open(Dialog::Share));
    tab.send(Intent::Share(ShareIntent::Choose(Format::Puzzle)));
    tab.send(Event::Worker(WorkerEvent::Failed(None)));
    let why = english(&[selectors::shared(&tab.state).unwrap_err()]);
    assert!(why.starts_with("The coach could not be loaded"), "{why}");
}

#[test]
fn a_study_is_shared_as_its_whole_game_or_as_the_position_shown() {
    let mut tab = Tab::at("#vs=friend&moves=5,1,9");
    tab.intend(Intent::Study(StudyIntent::Open));
    tab.intend(Intent::Jump(2));
    for (format, moves, set_up) in [(Format::Moves, 3, 0), (Format::Position, 2, 2)] {
        share_as(&mut tab, format);
        let Ok(Shared::Text(lines)) = selectors::shared(&tab.state) else { panic!("no text") };
        assert_eq!((lines[0].len(), lines[0].set_up()), (moves, set_up));
    }
    // The choice does not follow the player back to their game.
    tab.press("Play");
    assert!(tab.link().ends_with("moves=5,1,9"));
}

#[test]
fn a_study_keeps_its_branches_over_a_reload_and_a_game() {
    let mut tab = Tab::at("#vs=friend&moves=5,1,9");
    tab.intend(Intent::Study(StudyIntent::Open));
    for (count, moves) in [(1, &[2, 3][..]), (2, &[7]), (1, &[4]), (1, &[2, 3, 6])] {
        tab.intend(Intent::Jump(count));
        tab.play(moves);
    }
    let lines = [vec![5, 1, 9], vec![2, 3, 6], vec![7], vec![4]];
    assert_eq!(listed(&tab), lines);
    tab.reload();
    assert_eq!((listed(&tab), tab.picture()), (lines.to_vec(), ".OX/.XO/...".into()));

    tab.intend(Intent::go(Page::Play));
    tab.reload();
    tab.play(&[3]);
    tab.intend(Intent::Study(StudyIntent::Open));
    assert_eq!(listed(&tab)[0], [5, 1, 9, 3]);
    tab.intend(Intent::Study(StudyIntent::GoTo { line: 2, count: 3 }));
    assert_eq!(tab.picture(), ".O./.X./X..");
    tab.intend(Intent::Study(StudyIntent::DeleteVariation));
    assert_eq!((listed(&tab).len(), tab.picture().as_str()), (3, ".../.X./..."));
}

#[test]
fn back_leads_to_the_list_and_keeps_the_position_that_was_being_set_up() {
    let mut tab = Tab::new();
    tab.press("Learn");
    tab.intend(Intent::Editor(EditorIntent::Open));
    tab.play(&[5]);
    assert_eq!(tab.state.navigation.depth(), 2);
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!((tab.state.navigation.page(), tab.state.navigation.depth()), (Page::Learn, 1));
    tab.intend(Intent::Editor(EditorIntent::Open));
    assert_eq!(tab.picture(), ".../.X./...");
}

#[test]
fn a_study_that_is_full_refuses_another_line_and_loses_none() {
    let mut tab = Tab::at("#position=....../....../....../....../....../......&board=6x6");
    for index in 0..=Study::MOST_LINES {
        tab.intend(Intent::Jump(0));
        tab.play(&[1 + index / 20, 15 + index % 20]);
    }
    tab.says("at most 200 lines");
    assert_eq!(listed(&tab).len(), Study::MOST_LINES);
}

#[test]
fn a_study_of_another_game_has_its_own_review_and_leaves_the_game_alone() {
    let mut tab = Tab::at("#vs=friend");
    tab.play(&[9]);
    tab.follow("#position=.../.../...&moves=1,4,2,5,3");
    tab.intend(Intent::Study(StudyIntent::NextNote));
    let place = tab.picture();
    tab.intend(Intent::Study(StudyIntent::Retry));
    tab.reload();
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!((tab.picture(), listed(&tab)), (place, vec![vec![1, 4, 2, 5, 3]]));
    tab.intend(Intent::go(Page::Play));
    assert!(tab.picture() == ".../.../..X" && !tab.state.game.current().is_helped);
    tab.intend(Intent::Study(StudyIntent::Resume(studies(tab.state.records())[0].id)));
    assert_eq!(listed(&tab), [[1, 4, 2, 5, 3]]);
}

#[test]
fn the_best_lines_are_in_order_and_a_tap_follows_one() {
    let mut tab = Tab::at("#position=X.O/.O./..X&values=on");
    let lines = tab.state.study.best_lines(&tab.state.board, &tab.state.common).unwrap();
    assert_eq!((lines.len(), lines[0].moves[0].number()), (3, 7));
    assert!(lines.windows(2).all(|pair| pair[0].value.rank() >= pair[1].value.rank()));
    let grades: Vec<_> =
        selectors::tiles(&tab.state).iter().filter_map(|tile| tile.grade).collect();
    assert_eq!(grades, [Grade::Bad, Grade::Bad, Grade::Bad, Grade::Best, Grade::Bad]);
    tab.intend(Intent::Study(StudyIntent::FollowLine(lines[0].moves.clone())));
    assert_eq!((tab.picture().as_str(), listed(&tab)[0].len()), ("X.O/.O./X.X", 3));
}

#[test]
fn thinking_longer_goes_on_until_it_is_stopped_and_keeps_the_deepest() {
    let mut tab = Tab::at(ULTIMATE);
    tab.intend(Intent::Study(StudyIntent::Open));
    tab.send(Intent::Study(StudyIntent::ThinkLonger));
    let each: Vec<_> = selectors::tiles(&tab.state)
        .iter()
        .filter_map(|tile| Some((tile.square, tile.value?.1)))
        .collect();
    let partial = |tab: &mut Tab, values| {
        let request = selectors::request(&tab.state).unwrap();
        tab.send(Event::Worker(WorkerEvent::Partial(request, Answer::Values(values))));
    };
    for depth in [12, 14, 9] {
        assert!(matches!(selectors::request(&tab.state), Some(Request::ThinkLonger(_))));
        let values =
            crate::protocol::Values { each: each.clone(), lines: Vec::new(), depth: Some(depth) };
        partial(&mut tab, values);
    }
    partial(&mut tab, Default::default());
    tab.send(Intent::Study(StudyIntent::ThinkLonger));
    assert_eq!(selectors::request(&tab.state), None);
    assert_eq!(english(&selectors::status(&tab.state).report), "Looked 14 moves ahead.");
}

#[test]
fn a_puzzle_that_was_set_up_has_the_same_link_when_it_is_resumed() {
    let mut tab = Tab::at("position=XX./OO./...");
    share_as(&mut tab, Format::Puzzle);
    tab.intend(Intent::Share(ShareIntent::Open));
    assert_eq!((tab.task(), tab.state.navigation.dialog()), ("open", None));
    let (link, id) = (tab.link(), tab.state.records().puzzles().next().unwrap().id);
    tab.press("Play");
    tab.reload();
    tab.intend(Intent::Puzzle(PuzzleIntent::Resume(id)));
    assert!(tab.link() == link && link.contains("position="), "{link}");
}

#[test]
fn a_study_of_the_game_takes_nothing_from_one_that_only_begins_alike() {
    let mut tab = Tab::at("#position=O../.X./...");
    tab.follow("#vs=friend");
    tab.play(&[5]);
    tab.intend(Intent::Study(StudyIntent::Open));
    assert_eq!((tab.picture().as_str(), listed(&tab)), (".../.X./...", vec![vec![5]]));
}

#[test]
fn a_game_that_is_deleted_under_its_review_leaves_no_study() {
    let mut tab = Tab::at("#vs=friend");
    tab.play(&[1, 4, 2, 5, 3]);
    for label in ["Review", "History", "Delete"] {
        tab.press(label);
    }
    assert_eq!(studies(tab.state.records()), []);
}

#[test]
fn back_from_a_lesson_that_was_chosen_over_a_study_leads_to_the_list() {
    let mut tab = Tab::at("#position=X../.../...");
    tab.press("Learn");
    tab.intend(Intent::Lesson(LessonIntent::Open(crate::protocol::Lesson::Win)));
    tab.intend(Intent::Navigation(NavigationIntent::Back));
    assert_eq!((tab.state.navigation.page(), studies(tab.state.records()).len()), (Page::Learn, 1));
}

#[test]
fn the_moves_that_set_a_position_up_are_nobodys_mistakes() {
    let mut tab = Tab::at("#position=XX./OO./X.O&vs=easy");
    tab.play(&[3]);
    tab.intend(Intent::Puzzle(PuzzleIntent::OwnMistakes));
    assert_eq!(tab.task(), "");
}
