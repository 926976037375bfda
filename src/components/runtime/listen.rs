//! What the page hears of, apart from its own buttons.

use std::rc::Rc;

use super::{Runtime, spawn};
use crate::browser::files::{self, Chosen};
use crate::browser::{News, Worker, address, focus, keyboard, now, on_waking, storage, taps};
use crate::components::keys;
use crate::formats::{copy, link};
use crate::store::{Event, Intent, say};

/// How long after another tab's last change the screen follows it. A restore makes thousands.
const SETTLE_MS: u32 = 30;

impl Runtime {
    pub(super) fn listen(&'static self) {
        taps::guard();
        on_waking(|| self.hear(Event::Woke));
        self.watch_the_date();
        files::watch(|file| spawn(Box::pin(self.restore(file))));
        self.address.watch(
            || self.open_link(true),
            || {
                let has_depth = self.state.borrow().depth() > 0;
                self.intend(Intent::Back);
                has_depth
            },
        );
        address::after_link(|| self.redraw());
        focus::watch_sheet(|| {
            if self.state.borrow().has_sheet() {
                self.intend(Intent::Back);
            }
        });
        keyboard::watch(|press| {
            let intent = keys::intent(press, &self.state.borrow());
            intent.map(|intent| self.intend(intent)).is_some()
        });
        storage::watch(|key| {
            let is_news = self.change(&|keeper, state| {
                keeper.read_on(state, usize::MAX);
                keeper.hear(key.as_deref(), state, now())
            });
            if is_news {
                self.reading.set(SETTLE_MS, Box::new(|| self.follow_up()));
            }
        });
    }

    fn watch_the_date(&'static self) {
        let today = now().today;
        self.alarms.minute.set(
            60_000,
            Box::new(move || {
                if now().today != today {
                    self.hear(Event::Woke);
                }
                self.watch_the_date();
            }),
        );
    }

    pub(super) fn worker(&'static self) -> &'static Rc<Worker> {
        self.worker.get_or_init(|| {
            Worker::new(Box::new(|news| match news {
                News::Words(words) => self.translator.add_coach(words),
                News::Event(event) => self.hear(event),
            }))
        })
    }

    /// Opens the link in the address, if there is one.
    pub(super) fn open_link(&'static self, is_pasted: bool) {
        if let Some(link) = self.address.take_fragment().and_then(|it| link::parse(&it)) {
            self.hear(Event::Link { link, is_pasted });
        }
    }

    async fn restore(&'static self, file: Chosen) {
        let records = if file.bytes() > copy::MOST_MEGABYTES * 1_000_000 {
            Err(say::copy_too_big(copy::MOST_MEGABYTES))
        } else {
            file.text().await.ok_or_else(say::copy_unreadable).and_then(|text| copy::parse(&text))
        };
        self.hear(Event::Copy(records));
    }
}
