//! Which of a device's voices should read aloud.

use crate::store::Language;

/// Apple devices list these among their ordinary voices, and often first. They are sound effects,
/// or old synthesisers that are hard to follow.
const NOVELTIES: &str = "Albert, Bad News, Bahh, Bells, Boing, Bubbles, Cellos, Deranged, Eddy, \
    Flo, Fred, Good News, Grandma, Grandpa, Hysterical, Jacques, Jester, Junior, Kathy, Organ, \
    Princess, Ralph, Reed, Rocko, Sandy, Shelley, Superstar, Trinoids, Whisper, Wobble, Zarvox";

/// Apple's ordinary American voice. The sound effects are American too, and a device in another
/// language translates their names, so `NOVELTIES` alone would miss them.
const APPLE_AMERICAN: &str = "Samantha";

/// What the browser says of a voice.
pub struct Voice {
    pub name: String,
    /// Its language and region, such as `en-GB`, or on Android `en_GB`.
    pub tag: String,
    pub is_local: bool,
    /// Some browsers set this on every voice, and some on none.
    pub is_default: bool,
}

impl Voice {
    /// How well it suits `language`, where lower is better. `browser_tags` are the browser's
    /// languages, from the most preferred.
    ///
    /// Returns `None` if it speaks another language, or would send the words to a server.
    pub fn rank(&self, language: Language, browser_tags: &[String]) -> Option<impl Ord + use<>> {
        let is_of_language = |tag: &str| Language::of(tag) == Some(language);
        let region = region_of(&self.tag);
        let preference = browser_tags
            .iter()
            .position(|tag| is_of_language(tag) && region.is_some() && region_of(tag) == region);
        (self.is_local && is_of_language(&self.tag)).then_some((
            self.is_novelty(),
            preference.unwrap_or(usize::MAX),
            !self.is_default,
            region.as_deref() != Some(language.region),
            self.short_name() != APPLE_AMERICAN,
        ))
    }

    /// "Eddy", for "Eddy (English (UK))".
    fn short_name(&self) -> &str {
        self.name.split(['(', '（']).next().unwrap_or_default().trim()
    }

    /// ChromeOS lists a robotic eSpeak voice for each language, beside its better ones.
    fn is_novelty(&self) -> bool {
        NOVELTIES.split(", ").any(|name| name == self.short_name())
            || self.name.starts_with("eSpeak")
    }
}

/// `CN`, for `zh-CN`, `zh_cn` or `zh-Hans-CN`.
fn region_of(tag: &str) -> Option<String> {
    tag.split(['-', '_']).skip(1).find_map(|subtag| match subtag {
        // Latin America. Voices are made for one country, and Mexico's is the most common.
        "419" => Some("MX".into()),
        _ => (subtag.len() == 2).then(|| subtag.to_ascii_uppercase()),
    })
}
