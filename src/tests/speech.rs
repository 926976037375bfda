//! Read aloud: what it says, in which words, and with which voice.

use std::fs;

use super::Tab;
use crate::engine::Level;
use crate::games::{Kind, Mark, Square};
use crate::protocol::{Day, Msg};
use crate::records::{Opponent, Setting};
use crate::store::game::{Change, Starter};
use crate::store::settings::SettingsIntent;
use crate::store::{Dialog, Event, Intent, Language, say, selectors};
use crate::text::{Conjunction, DateStyle, ENGLISH, Grammar, Voice, Words, entries_of};

/// Enough grammar for any catalogue. Its lists are written with signs.
struct Signs;

impl Grammar for Signs {
    fn compare(&self, one: &str, other: &str) -> std::cmp::Ordering {
        one.cmp(other)
    }

    fn plural(&self, count: usize) -> String {
        if count == 1 { "one" } else { "other" }.into()
    }

    fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        items.join(if conjunction == Conjunction::And { " + " } else { " / " })
    }

    fn date(&self, _: Day, _: DateStyle) -> String {
        String::new()
    }
}

fn catalogue(code: &str) -> String {
    let path = format!("{}/static/languages/{code}.txt", env!("CARGO_MANIFEST_DIR"));
    if code == "en" { ENGLISH.into() } else { fs::read_to_string(path).unwrap() }
}

fn words(code: &str) -> Words {
    Words::new(Language::of(code).unwrap(), &catalogue(code), Signs)
}

fn reading(fragment: &str) -> Tab {
    let mut tab = Tab::at(fragment);
    tab.intend(Intent::Settings(SettingsIntent::Toggle(Setting::ReadAloud)));
    tab
}

fn spoken(tab: &Tab) -> String {
    let (speech, words) = (selectors::speech(&tab.state).unwrap(), words("en"));
    Vec::from_iter(speech.sentences.iter().map(|msg| words.say_aloud(msg, speech.kind))).join(" ")
}

#[track_caller]
fn assert_speaks(tab: &Tab, start: &str) {
    assert!(spoken(tab).starts_with(start), "“{}” does not start with “{start}”", spoken(tab));
}

#[test]
fn nothing_is_spoken_until_it_is_turned_on_and_then_it_lasts() {
    assert_eq!(selectors::speech(&Tab::at("moves=5,1").state), None);
    let mut tab = reading("vs=friend&moves=5");
    tab.reload();
    assert_speaks(&tab, "Player 1 played centre.");
}

#[test]
fn a_move_is_spoken_and_the_reply_does_not_interrupt_it() {
    let mut tab = reading("moves=1,5");
    let action = |tab: &Tab| selectors::speech(&tab.state).unwrap().action;
    let before = action(&tab);
    tab.send(Intent::Move(Square::at(1)));
    assert_eq!(spoken(&tab), "You played top middle.");
    let at_move = action(&tab);
    tab.wait();
    assert!(spoken(&tab).ends_with(" played top right. Your turn."), "{}", spoken(&tab));
    assert_ne!(before, at_move);
    assert_eq!(action(&tab), at_move);
}

#[test]
fn hints_refusals_and_results_are_spoken() {
    let mut tab = reading("moves=1,5,2,9");
    tab.press("Hint");
    assert_eq!(spoken(&tab), "You can win right now. Can you see where?");
    tab.press("Hint");
    assert_speaks(&tab, "Play top right.");
    tab.play(&[1]);
    assert_speaks(&tab, "top left is already taken by X.");
    tab.play(&[3]);
    assert_speaks(&tab, "You played top right. You win!");
}

#[test]
fn the_board_is_read_out_by_place_where_squares_have_places() {
    for (link, start) in [
        ("moves=1,5,9", "X has top left + bottom right. O has centre. Free: top middle + "),
        ("board=6x6&moves=15", "X has 15. O has no squares. Player 1 played 15, row 3 column 3."),
        (
            "board=vanishing&moves=1,5,2,3,7,4",
            "X has top left + top middle + bottom left. O has top right + middle left + centre. \
             X’s oldest mark is on top left. O’s oldest mark is on centre.",
        ),
    ] {
        let mut tab = reading(&format!("vs=friend&{link}"));
        tab.intend(Intent::Describe);
        assert_speaks(&tab, start);
    }
}

