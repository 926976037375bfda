//! Every language has every message, with the same placeholders.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use crate::store::{Language, say};
use crate::text::{ENGLISH, entries_of};

/// The plural forms of whole numbers below a million, from the Unicode CLDR.
fn forms_of(code: &str) -> &'static [&'static str] {
    match code {
        "ar" => &["few", "many", "one", "other", "two", "zero"],
        "ru" => &["few", "many", "one"],
        "zh" => &["other"],
        _ => &["one", "other"],
    }
}

/// The placeholders of each message in the code.
fn declared() -> BTreeMap<String, BTreeSet<String>> {
    let listed = crate::coach::SIGNATURES.iter().chain([&say::SIGNATURES]).copied().flatten();
    let named = say::all_names().into_iter().map(|msg| msg.key);
    let mut declared = BTreeMap::new();
    for signature in listed.map(|&it| it.to_owned()).chain(named) {
        let mut words = signature.split(' ').map(str::to_owned);
        let old = declared.insert(words.next().unwrap(), words.collect());
        assert_eq!(old, None, "{signature} is declared twice");
    }
    declared
}

fn check(code: &str, catalogue: &str, declared: &BTreeMap<String, BTreeSet<String>>) {
    let mut found: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (entry, text) in entries_of(catalogue) {
        let (key, form) = entry.split_once('.').unwrap_or((entry, ""));
        found.entry(key).or_default().push(form);
        let mut wanted =
            declared.get(key).unwrap_or_else(|| panic!("{code}: {key} is unknown")).clone();
        let names =
            text.split('{').skip(1).map(|piece| piece.split_once('}').unwrap().0.to_owned());
        let mut used: BTreeSet<String> = names.collect();
        // A form may say its number in words, or leave it to be shown beside it.
        wanted.remove("count");
        assert!(used.remove("count") <= declared[key].contains("count"), "{code}: {entry}");
        assert_eq!(used, wanted, "{code}: {entry}");
    }
    for (key, names) in declared {
        let mut forms = found.remove(key.as_str()).unwrap_or_else(|| panic!("{code}: no {key}"));
        forms.sort_unstable();
        assert_eq!(
            forms,
            if names.contains("count") { forms_of(code) } else { &[""] },
            "{code}: {key}"
        );
    }
}

#[test]
fn english_has_every_message_and_no_other() {
    check("en", ENGLISH, &declared());
}

#[test]
fn each_translation_has_every_message_and_every_plural_form() {
    let mut declared = declared();
    for line in include_str!("../../static/boot/trouble.js").lines().map(str::trim) {
        if let Some((key, _)) = line.split_once(':').filter(|_| line.starts_with("load_")) {
            declared.insert(key.into(), BTreeSet::new());
        }
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/static/languages");
    assert_eq!(fs::read_dir(folder).unwrap().count(), Language::ALL.len() - 1);
    for Language { code, .. } in &Language::ALL[1..] {
        check(code, &fs::read_to_string(format!("{folder}/{code}.txt")).unwrap(), &declared);
    }
}

#[test]
fn the_boot_script_lists_the_same_languages() {
    let codes: Vec<&str> = Language::ALL.iter().map(|language| language.code).collect();
    assert!(
        include_str!("../../static/boot/shared.js").contains(&format!("LANGUAGES = {codes:?};"))
    );
}
