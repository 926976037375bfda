//! Five in a row, as the page plays it.

use super::{Tab, english};
use crate::engine::Level;
use crate::games::{Game, Kind, Mark};
use crate::protocol::Lesson;
use crate::records::{BackupScope, Opponent};
use crate::store::game::{Change, Starter};
use crate::store::lesson::LessonIntent;
use crate::store::{Event, Intent, selectors, typed};

fn two_players(moves: &str) -> Tab {
    Tab::at(&format!("#board=15x15&vs=friend&moves={moves}"))
}

fn played(tab: &Tab) -> String {
    let game = tab.state.shown_game();
    Vec::from_iter(game.moves().iter().map(|&square| game.kind().square_name(square))).join(" ")
}

/// Presses keys one at a time. A space stands for Enter.
fn press_keys(tab: &mut Tab, keys: &str) {
    for key in keys.chars() {
        let (column, digit) =
            (typed::column(key).map(Intent::Column), typed::digit(key).map(Intent::Digit));
        tab.intend(column.or(digit).unwrap_or(Intent::Enter));
    }
}

#[test]
fn a_square_is_typed_key_by_key_and_a_one_waits_for_a_second_digit() {
    let mut tab = two_players("");
    press_keys(&mut tab, "h");
    tab.says("Column h… Type the row’s number.");
    press_keys(&mut tab, " 8n1");
    tab.says("Square n1… Type a second digit, or press Enter.");
    assert_eq!(Kind::Gomoku.square_name(selectors::tab_stop(&tab.state)), "n1");
    press_keys(&mut tab, "5a1 bc2");
    assert_eq!(played(&tab), "h8 n15 a1 c2");
    for (keys, refusal) in
        [("7", "letter and then its number"), ("a16", "rows from 1 to 15"), ("h8", "Square h8 is")]
    {
        press_keys(&mut tab, keys);
        tab.says(refusal);
    }
    assert_eq!(played(&tab), "h8 n15 a1 c2");
}

#[test]
fn the_field_takes_a_name_however_it_is_typed() {
    let mut tab = two_players("");
    for text in [" H8 ", "i 9", "ｊ１０", "225"] {
        tab.intend(Intent::Typed(text.into()));
    }
    assert_eq!(played(&tab), "h8 i9 j10 o1");
    for (text, refusal) in [
        ("p1", "Columns go from a to o"),
        ("8h", "“8h” is not a square"),
        ("", "like h8"),
        ("8", "like h8"),
    ] {
        tab.intend(Intent::Typed(text.into()));
        tab.says(refusal);
    }
}

#[test]
fn a_touch_that_slips_moves_the_pale_mark_and_plays_nothing() {
    let mut tab = two_players("");
    let touch =
        |tab: &mut Tab, name| tab.intend(Intent::Touch(Kind::Gomoku.parse_square(name).unwrap()));
    touch(&mut tab, "h8");
    touch(&mut tab, "h9");
    tab.says("Tap h9 again to play it.");
    assert_eq!(played(&tab), "");
    touch(&mut tab, "h9");
    assert_eq!(played(&tab), "h9");
}

#[test]
fn the_board_is_read_out_as_its_threats_and_the_marks_near_the_cursor() {
    let mut tab = two_players("h8,a1,i8,g9,j8");
    tab.says("played j8. It makes an open three.");
    tab.intend(Intent::Describe);
    assert_eq!(
        english(&selectors::status(&tab.state).notices),
        "The last move was j8. X has an open three: h8 and i8 and j8. \
         Near h8: X has h8 and i8 and j8. O has g9."
    );
    tab.send(Event::Focused(Kind::Gomoku.parse_square("m13").unwrap()));
    tab.intend(Intent::Describe);
    tab.says("j8. There are no marks near m13.");
}

#[test]
fn a_hint_names_its_square_and_draws_its_reason() {
    let mut tab = two_players("h8,h7,h9,g9,h10,i9,h11");
    tab.intend(Intent::Hint);
    tab.intend(Intent::Hint);
    tab.says("Play square h12.");
    assert_eq!(selectors::coach_lines(&tab.state).len(), 1);
}