#[test]
fn on_ultimate_small_boards_have_places_too() {
    let mut tab = reading("board=ultimate&vs=friend&moves=53");
    assert_speaks(&tab, "Player 1 played top right in the centre board.");
    tab.play(&[11]);
    assert_eq!(spoken(&tab), "You must play in the top right board.");
    let free = say::free_squares([51, 52, 91].map(|number| Square::at(number - 1)).to_vec());
    assert_eq!(
        words("en").say_aloud(&free, Kind::Ultimate),
        "Free: top left + top middle in the centre board + top left in the bottom right board."
    );
    assert_eq!(words("en").say_aloud(&say::moves_left(3), Kind::Ultimate), "3 moves left.");
}

#[test]
fn a_square_in_a_refused_link_is_not_given_a_place_on_another_board() {
    let mut tab = reading("moves=1,2");
    tab.follow("board=5x5&moves=5,5");
    assert_speaks(&tab, "That link cannot be opened: it plays square 5 twice.");
}

/// A message for each line of a catalogue that has one of these placeholders, which holds 7.
fn messages_with(code: &str, placeholders: &[&str]) -> Vec<Msg> {
    let mut messages = Vec::new();
    for (entry, text) in entries_of(&catalogue(code)) {
        let has = |name: &&&str| text.contains(&format!("{{{name}}}"));
        let Some(name) = placeholders.iter().find(has) else { continue };
        match entry.split_once('.') {
            None => messages.push(Msg::new(entry).with(name, 7)),
            Some((key, "one")) => messages.push(Msg::new(key).with(name, 7).with("count", 1)),
            Some(_) => {}
        }
    }
    messages
}

#[test]
fn in_every_language_a_place_takes_the_words_that_suit_it() {
    // What would be heard if a place were simply put where the number stands.
    for (code, mistakes) in [
        ("en", &["square bottom"][..]),
        ("es", &["la abajo"]),
        ("fr", &["en en ", "en case en "]),
        ("ru", &["на внизу", "с внизу", "через внизу"]),
        ("zh", &["号"]),
        ("ar", &["المربع أسفل"]),
    ] {
        let (words, messages) = (words(code), messages_with(code, &Msg::SQUARE_PLACEHOLDERS));
        assert!(messages.len() > 50);
        for msg in messages {
            let text = words.say_aloud(&msg.with("place", say::place(7)), Kind::Classic);
            assert_eq!(text.matches(&words.say(&say::place(7))).count(), 1, "{text}");
            assert!(!text.contains('7'), "{text}");
            assert!(!mistakes.iter().any(|it| text.to_lowercase().contains(it)), "{text}");
        }
    }
}

#[test]
fn in_every_language_the_coach_and_the_rules_give_a_small_board_its_place() {
    for Language { code, .. } in Language::ALL {
        let (words, mut messages) = (words(code), messages_with(code, &["board", "boards"]));
        let prefixes = ["ultimate_", "lesson_", "boards_"];
        messages.retain(|msg| prefixes.iter().any(|prefix| msg.key.starts_with(prefix)));
        assert!(messages.len() > 10);
        messages.extend([say::play_in, say::wrong_board, say::would_send].map(|say| say(7)));
        for text in messages.iter().map(|msg| words.say_aloud(msg, Kind::Ultimate)) {
            assert!(text.contains(&words.say(&say::place(7))) && !text.contains('7'), "{text}");
        }
    }
}

#[test]
fn learn_names_the_next_lesson_and_lists_them_all_and_a_lesson_says_its_title() {
    let mut tab = reading("moves=5,1");
    tab.press("Learn");
    assert_speaks(&tab, "Next lesson Win Stop losing at Classic Win Block Fork ");
    assert!(spoken(&tab).ends_with("Chain of fours"));
    tab.follow("lesson=block");
    assert_speaks(&tab, "Block If you cannot win right now, block!");
    tab.press("My turn");
    assert_speaks(&tab, "You are ");
}

