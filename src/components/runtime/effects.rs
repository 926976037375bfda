//! Carries out the store's effects.

use super::{FocusKeeper, Runtime, spawn};
use crate::browser::{address, files, share};
use crate::formats::{copy, link};
use crate::protocol::Msg;
use crate::store::{Effect, Event, Link};

/// A QR code.
#[derive(Clone, Default)]
pub enum Code {
    #[default]
    Loading,
    /// The address of its picture.
    Ready(String),
    Failed,
}

impl Runtime {
    pub(super) fn run(&'static self, effect: Effect) {
        match effect {
            Effect::Alarm(alarm, wait) => {
                self.alarms.of(alarm).set(wait, Box::new(move || self.hear(Event::Alarm(alarm))));
            }
            Effect::Focus(square) => FocusKeeper::move_to(square),
            Effect::Sound(sound) => drop(self.speaker.play(sound)),
            Effect::Share(lines, link) => self.hand_over(&lines, &link, true),
            Effect::Copy(link) => self.hand_over(&[], &link, false),
            Effect::SaveCopy => {
                files::download(copy::FILE_NAME, &copy::write(&self.state.borrow().library)).ok();
            }
            Effect::ChooseFile => files::choose(),
        }
    }

    fn hand_over(&'static self, lines: &[Msg], link: &Link, may_use_sheet: bool) {
        let (words, address) = (self.translator.words(), address_of(link));
        let text = lines.iter().fold(String::new(), |text, line| text + &words.say(line) + "\n");
        spawn(Box::pin(async move {
            self.hear(Event::Shared(share::share(&text, &address, may_use_sheet).await));
        }));
    }

    /// A link's address and its QR code. Asking for one starts it on its way.
    pub fn code_of(&'static self, link: &Link) -> (String, Code) {
        let address = address_of(link);
        if self.code.borrow().0 != address {
            self.code.replace((address.clone(), Code::Loading));
            spawn(Box::pin(async move {
                let picture = files::qr_code(&address).await;
                if self.code.borrow().0 == address {
                    self.code.replace((address, picture.map_or(Code::Failed, Code::Ready)));
                    self.redraw();
                }
            }));
        }
        self.code.borrow().clone()
    }
}

fn address_of(link: &Link) -> String {
    address::with_fragment(&link::write(link))
}
