//! The site's files, held in memory, and where each belongs.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io, mem, str};

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::Result;

pub const PAGE: &str = "index.html";
pub const SERVICE_WORKER: &str = "service-worker.js";

#[derive(Default)]
pub struct Site {
    /// By path from the site's root, with `/` between folders on every system.
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Site {
    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut site = Self::default();
        let mut folders = vec![String::new()];
        while let Some(prefix) = folders.pop() {
            for entry in fs::read_dir(folder.join(&prefix))? {
                let entry = entry?;
                let path = format!("{prefix}{}", entry.file_name().display());
                if entry.file_type()?.is_dir() {
                    folders.push(path + "/");
                } else {
                    site.insert(path, fs::read(entry.path())?);
                }
            }
        }
        Ok(site)
    }

    /// Makes `folder` hold this site and nothing else.
    pub fn replace(&self, folder: &Path) -> io::Result<()> {
        fs::remove_dir_all(folder)?;
        for (path, content) in &self.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, content)?;
        }
        Ok(())
    }

    pub fn insert(&mut self, path: impl Into<String>, content: impl Into<Vec<u8>>) {
        self.files.insert(path.into(), content.into());
    }

    pub fn text(&self, path: &str) -> Result<&str> {
        let content = self.files.get(path).ok_or_else(|| format!("{path} is missing"))?;
        Ok(str::from_utf8(content)?)
    }

    /// Moves whatever needs no fixed address into a folder named after the whole site's bytes,
    /// and gives that name.
    pub fn gather(&mut self) -> String {
        let mut digest = Sha256::new();
        for (path, content) in &self.files {
            digest.update(path);
            digest.update(Sha256::digest(content));
        }
        let name: String =
            digest.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect();
        let build = format!("build-{name}");
        for (path, content) in mem::take(&mut self.files) {
            let path = if has_fixed_address(&path) { path } else { format!("{build}/{path}") };
            self.insert(path, content);
        }
        build
    }
}

/// Bookmarks, link previews and installed apps remember these addresses from build to build.
fn has_fixed_address(path: &str) -> bool {
    let is_icon = path.starts_with("icon") && !path.contains('/');
    is_icon || [PAGE, SERVICE_WORKER, "manifest.webmanifest"].contains(&path)
}

/// A hash as `fetch` and a security policy take it.
pub fn integrity(content: impl AsRef<[u8]>) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(content)))
}
