//! The tools under the board.

use yew::prelude::*;

use super::{Button, Symbol};
use crate::store::records::Setting;
use crate::store::{Intent, say};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    /// A lesson or a puzzle has no use for New game or Redo, and has Read aloud instead.
    pub is_game: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub reads_aloud: bool,
    pub on_intent: Callback<Intent>,
    /// Whatever goes beside them.
    pub children: Html,
}

#[component]
pub fn Toolbar(props: &ToolbarProps) -> Html {
    let send = |intent: Intent| props.on_intent.reform(move |_| intent.clone());
    html! {
        <div class="tools">
            if props.is_game {
                <Button id="new-game" icon={Symbol::NewGame} label={say::new_game()} onclick={send(Intent::NewGame)} />
            }
            <Button id="undo" icon={Symbol::Undo} label={say::undo()} is_idle={!props.can_undo} repeats=true onclick={send(Intent::Undo)} />
            if props.is_game {
                <Button id="redo" icon={Symbol::Redo} label={say::redo()} is_idle={!props.can_redo} repeats=true onclick={send(Intent::Redo)} />
            }
            <Button id="hint" icon={Symbol::Hint} label={say::hint()} onclick={send(Intent::Hint)} />
            if !props.is_game {
                <Button
                    icon={Symbol::Speech}
                    label={say::read_aloud()}
                    is_on={props.reads_aloud}
                    onclick={send(Intent::Toggle(Setting::ReadAloud))}
                />
            }
            <Button id="share" icon={Symbol::Share} label={say::share()} onclick={send(Intent::Share)} />
            { props.children.clone() }
        </div>
    }
}
