use super::super::link::Link;
use super::*;
use crate::engine::Level;
use crate::rules::{Mark, Variant};

const SAVE_V1: &str = include_str!("../../../tests/fixtures/save-v1.txt");

#[test]
fn a_link_sets_every_key_and_is_written_back_the_same() {
    let link = "#board=5x5&vs=perfect&you=o&moves=13,7&values=on";
    let state = State::from_link(link);
    let opponent = Opponent::Computer(Level::Perfect);
    assert_eq!(
        state.table.session.settings(),
        Settings { variant: Variant::Five, opponent, you: Mark::O }
    );
    assert_eq!(
        (state.moves(), state.table.values, state.phase()),
        (vec![13, 7], true, Phase::Thinking)
    );
    assert_eq!(state.link(), link);
}

#[test]
fn a_mangled_link_opens_as_the_clean_one_does() {
    let clean = Link::parse("#board=5x5&vs=hard&moves=13,7").unwrap().unwrap();
    for mangled in [
        "#BOARD=5X5&Vs=Hard&MOVES=13,7",
        "#board=5x5&vs=hard&moves=13%2C7",
        "#board=5x5&vs=hard&moves=13%2c%207",
        "# board = 5 × 5 & vs=hard &moves=13 7 ",
        "#board=5x5&vs=hard&moves=13,+7%0D%0A",
        "#board=5x5&amp;vs=hard&AMP;amp;moves=13,7",
        "#utm_source=chat&board=5x5&vs=hard&fbclid&moves=13,7&later=1",
        "#board=5x5&vs=hard&moves=13,7.",
        "#moves=13,7,&you=&board=5x5&board=5x5&vs=hard).",
        "#board%3D5x5%26vs%3Dhard%26moves%3D13%2C7",
    ] {
        assert_eq!(Link::parse(mangled).as_ref(), Ok(&Some(clean.clone())), "{mangled}");
    }
    assert_eq!(Link::parse("board=Mis%C3%A8re"), Link::parse("board=misere"));
}

#[test]
fn a_bad_link_names_its_cause_and_leaves_the_game_alone() {
    let long = format!("moves=5&x={}", "a".repeat(1991));
    for (link, cause) in [
        ("board=7x7", "unknown board, “7x7”"),
        ("vs=god", "unknown opponent, “god”"),
        ("you=z", "unknown side"),
        ("moves=5,1,5", "square 5 twice"),
        ("moves=1,4,2,5,3,9", "after the end"),
        ("moves=5,10", "“10” is not a square"),
        ("moves=5,a", "“a” is not a square"),
        ("moves=5%2", "encoding"),
        ("moves=%FF", "encoding"),
        ("board=4x4&board=5x5", "two different values"),
        ("puzzle=0", "unknown puzzle length"),
        ("puzzle=300", "unknown puzzle length"),
        (&long, "too long"),
    ] {
        let mut state = State::from_link("moves=2,8");
        let before = state.save();
        state.apply(Action::OpenLink(link.into()));
        assert!(state.said().contains(cause), "{}", state.said());
        assert_eq!(state.save(), before);
    }
    assert!(Link::parse(&long[..2000]).is_ok());
}

#[test]
fn a_fragment_with_none_of_our_keys_is_not_a_link() {
    for fragment in ["", "#", "#top", "#utm_source=chat"] {
        assert_eq!(Link::parse(fragment), Ok(None));
    }
}

#[test]
fn a_version_one_save_opens_whole() {
    let mut state = State::new(Save::parse(SAVE_V1).unwrap(), 0);
    assert_eq!(state.link(), "#board=classic&moves=5,2&puzzle=3");
    assert_eq!(state.attempt.as_ref().unwrap().source, Source::Daily(20_261_225));
    assert_eq!((state.record.puzzles_solved, state.record.daily_solved), (7, 20_261_224));
    let classic = state.record.tally((Variant::Classic, Opponent::Computer(Level::Medium)));
    assert_eq!((classic.counts, classic.streak), ([20, 13, 3], (Finish::Draw, 3)));
    assert_eq!(state.score(), [3, 0, 4]);

    state.apply(Action::LeavePuzzle);
    assert_eq!(state.link(), "#board=5x5&vs=hard&moves=13,7&values=on");
    state.apply(Action::Redo);
    assert_eq!(state.moves(), [13, 7, 12, 14]);
    state.apply(Action::Resume(1));
    assert_eq!(state.link(), "#board=misere&vs=perfect&you=o&moves=5,2&values=on");
    assert!(!state.table.session.counts);
    state.apply(Action::Resume(1));
    assert_eq!(state.link(), "#board=classic&vs=friend&moves=5,1,9&values=on");
    assert!(state.table.session.counts);
}

#[test]
fn a_save_that_is_cut_short_or_breaks_the_rules_is_damaged() {
    for length in 0..SAVE_V1.trim_end().len() {
        assert_eq!(Save::parse(&SAVE_V1[..length]), Err(SaveError::Damaged), "{length}");
    }
    for (good, bad) in [
        ("13,7,12", "13,7,7"),
        ("x 2 on", "x 9 on"),
        ("values on", "values on on"),
        ("end\n", "end\nmore"),
    ] {
        assert_eq!(Save::parse(&SAVE_V1.replace(good, bad)), Err(SaveError::Damaged), "{bad}");
    }
}

#[test]
fn a_later_version_is_told_apart_from_damage() {
    assert_eq!(Save::parse("noughts-and-crosses 2\nanything"), Err(SaveError::Newer));
}
