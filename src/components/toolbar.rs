//! The tools under the board.

use yew::prelude::*;

use super::{Button, Symbol};
use crate::games::{Arrangement, Kind};
use crate::records::Setting;
use crate::store::game::GameIntent;
use crate::store::settings::SettingsIntent;
use crate::store::sharing::ShareIntent;
use crate::store::study::EditorIntent;
use crate::store::{Intent, say};

/// Which tools there are, beside Undo and Share.
#[derive(Clone, Copy, PartialEq)]
pub enum Tools {
    Game,
    /// For a lesson or a puzzle.
    Task {
        reads_aloud: bool,
    },
    Editor(Kind),
}

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub tools: Tools,
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_intent: Callback<Intent>,
    /// Whatever goes beside them.
    pub children: Html,
}

#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let send = |intent: Intent| props.on_intent.reform(move |_| intent.clone());
    html! {
        <div class="tools">
            if props.tools == Tools::Game {
                <Button id="new-game" icon={Symbol::NewGame} label={say::new_game()} onclick={send(Intent::Game(GameIntent::New))} />
            }
            <Button id="undo" icon={Symbol::Undo} label={say::undo()} is_disabled={!props.can_undo} repeats=true onclick={send(Intent::Undo)} />
            if props.tools == Tools::Game {
                <Button id="redo" icon={Symbol::Redo} label={say::redo()} is_disabled={!props.can_redo} repeats=true onclick={send(Intent::Redo)} />
            }
            if let Tools::Editor(kind) = props.tools {
                <Button icon={Symbol::Delete} label={say::clear()} onclick={send(Intent::Editor(EditorIntent::Arrange(Arrangement::new(kind))))} />
            } else {
                <Button id="hint" icon={Symbol::Hint} label={say::hint()} onclick={send(Intent::Hint)} />
            }
            if let Tools::Task { reads_aloud } = props.tools {
                <Button
                    icon={Symbol::Speech}
                    label={say::read_aloud()}
                    is_on={reads_aloud}
                    onclick={send(Intent::Settings(SettingsIntent::Toggle(Setting::ReadAloud)))}
                />
            }
            <Button id="share" icon={Symbol::Share} label={say::share()} onclick={send(Intent::Share(ShareIntent::Share))} />
            { props.children.clone() }
        </div>
    }
}
