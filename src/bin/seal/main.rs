//! Trunk's last step in a release build. It works from the final bytes, and
//!
//! - joins the app's stylesheets into one file;
//! - moves the code and data into a folder named after them, so that no cache can mix two builds;
//! - puts a content security policy in the page;
//! - writes the service worker, with the list of files to keep offline.
//!
//! Any other build gets a service worker that removes the one a release may have left. Both kinds
//! are told of the relay in `RELAY_URL`, if there is one.

mod page;
mod relay;
mod site;
mod styles;

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use site::{Site, integrity};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The site could not be sealed: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let (Ok(profile), Some(folder)) = (env::var("TRUNK_PROFILE"), env::var_os("TRUNK_STAGING_DIR"))
    else {
        return Err("trunk runs this program. Use `trunk build --release`.".into());
    };
    let folder = PathBuf::from(folder);
    let relay = relay::origin(&env::var("RELAY_URL").unwrap_or_default())?;
    let html = page::with_relay(&fs::read_to_string(folder.join(site::PAGE))?, relay.as_deref())?;
    fs::write(folder.join(site::PAGE), &html)?;

    // `trunk serve --release` adds a reload script, which a policy would block and a cache hide.
    let is_served = html.contains("__TRUNK_ADDRESS__");
    if profile != "release" || is_served {
        fs::copy("static/service-worker-remover.js", folder.join(site::SERVICE_WORKER))?;
        return Ok(());
    }
    let service_worker = fs::read_to_string("static/service-worker.js")?;
    Ok(seal(Site::read(&folder)?, &service_worker, relay.as_deref())?.replace(&folder)?)
}

fn seal(mut site: Site, service_worker: &str, relay: Option<&str>) -> Result<Site> {
    styles::bundle(&mut site)?;
    // It goes in first so that a change to it alone gives the build a new name.
    site.insert(site::SERVICE_WORKER, service_worker);

    let build = site.gather();
    let html = page::finish(site.text(site::PAGE)?, &build, &site, relay)?;
    site.insert(site::PAGE, html);

    let hashes: String = (site.files.iter())
        .filter(|(path, _)| ![site::PAGE, site::SERVICE_WORKER].contains(&path.as_str()))
        .map(|(path, content)| format!("  {path:?}: {:?},\n", integrity(content)))
        .collect();
    let header = format!("const BUILD = {build:?};\nconst FILES = {{\n{hashes}}};\n");
    site.insert(site::SERVICE_WORKER, header + service_worker);
    Ok(site)
}

#[cfg(test)]
mod tests {
    use super::*;

    const HTML: &str = r#"<html><meta charset="utf-8"><body><div data-files="./"></div></body>"#;
    const FILES: [(&str, &str); 5] = [
        ("languages/es.txt", "yes = sí"),
        ("page.js", "// The glue.\nfunction __wbg_log_1a2b(arg0) {}"),
        ("page_bg.wasm", "\0asm __wbg_log_1a2b src/lib.rs"),
        ("styles/app.css", "b { color: red }"),
        ("worker_bg.wasm", "\0asm"),
    ];

    /// The sealed site, and its build's folder.
    fn sealed() -> (Site, String) {
        let mut site = Site::default();
        site.insert(site::PAGE, HTML);
        for (path, content) in FILES {
            site.insert(path, content);
        }
        let site = seal(site, "", None).unwrap();
        let build = site.files.keys().find_map(|path| path.strip_suffix("/page.js"));
        let build = build.unwrap().to_owned();
        (site, build)
    }

    #[test]
    fn code_and_data_are_moved_and_never_edited() {
        let (site, build) = sealed();
        for (path, content) in FILES {
            assert_eq!(site.text(&format!("{build}/{path}")).unwrap(), content);
        }
    }

    #[test]
    fn the_page_needs_every_file_of_the_build_but_the_languages() {
        let (site, build) = sealed();
        let html = site.text(site::PAGE).unwrap();
        for (path, content) in FILES {
            let need = format!(r#"data-needs="{build}/{path} {}""#, integrity(content));
            assert_eq!(html.contains(&need), !path.starts_with("languages/"), "{path}");
        }
    }
}
