//! Keeps the keyboard's focus somewhere useful, as the page changes under it.

use std::cell::Cell;

use web_sys::Element;

use crate::browser::focus;
use crate::games::Square;
use crate::store::{Place, View};

/// Where the focus goes when its element is gone: the first of these that there is.
const REFUGES: [&str; 4] =
    ["dialog h2", "main h2", ".offers [data-look=main]", ".tile[tabindex='0']"];

#[derive(Default)]
pub struct FocusKeeper {
    holder: Cell<Option<Element>>,
    /// The tile that had the focus before the app arrived.
    wanted: Cell<Option<Square>>,
    place: Cell<Place>,
    has_arrived: Cell<bool>,
    has_sheet: Cell<bool>,
}

impl FocusKeeper {
    pub fn new(wanted: Option<Square>) -> Self {
        Self { wanted: Cell::new(wanted), ..Self::default() }
    }

    /// Focuses a tile at once. On a slow device the next key can come before the next drawing.
    pub fn move_to(square: Square) {
        focus::on(&format!("#square{}", square.number()));
    }

    /// On a slow device this can come again before the drawing ends, so it forgets nothing.
    pub fn before_drawing(&self, view: &View) {
        self.holder.set(self.holder.take().filter(focus::was_lost_by).or_else(focus::current));
        self.has_sheet.set(view.sheet.is_some());
        if self.place.replace(view.place) != view.place {
            self.has_arrived.set(view.place != Place::Play);
        }
    }

    pub fn show_sheet(&self) {
        focus::show_sheet(self.has_sheet.get());
    }

    pub fn after_drawing(&self) {
        let is_lost = self.holder.take().is_some_and(|holder| focus::was_lost_by(&holder));
        if let Some(square) = self.wanted.take() {
            Self::move_to(square);
        } else if self.has_arrived.take() || is_lost {
            REFUGES.into_iter().any(focus::on);
        }
    }
}
