//! Save a copy, and Restore.

use std::collections::BTreeSet;

use super::{Memory, Tab};
use crate::persistence::Storage;
use crate::persistence::read_backup;
use crate::protocol::{Day, Lesson};
use crate::records::{BackupScope, Name, Records};
use crate::store::puzzle::PuzzleIntent;
use crate::store::{Event, Intent};

/// Each uses every kind of record of its format, and every later release must open it.
const COPY: &str = include_str!("../../tests/fixtures/copy-v2.txt");
const COPY_3: &str = include_str!("../../tests/fixtures/copy-v3.txt");
const COPY_4: &str = include_str!("../../tests/fixtures/copy-v4.txt");

fn restored(text: &str) -> Tab {
    let mut tab = Tab::new();
    tab.restore(text);
    tab
}

/// The same lines, as format 2 or 3 kept them in a browser.
fn stored(copy: &str) -> Memory {
    let shared = Memory::default();
    for line in copy.lines().skip(1).filter(|&line| line != "end") {
        let owner = usize::from(line.starts_with('@'));
        let words = match line.split(' ').nth(owner).unwrap() {
            "game" | "stars" => owner + 3,
            "level" => owner + 1,
            _ => owner + 2,
        };
        let (end_of_key, _) = line.match_indices(' ').nth(words - 1).unwrap();
        shared.set(&format!("noughts2 {}", &line[..end_of_key]), Some(&line[end_of_key + 1..]));
    }
    shared
}

#[test]
fn format_2_opens_whole_as_a_copy_and_in_a_browser_that_has_no_room_left() {
    let full = stored(COPY);
    full.quota.set(Some(0));
    for shared in [restored(COPY).shared, stored(COPY), full] {
        let tab = Tab::over(&shared);
        let records = tab.state.records();
        assert_eq!(tab.history(), ["ultimate 55,51", "classic 1,4,2,5,3"]);
        assert_eq!((tab.score(), records.puzzles_solved()), ([21, 12, 4], 8));
        assert_eq!((records.stars(Lesson::Block), records.puzzle_level().0), (2, 24));
        assert_eq!(
            (records.daily_streak(Day(20_811)), &records.names()[0]),
            (1, &Name::new("Zoë: 1"))
        );
        assert!(!tab.said().contains("Damaged"));
    }
}

#[test]
fn format_2s_games_between_two_people_stay_with_the_names_that_it_had() {
    let lines = "game 1 2541651190 classic friend x off 1,4,2,5,3 5 x-won counts 9 20810\n\
                 setting first-name :Cat\nsetting second-name :Dog";
    let copy = format!("noughts-and-crosses copy 2\n{lines}\nend\n");
    for shared in [restored(&copy).shared, stored(&copy)] {
        let mut tab = Tab::over(&shared);
        tab.follow("vs=friend");
        assert_eq!(tab.score(), [1, 0, 0]);
        tab.seat(["Dog", "Cat"], None);
        tab.reload();
        assert_eq!(tab.score(), [0, 0, 1]);
    }
}

#[test]
fn format_2s_session_and_its_reset_games_open_as_they_were() {
    let lines = "game 1 2541651190 classic friend x off 1,4,2,5,3 5 x-won reset 9 20810\n\
                 setting first-name :Cat\nsetting second-name :Dog";
    let shared = stored(&format!("noughts-and-crosses copy 2\n{lines}\nend\n"));
    let session = "later 2 classic friend x off 5 1 unfinished counts 0 0 off - play";
    shared.set("noughts2.desk", Some(session));
    let mut tab = Tab::over(&shared);
    tab.says("Dog’s turn");
    assert_eq!((tab.picture().as_str(), tab.score()), (".../.X./...", [0; 3]));
    tab.press("Bring score back");
    assert_eq!(tab.score(), [1, 0, 0]);
}

/// A backup's lines, without the ones that a restore adds.
fn lines(copy: &str) -> BTreeSet<&str> {
    copy.lines().filter(|line| !line.contains("last-backup")).collect()
}

