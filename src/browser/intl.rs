//! What the browser knows of languages.

use std::cell::{OnceCell, RefCell};
use std::cmp::Ordering;
use std::collections::HashMap;

use gloo::utils::{document, document_element};
use js_sys::Intl::{
    Collator, CollatorOptions, DateTimeFormat, DateTimeFormatOptions, DayFormat, ListFormat,
    ListFormatOptions, ListFormatType, MonthFormat, PluralRules, WeekdayFormat, YearFormat,
};
use js_sys::{Array, Object};
use wasm_bindgen::JsValue;

use crate::protocol::Day;
use crate::store::Language;
use crate::text::{Conjunction, DateStyle, Grammar};

pub fn set_document_language(language: Language) {
    document_element().set_attribute("lang", tag(language)).ok();
    document().set_dir(language.direction);
}

fn tag(language: Language) -> &'static str {
    if language == Language::ENGLISH { "en-GB" } else { language.code }
}

/// A language's grammar, from `Intl`. Formatters are slow to make, so each is made once.
pub struct IntlGrammar {
    locales: Array,
    plurals: OnceCell<PluralRules>,
    collator: OnceCell<Collator>,
    lists: RefCell<HashMap<Conjunction, ListFormat>>,
    dates: RefCell<HashMap<DateStyle, DateTimeFormat>>,
}

impl IntlGrammar {
    pub fn new(language: Language) -> Self {
        // Latin digits everywhere, as on the squares.
        let locales = Array::of1(&format!("{}-u-nu-latn", tag(language)).into());
        Self {
            locales,
            plurals: OnceCell::new(),
            collator: OnceCell::new(),
            lists: RefCell::default(),
            dates: RefCell::default(),
        }
    }

    fn list_format(&self, conjunction: Conjunction) -> ListFormat {
        let options = ListFormatOptions::new();
        options.set_type(match conjunction {
            Conjunction::And => ListFormatType::Conjunction,
            Conjunction::Or => ListFormatType::Disjunction,
        });
        ListFormat::new(&self.locales, &options)
    }

    fn date_format(&self, style: DateStyle) -> DateTimeFormat {
        let options = DateTimeFormatOptions::new();
        options.set_time_zone("UTC");
        match style {
            DateStyle::Date => {
                options.set_day(DayFormat::Numeric);
                options.set_month(MonthFormat::Short);
                options.set_year(YearFormat::Numeric);
            }
            DateStyle::Month => {
                options.set_month(MonthFormat::Long);
                options.set_year(YearFormat::Numeric);
            }
            DateStyle::Weekday => options.set_weekday(WeekdayFormat::Narrow),
        }
        DateTimeFormat::new(&self.locales, &options)
    }
}

impl Grammar for IntlGrammar {
    fn plural(&self, count: usize) -> String {
        let rules = self.plurals.get_or_init(|| PluralRules::new(&self.locales, &Object::new()));
        rules.select(count as f64).into()
    }

    fn list(&self, items: &[String], conjunction: Conjunction) -> String {
        let mut lists = self.lists.borrow_mut();
        let format = lists.entry(conjunction).or_insert_with(|| self.list_format(conjunction));
        format.format(&items.iter().map(JsValue::from).collect()).into()
    }

    fn date(&self, day: Day, style: DateStyle) -> String {
        let mut dates = self.dates.borrow_mut();
        let format = dates.entry(style).or_insert_with(|| self.date_format(style)).format();
        let milliseconds = JsValue::from(f64::from(day.0) * 86_400_000.0);
        let text = format.call1(&JsValue::NULL, &milliseconds);
        text.ok().and_then(|text| text.as_string()).unwrap_or_default()
    }

    fn compare(&self, one: &str, other: &str) -> Ordering {
        let collator = self.collator.get_or_init(|| {
            let options = CollatorOptions::new();
            options.set_numeric(true);
            Collator::new(&self.locales, &options)
        });
        let order = collator.compare().call2(&JsValue::NULL, &one.into(), &other.into());
        order.ok().and_then(|it| it.as_f64()?.partial_cmp(&0.0)).unwrap_or(Ordering::Equal)
    }
}
