//! The five tools under the board.

use yew::prelude::*;

use super::{Button, Symbol};
use crate::store::{Intent, say};

#[derive(PartialEq, Properties)]
pub struct ToolbarProps {
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_intent: Callback<Intent>,
    /// Whatever goes beside them.
    pub children: Html,
}

#[component]
pub fn Toolbar(ToolbarProps { can_undo, can_redo, on_intent, children }: &ToolbarProps) -> Html {
    let send = |intent: Intent| on_intent.reform(move |_| intent.clone());
    html! {
        <div class="tools">
            <Button id="new-game" icon={Symbol::NewGame} label={say::new_game()} onclick={send(Intent::NewGame)} />
            <Button
                id="undo"
                icon={Symbol::Undo}
                label={say::undo()}
                is_idle={!can_undo}
                repeats=true
                onclick={send(Intent::Undo)}
            />
            <Button
                id="redo"
                icon={Symbol::Redo}
                label={say::redo()}
                is_idle={!can_redo}
                repeats=true
                onclick={send(Intent::Redo)}
            />
            <Button id="hint" icon={Symbol::Hint} label={say::hint()} onclick={send(Intent::Hint)} />
            <Button id="share" icon={Symbol::Share} label={say::share()} onclick={send(Intent::Share)} />
            { children.clone() }
        </div>
    }
}
