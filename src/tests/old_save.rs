//! Save format 1, which an earlier release wrote.

use super::{Memory, TODAY, Tab};
use crate::engine::Level;
use crate::games::Kind;
use crate::persistence::Storage;
use crate::protocol::Day;
use crate::records::{GameResult, Opponent};

const KEY: &str = "noughts-and-crosses";
const SAVE: &str = include_str!("../../tests/fixtures/save-v1.txt");

fn opened(save: &str) -> Tab {
    let shared = Memory::default();
    shared.set(KEY, Some(save));
    Tab::over(&shared)
}

fn save_of(lines: &str) -> String {
    format!("noughts-and-crosses 1\n{lines}\nvalues off\nsolved 0 0\nsettled 0\nend\n")
}

#[test]
fn it_opens_whole_and_stays_as_it_was() {
    let mut tab = opened(SAVE);
    assert_eq!((tab.picture().as_str(), tab.task()), (".O./.X./...", "open"));
    tab.says("Win in 3 moves");
    let records = tab.state.records();
    assert!(records.is_daily_solved(Day(TODAY.0 - 1)) && records.puzzle_level().step() > 2);
    let classic =
        records.tally((Kind::Classic, Opponent::Computer(Level::Medium)), &Default::default());
    assert_eq!((classic.counts, classic.streak), ([20, 13, 3], (GameResult::Draw, 3)));
    // Seven on the ladder, and a daily.
    assert_eq!((records.puzzles_solved(), tab.score()), (8, [3, 0, 4]));

    tab.press("Back to my game");
    assert_eq!(tab.link(), "#board=5x5&vs=hard&moves=13,7&values=on");
    tab.press("Redo");
    assert!(tab.link().contains("moves=13,7,12,14"));
    assert_eq!(tab.history(), ["5x5 13,7,12,14", "classic 5,1,9", "misere 5,2"]);
    assert_eq!(tab.shared.get(KEY).unwrap(), SAVE);
}

#[test]
fn it_opens_whole_in_a_browser_that_has_no_room_left() {
    let shared = Memory::default();
    shared.set(KEY, Some(SAVE));
    shared.quota.set(Some(0));
    let (full, roomy) = (Tab::over(&shared), opened(SAVE));
    assert_eq!(
        (full.history(), full.score(), full.picture()),
        (roomy.history(), roomy.score(), roomy.picture())
    );
}

#[test]
fn reading_it_again_changes_nothing() {
    let first = opened(SAVE);
    let stored = first.shared.copy();
    let mut second = Tab::over(&first.shared);
    second.reload();
    assert_eq!((second.history(), second.score()), (first.history(), [3, 0, 4]));
    assert_eq!(second.shared.copy().len(), stored.len());
}

#[test]
fn a_save_that_has_changed_since_it_was_imported_counts_its_result_once() {
    let mut tab = opened(&save_of("game classic 1,4 friend x 2 on"));
    let finished = "game classic 1,4,2,5,3 friend x 5 off\nresult 1 9 classic friend win";
    tab.shared.set(KEY, Some(&save_of(finished)));
    tab.reload();
    assert_eq!((tab.history(), tab.score()), (vec!["classic 1,4,2,5,3".into()], [1, 0, 0]));
    assert_eq!(tab.phase(), "x-won");
}

#[test]
fn a_game_that_both_releases_finish_counts_once() {
    let mut tab = opened(&save_of("game classic 1,4 friend x 2 on"));
    tab.play(&[2, 5, 3]);
    let finished = "game classic 1,4,2,5,3 friend x 5 off\nresult 1 9 classic friend win";
    tab.shared.set(KEY, Some(&save_of(finished)));
    tab.reload();
    assert_eq!((tab.history().len(), tab.score()), (1, [1, 0, 0]));
}

#[test]
fn a_game_that_was_deleted_does_not_come_back_from_it() {
    let mut tab = opened(&save_of("game classic 5 friend x 1 on"));
    tab.press("History");
    tab.press("Delete");
    tab.shared.set(KEY, Some(&save_of("game 4x4 6 friend x 1 on\nkept classic 5 friend x 1 on")));
    assert_eq!(Tab::over(&tab.shared).history(), ["4x4 6"]);
}

#[test]
fn one_that_cannot_be_read_is_reported_once_and_left_alone() {
    let huge = save_of(&"kept classic 5 friend x 1 on\n".repeat(36_000));
    let edits = [("13,7,12", "13,7,7"), ("x 2 on", "x 9 on"), ("end\n", "end\nmore")];
    let mut damaged = edits.map(|(good, bad)| SAVE.replace(good, bad)).to_vec();
    damaged.extend([huge, "{not a save".into()]);
    damaged.extend((0..SAVE.trim_end().len()).map(|length| SAVE[..length].into()));
    let newer = ("noughts-and-crosses 2\nfuture".to_string(), "newer version");
    for (text, words) in damaged.into_iter().map(|text| (text, "damaged")).chain([newer]) {
        let mut tab = opened(&text);
        tab.says(words);
        tab.reload();
        assert_eq!((tab.said().contains(words), tab.history().len()), (false, 0));
        assert_eq!(tab.shared.get(KEY), Some(text));
    }
}

#[test]
fn one_that_was_stored_past_a_damaged_one_is_found() {
    let shared = Memory::default();
    shared.set(KEY, Some("damaged"));
    shared.set("noughts-and-crosses.2", Some(&save_of("game classic 5,1 easy x 2 on")));
    assert_eq!(Tab::over(&shared).picture(), "O../.X./...");
}

#[test]
fn an_import_that_is_cut_off_or_meets_a_full_storage_goes_on_next_time() {
    let whole = opened(SAVE);
    let facts = |tab: &Tab| (tab.history(), tab.score(), tab.state.records().puzzles_solved());
    let limits = (0..12).map(|writes| (Some(writes), None));
    for (writes, room) in limits.chain((0..900).step_by(20).map(|room| (None, Some(room)))) {
        let shared = Memory::default();
        shared.set(KEY, Some(SAVE));
        shared.writes_left.set(writes);
        shared.quota.set(room.map(|room| shared.size() + room));
        Tab::over(&shared);
        shared.writes_left.set(None);
        shared.quota.set(None);
        let [mut later, mut expected] = [&Tab::over(&shared), &whole].map(facts);
        later.0.sort();
        expected.0.sort();
        assert_eq!(later, expected, "{writes:?} {room:?}");
    }
}
