//! Links that are pasted into the address bar, and the browser's Back button.
//!
//! The page adds an entry to the browser's history for each thing that Back can close. It never
//! takes one away, which would race with a reload or a link. So an entry that is no longer needed
//! is used again, or skipped when Back reaches it.

use yew::prelude::*;

use super::Store;
use super::listener::use_window_event;
use crate::browser::{address, boot};
use crate::formats::link;
use crate::protocol::Msg;
use crate::records::Opponent;
use crate::store::navigation::NavigationIntent;
use crate::store::sharing::{Link, Target};
use crate::store::{Event, Intent};

#[hook]
pub fn use_address(store: &Store) {
    // How many of the page's entries lie before the current one in the browser's history.
    let entries = use_mut_ref(address::depth);

    // This is not in an effect. Yew may delay those, and a quick Back would then leave the site.
    // In a frame it adds no entries, as they would go into the host page's history.
    while *entries.borrow() < store.navigation.depth() as u32 && !address::is_embedded() {
        *entries.borrow_mut() += 1;
        address::push_entry(*entries.borrow());
    }

    let store = store.clone();
    use_window_event("popstate", move |_: web_sys::Event| {
        if address::fragment().is_some() {
            *entries.borrow_mut() += 1; // the browser made an entry for it
            if let Some(link) = take_link(*entries.borrow()) {
                store.dispatch(Event::Link { link, is_pasted: true }.into());
            }
            return;
        }
        let before = entries.replace(address::depth());
        let went_back = address::depth() < before;
        if went_back && store.navigation.depth() > 0 {
            store.dispatch(Intent::Navigation(NavigationIntent::Back).into());
        } else if went_back {
            // Nothing is open, so this entry is left over from something that was closed. Skip it.
            address::go_back();
        }
    });
}

/// Takes any link out of the address, so that a reload resumes play and does not open it again.
pub(super) fn take_link(depth: u32) -> Option<Result<Link, Msg>> {
    let fragment = address::take_fragment(depth)?;
    let link = link::parse(&fragment);
    if link::may_be_newer(&fragment) || matches!(&link, Some(Ok(link)) if may_lack_relay(link)) {
        boot::announce_unknown_link(&fragment);
    }
    link
}

/// Whether a link needs a relay that only a newer build may know of. An invitation does not name
/// its relay, so it may come from a build that has another.
fn may_lack_relay(link: &Link) -> bool {
    match &link.target {
        Some(Target::FromFriend(_)) => true,
        Some(Target::Game(game)) => {
            game.setup.opponent == Opponent::Remote && boot::relay().is_none()
        }
        _ => false,
    }
}
