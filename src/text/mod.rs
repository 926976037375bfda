//! Turns a [`Msg`] into a sentence in the player's language. `docs/languages.md` has the format.

mod aloud;
mod voice;

use std::cmp::Ordering;
use std::collections::HashMap;

pub use voice::Voice;

use crate::protocol::{Arg, Day, Msg};
use crate::store::Language;

/// The English catalogue is built in. The others are fetched from `static/languages/`.
pub const ENGLISH: &str = concat!(
    include_str!("en/page.txt"),
    include_str!("en/coach.txt"),
    include_str!("en/lessons.txt"),
    include_str!("en/puzzles.txt"),
    include_str!("en/ultimate.txt"),
    include_str!("en/gomoku.txt"),
);

/// A language's rules for plurals, lists, dates and order. In the browser they come from `Intl`.
pub trait Grammar {
    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    fn plural(&self, count: usize) -> String;
    fn list(&self, items: &[String], conjunction: Conjunction) -> String;
    fn date(&self, day: Day, style: DateStyle) -> String;
    /// The alphabetical order of two texts.
    fn compare(&self, one: &str, other: &str) -> Ordering;
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Conjunction {
    And,
    Or,
}

impl Conjunction {
    /// A list is one of choices, unless its placeholder is named `boards` or `all`.
    fn for_placeholder(name: &str) -> Self {
        if matches!(name, "boards" | "all") { Self::And } else { Self::Or }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum DateStyle {
    Date,
    Month,
    Weekday,
}

/// The sentences of one language.
pub struct Words {
    language: Language,
    /// By key, or by key and plural form, as in `goal_win.one`.
    templates: HashMap<String, String>,
    grammar: Box<dyn Grammar>,
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.language == other.language
    }
}

impl Words {
    pub fn new(language: Language, catalogue: &str, grammar: impl Grammar + 'static) -> Self {
        let templates = entries_of(catalogue).map(|(key, text)| (key.into(), text.into()));
        Self { language, templates: templates.collect(), grammar: Box::new(grammar) }
    }

    /// Whether `text` is a catalogue. A web host may answer a fetch with an error page instead.
    pub fn is_catalogue(text: &str) -> bool {
        entries_of(text).any(|(key, _)| key == "app_name")
    }

    pub const fn language(&self) -> Language {
        self.language
    }

    pub fn say(&self, msg: &Msg) -> String {
        self.fill_in(self.template(msg), msg)
    }

    pub fn say_all(&self, msgs: &[Msg], separator: &str) -> String {
        msgs.iter().map(|msg| self.say(msg)).collect::<Vec<_>>().join(separator)
    }

    /// Puts things in the language's alphabetical order of their names.
    pub fn sorted<T>(&self, items: Vec<T>, name: impl Fn(&T) -> Msg) -> Vec<T> {
        let mut named = Vec::from_iter(items.into_iter().map(|it| (self.say(&name(&it)), it)));
        named.sort_by(|(one, _), (other, _)| self.grammar.compare(one, other));
        named.into_iter().map(|(_, item)| item).collect()
    }

    /// The message's line in the catalogue, or its key if there is none.
    fn template<'a>(&'a self, msg: &'a Msg) -> &'a str {
        let in_form = |form: &str| self.templates.get(&format!("{}.{form}", msg.key));
        let template = match msg.arg("count") {
            Some(&Arg::Number(count)) => {
                in_form(&self.grammar.plural(count)).or_else(|| in_form("other"))
            }
            _ => self.templates.get(&msg.key),
        };
        template.unwrap_or(&msg.key)
    }

    /// Replaces each of the template's placeholders with the message's argument.
    fn fill_in(&self, template: &str, msg: &Msg) -> String {
        let mut pieces = template.split('{');
        let mut sentence = String::from(pieces.next().unwrap_or_default());
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            sentence.extend(msg.arg(name).map(|arg| self.fill(name, arg)));
            sentence += rest;
        }
        sentence
    }

    /// Formats one argument. The placeholder's name selects the style of a list or a date.
    fn fill(&self, name: &str, arg: &Arg) -> String {
        match arg {
            Arg::Number(number) => number.to_string(),
            Arg::Side(mark) => self.fill(name, &Arg::Text(mark.to_string())),
            // Wrap the text in Unicode bidi isolates, so that a left-to-right name or mark does not
            // reorder the right-to-left words around it.
            Arg::Text(text) if self.language.direction == "rtl" => {
                format!("\u{2068}{text}\u{2069}")
            }
            Arg::Text(text) => text.clone(),
            Arg::Squares(squares) => {
                let numbers: Vec<String> =
                    squares.iter().map(|square| square.number().to_string()).collect();
                self.grammar.list(&numbers, Conjunction::for_placeholder(name))
            }
            Arg::List(texts) => {
                let items = texts.iter().map(|text| self.fill(name, &Arg::Text(text.clone())));
                self.grammar.list(&Vec::from_iter(items), Conjunction::for_placeholder(name))
            }
            Arg::Day(day) => {
                let style = match name {
                    "month" => DateStyle::Month,
                    "weekday" => DateStyle::Weekday,
                    _ => DateStyle::Date,
                };
                self.grammar.date(*day, style)
            }
            Arg::Name(name) => self.say(name),
        }
    }
}

/// Each key of a catalogue, with its sentence.
pub fn entries_of(catalogue: &str) -> impl Iterator<Item = (&str, &str)> {
    let lines = catalogue.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_once('=')).map(|(key, text)| (key.trim(), text.trim()))
}
