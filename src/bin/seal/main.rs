//! Trunk's last step in a release build. It works from the final bytes, and
//!
//! - trims each wasm module and the script that loads it;
//! - moves the code and data into a folder named after them, so that no cache can mix two builds;
//! - puts a content security policy in the page;
//! - writes the service worker, with the list of files to keep offline.

mod page;
mod panics;
mod script;
mod sections;
mod site;
mod wasm;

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
    if profile != "release" {
        return Ok(());
    }
    let folder = PathBuf::from(folder);
    let site = Site::read(&folder)?;
    // `trunk serve --release` adds a reload script, which a policy would block and a cache hide.
    if site.text(site::PAGE)?.contains("__TRUNK_ADDRESS__") {
        return Ok(());
    }
    let boot = fs::read_to_string("static/boot.js")?;
    let service_worker = fs::read_to_string("static/service-worker.js")?;
    Ok(seal(site, &boot, &service_worker)?.replace(&folder)?)
}

fn seal(mut site: Site, boot: &str, service_worker: &str) -> Result<Site> {
    for (module, glue) in site.modules() {
        let (trimmed, loader) = wasm::trim(&site.files[&module], site.text(&glue)?)?;
        site.insert(module, trimmed);
        site.insert(glue, script::minify(&loader)?);
    }
    let html = page::with_boot(site.text(site::PAGE)?, &script::minify(boot)?)?;
    site.insert(site::PAGE, html);
    site.insert(site::SERVICE_WORKER, service_worker);

    let build = site.gather();
    let html = page::finish(site.text(site::PAGE)?, &build, &site)?;
    site.insert(site::PAGE, html);

    let hashes: String = (site.files.iter())
        .filter(|(path, _)| ![site::PAGE, site::SERVICE_WORKER].contains(&path.as_str()))
        .map(|(path, content)| format!("  {path:?}: {:?},\n", integrity(content)))
        .collect();
    let header = format!("const BUILD = {build:?};\nconst FILES = {{\n{hashes}}};\n");
    site.insert(site::SERVICE_WORKER, header + service_worker);
    Ok(site)
}
