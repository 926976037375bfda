//! The changes to `index.html` that make it a release's page.

use regex_lite::{Captures, Regex};

use crate::Result;
use crate::site::{Site, integrity};

/// Tells the app where its relay is. Nothing else can, so no link can choose another.
pub fn with_relay(html: &str, relay: Option<&str>) -> Result<String> {
    let attribute = relay.map(|origin| format!(r#" data-relay="{origin}""#)).unwrap_or_default();
    replace(html, r#"<div id="app""#, |tag| format!("{tag}{attribute}"))
}

/// Points the page at the files in the folder `build` of `site`, and marks it as a release.
pub fn finish(html: &str, build: &str, site: &Site, relay: Option<&str>) -> Result<String> {
    // A browser hashes an inline script or style with its line ends as plain `\n`.
    let html = html.replace("\r\n", "\n");
    let html = Regex::new(r"[\w./-]+")?.replace_all(&html, |word: &Captures| {
        let moved = format!("{build}/{}", word[0].trim_start_matches("./"));
        if site.files.contains_key(&moved) { format!("./{moved}") } else { word[0].to_owned() }
    });
    let html = replace(&html, r#"data-files="\./""#, |_| format!(r#"data-files="{build}/""#))?;
    let html = replace(&html, "<html", |tag| format!("{tag} data-release"))?;
    let html = replace(&html, "</body>", |tag| needs(build, site) + tag)?;

    let policy = policy(&html, relay)?;
    replace(&html, "<meta charset[^>]*>", |tag| {
        format!(r#"{tag}<meta http-equiv="Content-Security-Policy" content="{policy}">"#)
    })
}

/// Lists each file that the build needs to run, with its hash. Languages are optional.
///
/// The service worker of an earlier release opens this page only once it has fetched these. It
/// finds them by `data-needs`, so that attribute's form must not change.
fn needs(build: &str, site: &Site) -> String {
    let languages = format!("{build}/languages/");
    (site.files.iter())
        .filter(|(path, _)| path.starts_with(build) && !path.starts_with(&languages))
        .map(|(path, content)| format!("<meta data-needs=\"{path} {}\">\n", integrity(content)))
        .collect()
}

/// Allows the site's own files, what the page makes for itself, its inline scripts and styles, and
/// requests to the relay.
fn policy(html: &str, relay: Option<&str>) -> Result<String> {
    let hashes = |tag: &str| -> Result<String> {
        let inline = Regex::new(&format!(r"(?s)<{tag}\b[^>]*>(.*?)</{tag}>"))?;
        Ok(inline.captures_iter(html).map(|found| format!(" '{}'", integrity(&found[1]))).collect())
    };
    Ok([
        "default-src 'self' data: blob:",
        format!("connect-src 'self' data: blob: {}", relay.unwrap_or_default()).trim_end(),
        &format!("script-src 'self' 'wasm-unsafe-eval'{}", hashes("script")?),
        &format!("style-src 'self'{}", hashes("style")?),
        // Yew sets `style` as an attribute.
        "style-src-attr 'unsafe-inline'",
        "object-src 'none'",
        "frame-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    .join("; "))
}

/// Replaces the one match of `pattern`. A page with none, or more, is not what this program knows.
fn replace(html: &str, pattern: &str, with: impl Fn(&str) -> String) -> Result<String> {
    let regex = Regex::new(pattern)?;
    match regex.find_iter(html).count() {
        1 => Ok(regex.replace(html, |found: &Captures| with(&found[0])).into_owned()),
        count => Err(format!("the page should match `{pattern}` once, not {count} times").into()),
    }
}
