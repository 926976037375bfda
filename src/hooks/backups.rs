//! Downloading a backup, and restoring one.

use web_sys::File;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::Store;
use super::effect::use_store_effect;
use crate::browser::{files, storage};
use crate::formats::backup;
use crate::persistence::BackupFile;
use crate::protocol::Msg;
use crate::records::RestoreFor;
use crate::store::{Event, say};

/// Has the browser download a backup, each time that the state asks for one.
#[hook]
pub fn use_backup_download(store: &Store) {
    let (effect, store) = (&store.common.effects.download_backup, store.clone());
    use_store_effect(effect, move |scope| {
        let (text, games) = storage::persistence().backup(store.records(), scope);
        let name = backup::file_name(store.records(), scope, store.today());
        let offered = files::download(&name, &text);
        store.dispatch(Event::BackupOffered(offered.ok().map(|()| games)).into());
    });
}

/// Restores the files that the player has chosen.
pub fn restore_files(store: Store, chosen: Vec<File>, purpose: RestoreFor) {
    spawn_local(async move {
        let mut files = Vec::new();
        for file in chosen {
            files.push(BackupFile { name: file.name(), text: read_file(&file).await });
        }
        let restored = storage::persistence().restore(store.records(), &files, purpose);
        store.dispatch(Event::Restored(restored).into());
    });
}

async fn read_file(file: &File) -> Result<String, Msg> {
    if file.size() as usize > backup::MOST_MEGABYTES * 1_000_000 {
        return Err(say::backup_too_big(backup::MOST_MEGABYTES));
    }
    files::read(file).await.ok_or_else(say::backup_unreadable)
}