#[test]
fn the_chooser_says_what_it_opens_with_and_each_choice() {
    let mut tab = reading("board=misere&vs=easy");
    tab.intend(Intent::open(Dialog::Setup));
    assert_eq!(spoken(&tab), "Choose a game Misère Easy");
    let said = |change| super::english(&tab.draft().describe(&change));
    assert_eq!(said(Change::Board(Kind::Vanishing)), "Vanishing Old marks go");
    assert!(said(Change::Opponent(Opponent::Computer(Level::Hard))).starts_with("Ember Hard"));
    assert_eq!(said(Change::Starter(Starter::Playing(Mark::O))), "Who starts They start");
}

#[test]
fn the_board_is_not_spoken_from_behind_a_dialog_or_a_page() {
    let mut tab = reading("moves=5,1");
    tab.intend(Intent::open(Dialog::Menu));
    assert_eq!(spoken(&tab), "");
    tab.press("History");
    assert_eq!(spoken(&tab), "");
}

#[test]
fn the_lack_of_a_voice_is_shown_once_and_is_not_spoken() {
    let mut tab = reading("moves=5,1");
    (0..2).for_each(|_| tab.hear(Event::VoiceMissing));
    assert_eq!(tab.said().matches("no voice").count(), 1);
    assert!(!spoken(&tab).contains("no voice"));
}

/// The name of the voice that is chosen. Each is written `name:tag`, with `*` for a default.
fn chosen(voices: &str, code: &str, browser_tags: &[&str]) -> Option<String> {
    let tags: Vec<String> = browser_tags.iter().map(|&tag| tag.into()).collect();
    let ranked = voices.split(", ").filter_map(|text| {
        let (name, tag) = text.trim_end_matches('*').split_once(':').unwrap();
        let (is_local, is_default) = (name != "Server", text.ends_with('*'));
        let voice = Voice { name: name.into(), tag: tag.into(), is_local, is_default };
        Some((voice.rank(Language::of(code).unwrap(), &tags)?, voice.name))
    });
    ranked.min_by(|a, b| a.0.cmp(&b.0)).map(|(_, name)| name)
}

#[test]
fn the_voice_is_an_ordinary_one_of_the_right_region_whether_none_or_all_are_defaults() {
    let none = "Albert:en-US, Bulles:en-US, Eddy (English (UK)):en-GB, Karen:en-AU, Daniel:en-GB, \
                Samantha:en-US, Amélie:fr-CA, Thomas:fr-FR, Mónica:es-ES, Paulina:es-MX, \
                Sinji:zh-HK, Tingting:zh_CN_#Hans";
    let all = none.replace(", ", "*, ") + "*";
    for voices in [none, &all] {
        for (code, tags, name) in [
            ("en", &["en-US", "en"][..], "Samantha"),
            ("en", &["en-GB", "en-US"], "Daniel"),
            ("en", &["fr-CA", "en-AU"], "Karen"),
            ("en", &["en-NZ"], "Daniel"),
            ("fr", &["en-CA"], "Thomas"),
            ("fr", &["fr-CA"], "Amélie"),
            ("es", &["es-419"], "Paulina"),
            ("zh", &["en-US"], "Tingting"),
        ] {
            assert_eq!(chosen(voices, code, tags).unwrap(), name, "{code} for {tags:?}");
        }
    }
}

#[test]
fn a_default_voice_is_kept_a_novelty_is_a_last_resort_and_a_servers_is_never_used() {
    for (voices, name) in [
        ("Daniel:en-GB, Moira:en-IE*", Some("Moira")),
        ("Zarvox:en-US*, eSpeak English:en-US, Karen:en-AU", Some("Karen")),
        ("Server:en-US*, Fred:en-US", Some("Fred")),
        ("Server:en-US*, Thomas:fr-FR", None),
    ] {
        assert_eq!(chosen(voices, "en", &["en-US"]).as_deref(), name);
    }
}
