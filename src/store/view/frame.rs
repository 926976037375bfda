//! What surrounds every board: the places, the header and the five tools.

use super::{Button, Flag};
use crate::games::Keyword;
use crate::store::{Intent, Place, Sheet, State, say};

impl State {
    pub(super) fn places(&self) -> Vec<Button> {
        let mut places = Vec::new();
        for &place in Place::ALL {
            let has_news = place == Place::Puzzles && !self.library.is_daily_solved(self.now.today);
            let button =
                Button::with_icon(place.keyword(), say::place_name(place), Intent::Go(place));
            let button = button.look(if has_news { "news" } else { "" });
            places.push(button.flag_if(place == self.current_place(), Flag::Current));
        }
        places
    }

    pub(super) fn header(&self) -> Vec<Button> {
        let kind = self.board().kind();
        let setup = Intent::Open(Sheet::Setup(self.desk.play.setup));
        let mut header = Vec::new();
        if !self.desk.activity.is_play() {
            let back = Button::with_icon("back", say::back_to_game(), Intent::Go(Place::Play));
            header.push(back.look("leave"));
        }
        let title = Button::with_icon("down", say::board_name(kind), setup).id("change-game");
        header.push(title.detail(say::board_rule(kind)).look("title"));
        let menu = Button::with_icon("menu", say::menu(), Intent::Open(Sheet::Menu));
        header.push(menu.id("menu").look("bare"));
        header
    }

    pub(super) fn tools(&self) -> Vec<Button> {
        let can_undo = self.can_return() || self.undo_target().is_some();
        let tool = |id, label, intent, is_ready: bool| {
            Button::with_icon(id, label, intent).id(id).flag_if(!is_ready, Flag::Idle)
        };
        vec![
            tool("new-game", say::new_game(), Intent::NewGame, true),
            tool("undo", say::undo(), Intent::Undo, can_undo),
            tool("redo", say::redo(), Intent::Redo, self.redo_target().is_some()),
            tool("hint", say::hint(), Intent::Hint, true),
            tool("share", say::share(), Intent::Share, true),
        ]
    }
}
