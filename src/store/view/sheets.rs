//! The sheets: choosing a game, the menu, and the link to share.

use super::learn::sample;
use super::{Button, Page, Section};
use crate::engine::Level;
use crate::games::{Keyword, Kind, Mark};
use crate::protocol::Msg;
use crate::store::records::Setting;
use crate::store::{Intent, Language, Opponent, Place, Setup, Sheet, State, say};

impl State {
    pub(super) fn setup_sheet(&self, now: Setup) -> Page {
        let choice = |label: Msg, setup: Setup, is_chosen: bool| {
            Button::new(label, Intent::Open(Sheet::Setup(setup))).chosen(is_chosen)
        };
        let mut boards = Vec::new();
        for &kind in Kind::ALL {
            let button = choice(say::board_name(kind), Setup { kind, ..now }, kind == now.kind);
            boards.push(button.picture(sample(kind)).detail(say::board_rule(kind)));
        }
        let (mut levels, mut people) = (Vec::new(), Vec::new());
        for &opponent in Opponent::ALL {
            let mut setup = Setup { opponent, ..now };
            // Two at one device take turns to start, unless they say otherwise.
            if setup.player().is_some() != now.player().is_some() {
                (setup.you, setup.takes_turns) = (Mark::X, setup.player().is_none());
            }
            let label = say::opponent_on(opponent, now.kind);
            let button = choice(label, setup, opponent == now.opponent).icon(opponent.keyword());
            if matches!(opponent, Opponent::Computer(_)) { &mut levels } else { &mut people }
                .push(button);
        }
        let mut starters = Vec::new();
        for (you, takes_turns) in [(Mark::X, false), (Mark::O, false), (now.you, true)] {
            let (icon, label) = match (you, now.player()) {
                _ if takes_turns => ("again", say::take_turns()),
                (_, None) => ("", say::player(you as usize + 1)),
                (Mark::X, _) => ("x", say::i_start()),
                (Mark::O, _) => ("o", say::they_start()),
            };
            let setup = Setup { you, takes_turns, ..now };
            starters.push(choice(label, setup, setup == now).icon(icon));
        }

        let mut company = Section::new("choices", people);
        company.notes.push(about(now));
        if now.player().is_none() {
            for (seat, setting) in [(1, Setting::FirstName), (2, Setting::SecondName)] {
                let name = self.library.setting(setting).into();
                company.fields.push((say::name_of_player(seat), setting, name));
            }
        }
        let start = match &self.desk.play {
            play if play.setup != now => Intent::Start(now),
            play if play.outcome().is_some() => Intent::NewGame,
            _ => Intent::Go(Place::Play),
        };
        let sections = vec![
            Section::new("boards", boards),
            Section::new("levels", levels).titled(say::opponent_title()),
            company,
            Section::new("starters", starters).titled(say::who_starts()),
            Section::new("footer", vec![Button::new(say::start_game(), start).main()]),
        ];
        Page { id: "setup", title: say::choose_game(), sections }
    }

    pub(super) fn menu_sheet(&self) -> Page {
        let switch = |icon, label, setting| {
            Button::with_icon(icon, label, Intent::Toggle(setting))
                .look("switch")
                .chosen(self.library.is_on(setting))
        };
        let mut rows = Vec::new();
        // Anywhere else, the game that it would study is not the one on the board.
        if self.current_place() == Place::Play {
            rows.push(Button::with_icon("study", say::study(), Intent::Study));
        }
        rows.push(Button::with_icon("code", say::show_code(), Intent::Open(Sheet::Link)));
        if self.is_of_game() {
            let values = switch("win", say::show_values(), Setting::Values);
            rows.push(values.chosen(self.shows_values()));
        }
        rows.push(switch("sound", say::sound(), Setting::Sound));
        rows.push(switch("keyboard", say::keyboard(), Setting::Keyboard).id("keyboard"));
        let mut languages = Vec::new();
        for &language in Language::ALL {
            languages.push(self.language_button(language).chosen(language == self.language()));
        }
        let mut keys = Section::new("keys", vec![switch("", say::shortcuts(), Setting::Shortcuts)]);
        keys.notes =
            vec![say::keys_digits(), say::keys_arrows(), say::keys_letters(), say::keys_undo()];
        let help = Section::new("", Vec::new()).titled(say::how_to_play());
        let sections = vec![
            Section::new("rows", rows),
            Section::new("starters", languages).titled(say::language()),
            help.note(say::help_turns())
                .note(say::board_help(self.board().kind()))
                .note(say::help_hint()),
            keys.titled(say::keys()),
        ];
        Page { id: "more", title: say::app_name(), sections }
    }

    pub(super) fn link_sheet(&self) -> Page {
        let mut link =
            Section::new("link", vec![Button::new(say::copy_link(), Intent::CopyLink).main()]);
        link.link = Some(self.link());
        Page { id: "link", title: say::scan_to_open(), sections: vec![link] }
    }
}

/// What to expect of an opponent. Perfect is said never to lose only where that is proved.
fn about(setup: Setup) -> Msg {
    match (setup.opponent, setup.kind) {
        (Opponent::Computer(Level::Perfect), Kind::Six) => say::about_perfect_six(),
        (Opponent::Computer(Level::Perfect), Kind::Ultimate) => say::about_champion(),
        (opponent, _) => say::about(opponent),
    }
}
