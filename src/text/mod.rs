//! A [`Msg`] in, a sentence out, in the player's language. `docs/languages.md` has the format.

use std::cell::RefCell;

use crate::protocol::{Arg, Day, Msg};

/// The page's own English.
pub const PAGE: &str = include_str!("en/page.txt");

/// The coach's English. The worker brings it, so that a first visit does not wait for it.
pub const COACH: &str = concat!(
    include_str!("en/coach.txt"),
    include_str!("en/lessons.txt"),
    include_str!("en/puzzles.txt"),
    include_str!("en/ultimate.txt"),
);

/// What a language does with numbers, lists and dates. In a browser, `Intl` knows.
pub trait Grammar {
    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    fn plural(&self, count: usize) -> String;
    /// "3, 7 or 9", or with `all`, "3, 7 and 9".
    fn list(&self, items: &[String], all: bool) -> String;
    /// `style` is `date`, `month` or `weekday`.
    fn date(&self, day: Day, style: &str) -> String;
    /// Whether text runs from right to left.
    fn is_mirrored(&self) -> bool;
}

/// The sentences of one language, with English behind them.
pub struct Words {
    entries: RefCell<Vec<Entry>>,
    grammar: Box<dyn Grammar>,
}

struct Entry {
    key: String,
    /// The plural form that it is for, or nothing if it is for all.
    form: String,
    template: String,
}

impl Words {
    /// Where `catalogues` and the page's English give a key more than once, the first one counts.
    pub fn new(catalogues: &[&str], grammar: Box<dyn Grammar>) -> Self {
        let words = Self { entries: RefCell::default(), grammar };
        catalogues.iter().chain(&[PAGE]).for_each(|catalogue| words.add(catalogue));
        words
    }

    /// Puts a catalogue behind the others, so no sentence that it has said changes.
    pub fn add(&self, catalogue: &str) {
        for (name, text) in entries_of(catalogue) {
            let (key, form) = name.split_once('.').unwrap_or((name, ""));
            let entry = Entry { key: key.into(), form: form.into(), template: text.into() };
            self.entries.borrow_mut().push(entry);
        }
    }

    /// Whether `text` is a catalogue, and not a host's error page.
    pub fn is_catalogue(text: &str) -> bool {
        entries_of(text).any(|(key, _)| key == "app_name")
    }

    pub fn say(&self, msg: &Msg) -> String {
        let (key, arg) = (msg.key.as_str(), |name: &str| msg.arg(name));
        let form = match arg("count") {
            Some(&Arg::Number(count)) => self.grammar.plural(count),
            _ => String::new(),
        };
        let fits = |it: &&Entry| it.key == key && (it.form.is_empty() || it.form == form);
        let entries = self.entries.borrow();
        let template = entries.iter().find(fits).map_or(key, |entry| &entry.template);

        let mut pieces = template.split('{');
        let mut sentence = String::from(pieces.next().unwrap_or_default());
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            sentence += &arg(name).map(|arg| self.fill(name, arg)).unwrap_or_default();
            sentence += rest;
        }
        sentence
    }

    /// Several sentences, or with a `separator` before each space, several phrases.
    pub fn say_all(&self, msgs: &[Msg], separator: &str) -> String {
        let mut text = String::new();
        for msg in msgs {
            if !text.is_empty() {
                text += separator;
                text.push(' ');
            }
            text += &self.say(msg);
        }
        text
    }

    fn fill(&self, name: &str, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            // Isolated, so that a Latin name or mark does not drag its neighbours the wrong way.
            Arg::Text(text) if self.grammar.is_mirrored() => format!("\u{2068}{text}\u{2069}"),
            Arg::Text(text) => text.clone(),
            Arg::Either(squares) => {
                let numbers: Vec<String> =
                    squares.iter().map(|it| it.number().to_string()).collect();
                self.grammar.list(&numbers, name == "boards")
            }
            Arg::Day(day) => self.grammar.date(*day, name),
            Arg::Name(name) => self.say(name),
        }
    }
}

/// Each key of a catalogue, with its sentence.
pub fn entries_of(catalogue: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = catalogue.split('\n').filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('=')).map(|(key, text)| (key.trim(), text.trim()))
}
