//! The changes to `index.html`, as trunk has minified it.

use regex_lite::{Captures, Regex};

use crate::Result;
use crate::site::{Site, integrity};

/// Puts `boot` in place of trunk's copy of it, which is the last script.
pub fn with_boot(html: &str, boot: &str) -> Result<String> {
    let (before, script) = html.rsplit_once("<script>").ok_or("the page has no script")?;
    Ok(before.to_owned()
        + &replace(script, "(?s)^.*</script>", |_| format!("<script>{boot}</script>"))?)
}

/// Points the page at the files in the folder `build` of `site`, and marks it as a release.
pub fn finish(html: &str, build: &str, site: &Site) -> Result<String> {
    // Each style element needs a hash in the policy, and hashes do not compress.
    let html = html.replace("\r\n", "\n");
    let html = Regex::new(r"</style>\s*<style>")?.replace_all(&html, "");
    let html = Regex::new(r"[\w./-]+")?.replace_all(&html, |word: &Captures| {
        let moved = format!("{build}/{}", word[0].trim_start_matches("./"));
        if site.files.contains_key(&moved) { format!("./{moved}") } else { word[0].to_owned() }
    });
    let html = replace(&html, r#"data-files="?\./"?"#, |_| format!(r#"data-files="{build}/""#))?;
    let html = replace(&html, "<html", |tag| format!("{tag} data-release"))?;

    let html = with_needs(&html, site)?;
    let policy = policy(&html)?;
    replace(&html, "<meta charset[^>]*>", |tag| {
        format!(r#"{tag}<meta http-equiv="Content-Security-Policy" content="{policy}">"#)
    })
}

/// Gives each preload the path and hash of its file.
///
/// The service worker of an *earlier* build reads `data-needs`, so its form must not change.
fn with_needs(html: &str, site: &Site) -> Result<String> {
    let preload = Regex::new("<link[^>]*preload[^>]*>")?;
    let href = Regex::new(r#"href="?\./([\w./-]+)"#)?;
    let mut marked = html.to_owned();
    for tag in preload.find_iter(html).map(|found| found.as_str()) {
        let (path, content) = (href.captures(tag))
            .and_then(|found| site.files.get_key_value(&found[1]))
            .ok_or_else(|| format!("{tag} names no file of the site"))?;
        let needs = format!(r#"<link data-needs="{path} {}""#, integrity(content));
        marked = marked.replace(tag, &tag.replacen("<link", &needs, 1));
    }
    Ok(marked)
}

/// Allows the site's own files, what the page makes for itself, and its inline scripts and styles.
fn policy(html: &str) -> Result<String> {
    let hashes = |tag: &str| -> Result<String> {
        let inline = Regex::new(&format!(r"(?s)<{tag}\b[^>]*>(.*?)</{tag}>"))?;
        Ok(inline.captures_iter(html).map(|found| format!(" '{}'", integrity(&found[1]))).collect())
    };
    Ok([
        "default-src 'self' data: blob:",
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
