//! Links that are pasted into the address bar, and the browser's Back button.
//!
//! The page adds an entry to the browser's history for each thing that Back can close. It never
//! takes one away, which would race with a reload or a link. So an entry that is no longer needed
//! is used again, or passed over when Back reaches it.

use yew::prelude::*;

use super::Store;
use super::listener::use_window_event;
use crate::browser::{address, boot};
use crate::formats::link;
use crate::protocol::Msg;
use crate::store::{Event, Intent, Link, Target};

#[hook]
pub fn use_address(store: &Store) {
    // The depth of the current entry.
    let depth = use_mut_ref(address::depth);

    // Not in an effect: Yew may put those off, and a quick Back would leave the site.
    // A frame leaves its host's history alone.
    while *depth.borrow() < store.depth() as u32 && !address::is_embedded() {
        *depth.borrow_mut() += 1;
        address::push_entry(*depth.borrow());
    }

    let store = store.clone();
    use_window_event("popstate", move |_: web_sys::Event| {
        if address::fragment().is_some() {
            *depth.borrow_mut() += 1; // the browser made an entry for it
            if let Some(link) = take_link(*depth.borrow()) {
                store.dispatch(Event::Link { link, is_pasted: true }.into());
            }
        } else if address::depth() < depth.replace(address::depth()) {
            match store.depth() {
                0 => address::go_back(),
                _ => store.dispatch(Intent::Back.into()),
            }
        }
    });
}

/// Takes any link out of the address, so that a reload resumes play and does not open it again.
pub(super) fn take_link(depth: u32) -> Option<Result<Link, Msg>> {
    let fragment = address::fragment()?;
    address::replace_entry(depth);
    let link = link::parse(&fragment);
    if link::may_be_newer(&fragment) || matches!(&link, Some(Ok(link)) if may_lack_relay(link)) {
        boot::announce_unknown_link(&fragment);
    }
    link
}

/// Whether a link needs a relay that only a newer build may know of. An invitation does not name
/// its relay, so it may come from a build that has another.
fn may_lack_relay(link: &Link) -> bool {
    match link.target {
        Some(Target::Invitation(_)) => true,
        Some(Target::Live(_)) => boot::relay().is_none(),
        _ => false,
    }
}
