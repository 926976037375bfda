//! Joins the app's stylesheets, so that a release fetches them with one request.

use std::str;

use crate::Result;
use crate::site::Site;

const FOLDER: &str = "styles";
/// The stylesheet that the page links to. It imports the others.
const INDEX: &str = "styles/app.css";

/// Replaces each `@import "NAME";` line in the index with that file, and removes the file.
pub fn bundle(site: &mut Site) -> Result<()> {
    let index = site.text(INDEX)?.to_owned();
    let mut bundle = String::new();
    for line in index.split_inclusive('\n') {
        let Some(import) = line.trim().strip_prefix("@import") else {
            bundle += line;
            continue;
        };
        let name = import.strip_prefix(" \"").and_then(|rest| rest.strip_suffix("\";"));
        let name = name.ok_or_else(|| format!("{INDEX} should say `@import \"NAME\";`: {line}"))?;
        let path = format!("{FOLDER}/{name}");
        let content = site.files.remove(&path).ok_or_else(|| format!("{path} is missing"))?;
        bundle += str::from_utf8(&content)?;
    }
    site.insert(INDEX, bundle);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_with(index: &str) -> Site {
        let mut site = Site::default();
        site.insert(INDEX, index);
        site.insert("styles/a.css", "a {}\n");
        site.insert("styles/b.css", "b {}\n");
        site
    }

    #[test]
    fn the_imported_files_become_one_in_the_order_of_their_imports() {
        let mut site = site_with("/* All. */\n@import \"b.css\";\r\n@import \"a.css\";\n");
        bundle(&mut site).unwrap();
        assert_eq!(site.text(INDEX).unwrap(), "/* All. */\nb {}\na {}\n");
        assert_eq!(site.files.len(), 1);
    }

    #[test]
    fn an_import_that_cannot_be_followed_fails_the_build() {
        for (index, words) in [("@import \"c.css\";", "is missing"), ("@import url(a.css);", "say")]
        {
            assert!(bundle(&mut site_with(index)).unwrap_err().to_string().contains(words));
        }
    }
}