#[test]
fn only_the_best_few_squares_show_a_value() {
    let tab = Tab::at("#board=15x15&vs=friend&moves=h8,i9&values=on");
    assert_eq!(selectors::tiles(&tab.state).iter().filter(|tile| tile.value.is_some()).count(), 5);
}

#[test]
fn the_sides_take_turns_to_start_unless_the_player_has_chosen() {
    let mut draft = Tab::new().draft();
    draft.apply(Change::Board(Kind::Gomoku));
    assert_eq!(Starter::of(draft.choice.setup), Starter::TakeTurns);
    let mut tab = Tab::at("#board=15x15&vs=easy&moves=h8,a1,i8,a3,j8,a5,k8,a7,l8");
    tab.press("Play again");
    assert_eq!((tab.state.game.current().setup.you, tab.state.shown_game().len()), (Mark::O, 1));
    let mut on_classic = tab.draft();
    on_classic.apply(Change::Board(Kind::Classic));
    assert_eq!(Starter::of(on_classic.choice.setup), Starter::Playing(Mark::X));
    draft.apply(Change::Starter(Starter::Playing(Mark::X)));
    assert_eq!(Starter::of(draft.choice.setup), Starter::Playing(Mark::X));
}

#[test]
fn the_turn_to_start_passes_on_when_the_next_game_is_against_another_level() {
    let mut tab = Tab::at("#board=15x15&vs=easy&moves=h8,a1,i8,a3,j8,a5,k8,a7,l8");
    let mut draft = tab.draft();
    draft.apply(Change::Opponent(Opponent::Computer(Level::Medium)));
    tab.intend(draft.start());
    assert_eq!(tab.state.game.current().setup.you, Mark::O);
}

#[test]
fn a_game_that_fills_the_board_survives_a_reload_a_link_and_a_backup() {
    let (full, mut tab) = (Game::full_gomoku(), two_players(""));
    full.moves().iter().for_each(|&square| tab.send(Intent::Move(square)));
    tab.reload();
    assert_eq!((tab.state.shown_game(), tab.phase()), (full.clone(), "draw"));
    assert_eq!(Tab::at(&tab.link()).state.shown_game(), full);
    let mut other = Tab::new();
    other.restore(&tab.backup(BackupScope::Everyone));
    assert_eq!(other.history(), tab.history());
    assert_eq!(other.history()[0].split(',').count(), 225);
}

#[test]
fn a_chain_of_fours_is_a_puzzle_that_a_link_can_hold_and_a_reload_keeps() {
    let mut tab = Tab::at("#board=15x15&moves=e6,e7,g8,e8,h7,e9,i9,g10,f5,h10,j11&puzzle=chain3");
    tab.says("You are O. Win in 3 moves, by a chain of fours.");
    assert!(tab.link().ends_with("&puzzle=chain3"), "{}", tab.link());
    tab.intend(Intent::Typed("f10".into()));
    tab.says("It does not make a four, so X is free to play anywhere.");
    tab.press("Try again");
    tab.intend(Intent::Typed("e10".into()));
    tab.says("X had to block at e11. Make another four.");
    tab.reload();
    tab.says("Win in 2 moves, by a chain of fours.");
    tab.play_hint();
    tab.play_hint();
    assert_eq!(tab.task(), "solved");
}

#[test]
fn each_lesson_of_the_course_ends_with_the_offer_of_a_game() {
    let mut tab = Tab::new();
    tab.intend(Intent::Lesson(LessonIntent::Open(Lesson::Five)));
    tab.press("My turn");
    while !tab.task().is_empty() {
        tab.play_hint();
        tab.intend(Intent::Lesson(LessonIntent::Next));
    }
    assert!(tab.suggestions()[1].contains("Five in a row"), "{:?}", tab.suggestions());
}
