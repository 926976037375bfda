//! Save a copy, and Restore.

use super::{Tab, english};
use crate::formats::copy;
use crate::protocol::Lesson;
use crate::store::Event;
use crate::store::records::Setting;

/// It uses every kind of record, and every later release must open it.
const COPY: &str = include_str!("../../tests/fixtures/copy-v2.txt");

fn restored(text: &str) -> Tab {
    let mut tab = Tab::new();
    tab.hear(Event::CopyRead(copy::parse(text)));
    tab
}

#[test]
fn a_copy_opens_whole_and_is_written_back_the_same() {
    let tab = Tab::over(&restored(COPY).shared);
    let records = tab.state.records();
    assert_eq!(tab.history(), ["ultimate 55,51", "classic 1,4,2,5,3"]);
    assert_eq!((tab.score(), records.puzzles_solved()), ([21, 12, 4], 8));
    assert_eq!((records.stars(Lesson::Block), records.setting(Setting::FirstName)), (2, "Zoë: 1"));
    assert_eq!(copy::write(records), COPY);
}

#[test]
fn restoring_adds_to_what_is_there_and_twice_changes_nothing() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[5]);
    tab.hear(Event::CopyRead(copy::parse(COPY)));
    tab.says("Games added: 2");
    let once = tab.shared.copy();
    tab.hear(Event::CopyRead(copy::parse(COPY)));
    tab.says("here already");
    assert_eq!((tab.shared.copy(), tab.history().len()), (once, 3));
}

#[test]
fn an_older_copy_of_a_game_adds_no_second_one() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[1, 4]);
    let early = copy::write(tab.state.records());
    tab.play(&[2, 5, 3]);
    tab.hear(Event::CopyRead(copy::parse(&early)));
    let mut other = restored(&early);
    other.hear(Event::CopyRead(copy::parse(&copy::write(tab.state.records()))));
    assert_eq!([tab.history(), other.history()], [["classic 1,4,2,5,3"]; 2]);
}

#[test]
fn saving_a_copy_claims_only_what_is_known() {
    let mut tab = restored(COPY);
    tab.hear(Event::CopyOffered(true));
    tab.says("check your downloads. Games in it: 2.");
    tab.hear(Event::CopyOffered(false));
    assert!(tab.said().contains("could not be saved") && !tab.said().contains("downloads"));
}

#[test]
fn line_endings_and_a_byte_order_mark_make_no_difference() {
    let windows = format!("\u{feff}{}\r\n", COPY.replace('\n', "\r\n"));
    assert_eq!(copy::parse(&windows).unwrap(), copy::parse(COPY).unwrap());
}

#[test]
fn a_bad_file_names_its_cause_and_changes_nothing() {
    for (text, cause) in [
        (String::new(), "not a copy"),
        ("\u{89}PNG".into(), "not a copy"),
        (COPY.replace("copy 2", "copy 3"), "newer version"),
        (COPY[..COPY.len() / 2].into(), "cut short"),
        (COPY.replace("1,4,2,5,3", "1,4,2,5,5"), "damaged at line 3"),
        (COPY.replace("5 x-won", "5 o-won"), "damaged at line 3"),
    ] {
        let tab = restored(&text);
        tab.says(cause);
        assert_eq!(tab.state.records().all().count(), 0);
    }
    for (length, _) in COPY.trim_end().char_indices() {
        let why = copy::parse(&COPY[..length]).unwrap_err();
        assert!(english(&[why]).contains("Nothing has changed"));
    }
}