#[test]
fn format_3_opens_whole_as_a_copy_and_in_a_browser_that_has_no_room_left() {
    let full = stored(COPY_3);
    full.quota.set(Some(0));
    for shared in [restored(COPY_3).shared, stored(COPY_3), full] {
        let mut tab = Tab::over(&shared);
        assert_eq!(tab.history(), ["ultimate 55,51", "classic 1,4,2,5,3"]);
        assert!(!tab.said().contains("Damaged"));
        let me = format!("@{} ", tab.state.records().identity_of(0));
        let mut written = tab.backup(BackupScope::Everyone).replace(&me, "");
        tab.switch_to("Zoë B");
        written += &tab.backup(BackupScope::Player);
        // The match gains an id, and the first line a new number.
        let old = COPY_3.replace("match=3,2,1", "match=3,2,1,1").replace("copy 3", "copy 4");
        let missing =
            Vec::from_iter(lines(&old).into_iter().filter(|line| !written.contains(line)));
        // The room becomes a friend.
        assert!(matches!(missing[..], [line] if line.starts_with("@41 room ")), "{missing:?}");
        assert_eq!(tab.state.records().friends().next().unwrap().name().as_str(), "Dog");
    }
}

#[test]
fn format_4_opens_whole_and_is_written_back_the_same() {
    let tab = restored(COPY_4);
    assert_eq!((tab.players(), tab.history().len()), (vec!["Red".into()], 3));
    let written = Tab::over(&tab.shared).backup(BackupScope::Player);
    assert_eq!(lines(&written), lines(COPY_4));
}

#[test]
fn a_file_of_everyone_holds_no_secret_key_not_even_in_a_damaged_line() {
    let shared = stored(COPY_3);
    let secret = "AQEB".repeat(10); // how the room's key starts, once it is a friend's
    shared.set("noughts2 @41 friend 0b", Some(&secret));
    let mut tab = Tab::over(&shared);
    tab.switch_to("Zoë B");
    assert_eq!(tab.backup(BackupScope::Player).matches(&secret).count(), 2);
    assert!(!tab.backup(BackupScope::Everyone).contains(&secret));
}

#[test]
fn restoring_adds_to_what_is_there_says_what_came_and_twice_changes_nothing() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[5]);
    tab.restore(COPY);
    tab.says("Games added: 2. Results back in the score: 36. Solved puzzles added: 7.");
    tab.says("Daily puzzles added: 1. Stars added: 2. Puzzle level 3 of 10.");
    tab.say_same(true);
    let once = tab.shared.copy();
    tab.restore(COPY);
    tab.says("here already");
    assert_eq!((tab.shared.copy(), tab.history().len()), (once, 3));
}

#[test]
fn a_copy_undoes_a_reset_and_a_deletion() {
    let mut tab = restored(COPY);
    let copy = tab.backup(BackupScope::Player);
    for label in ["History", "Reset score", "Delete", "Play"] {
        tab.press(label);
    }
    tab.reload();
    assert_eq!(tab.score(), [0; 3]);
    tab.restore(&copy);
    tab.reload();
    assert_eq!((tab.score(), tab.history().len()), ([21, 12, 4], 2));
}

#[test]
fn the_higher_puzzle_level_stands_whichever_is_the_later() {
    let mut tab = Tab::new();
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    tab.press("Harder");
    tab.press("Easier");
    tab.restore(&COPY.replace(":24", ":85"));
    tab.says("Puzzle level 9 of 10.");
    tab.say_same(true);
    tab.restore(COPY);
    assert_eq!(Tab::over(&tab.shared).state.records().puzzle_level().step(), 8);
}

#[test]
fn an_older_copy_of_a_game_adds_no_second_one_and_a_later_one_moves_the_board_on() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[1, 4]);
    let early = tab.backup(BackupScope::Player);
    tab.play(&[2, 5, 3]);
    tab.restore(&early);
    let mut other = restored(&early);
    other.resume(0);
    other.restore(&tab.backup(BackupScope::Player));
    assert_eq!([tab.history(), other.history()], [["classic 1,4,2,5,3"]; 2]);
    assert_eq!((other.phase(), other.score()), ("x-won", [1, 0, 0]));
}

#[test]
fn a_copy_that_does_not_fit_leaves_no_trace() {
    let mut refusals = 0;
    for room in (0..1_200).step_by(30) {
        let mut tab = Tab::at("vs=friend&moves=5");
        let before = tab.shared.copy();
        tab.shared.quota.set(Some(tab.shared.size() + room));
        tab.restore(COPY);
        if tab.said().contains("does not fit") {
            refusals += 1;
            assert_eq!((tab.shared.copy(), tab.history().len()), (before, 1));
        } else {
            tab.shared.quota.set(None);
            tab.say_same(true);
            assert_eq!(Tab::over(&tab.shared).history().len(), 3);
        }
    }
    assert!((5..40).contains(&refusals), "{refusals}");
}

#[test]
fn a_copy_that_would_push_games_out_of_history_is_refused() {
    let mut tab = Tab::at("vs=friend&moves=5");
    let owner = tab.state.records().identity_of(0);
    let game = |id| {
        format!("@{owner} game {id} 2541651190 classic easy x off 1,4,2,5,3 5 x-won once 9 9\n")
    };
    let games: String = (0..Records::MOST_GAMES).map(game).collect();
    tab.restore(&format!("noughts-and-crosses copy 3\n{games}end"));
    tab.says("more than 20000 games. Nothing has changed.");
    assert_eq!(Tab::over(&tab.shared).history().len(), 1);
}

#[test]
fn saving_a_copy_claims_only_what_is_known() {
    let mut tab = restored(COPY);
    tab.hear(Event::BackupOffered(Some(2)));
    tab.says("check your downloads. Games in it: 2.");
    tab.hear(Event::BackupOffered(None));
    assert!(tab.said().contains("could not be saved") && !tab.said().contains("downloads"));
}

#[test]
fn line_endings_spaces_and_words_around_a_copy_make_no_difference() {
    for text in [
        format!("\u{feff}{}\r\n", COPY.replace('\n', "\r\n")),
        COPY.replace('\n', "\r"),
        COPY.replace('\n', " \n\n\t").replace(" counts", "  counts"),
        format!("Here are my games:\n\n{COPY}\nSent from my phone"),
    ] {
        assert_eq!(read_backup(&text).unwrap(), read_backup(COPY).unwrap());
    }
}

#[test]
fn a_damaged_line_is_left_out_and_named_and_the_rest_arrives() {
    for (good, bad) in [("1,4,2,5,3", "1,4,2,5,5"), ("5 x-won", "5 o-won")] {
        let tab = restored(&COPY.replace(good, bad));
        tab.says("Damaged records left out: 1, from line 3.");
        assert_eq!(tab.history(), ["ultimate 55,51"]);
    }
}

#[test]
fn a_restored_name_cannot_turn_its_sentence_round() {
    let mut tab = restored(&COPY.replace("Zoë: 1", "\u{202E}Cat\u{2066}"));
    tab.follow("vs=friend");
    tab.says(" Cat goes first");
    let tab = restored(&COPY_3.replace("name=Zo", "name=%E2%80%AEZo"));
    assert!(tab.state.records().players().iter().any(|it| it.name.as_str() == "Zoë B"));
}

#[test]
fn a_bad_file_names_its_cause_and_changes_nothing() {
    for (text, cause) in [
        (String::new(), "not a copy"),
        ("\u{89}PNG".into(), "not a copy"),
        (COPY.replace("copy 2", "copy 5"), "newer version"),
        (COPY[..COPY.len() / 2].into(), "cut short"),
        (COPY.replace(" counts ", " counts\n"), "wrapped or quoted"),
        (COPY.replace("1798000100", "17980\n00100"), "wrapped or quoted"),
        (format!("> {}", COPY.replace('\n', "\n> ")), "wrapped or quoted"),
    ] {
        let tab = restored(&text);
        tab.says(cause);
        tab.says("Nothing has changed.");
        assert!(!tab.state.records().has_any_work());
    }
    for (length, _) in COPY.trim_end().char_indices() {
        assert!(read_backup(&COPY[..length]).is_err());
    }
}
