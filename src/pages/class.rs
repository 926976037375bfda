//! Class: every pupil's stars, and a list of names to add.

use strum::VariantArray;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::StoreProps;
use super::frame::PageFrame;
use super::record_tools::RestoreButton;
use crate::components::{Button, ClassRow, ClassTable, PrintButton, Symbol, Text};
use crate::hooks::{use_on_intent, use_words};
use crate::protocol::Lesson;
use crate::records::{Player, RestoreFor};
use crate::store::players::PlayersIntent;
use crate::store::{Dialog, Intent, say};

#[component]
pub fn ClassPage(StoreProps { store }: &StoreProps) -> Html {
    let (words, on_intent, records) = (use_words(), use_on_intent(store), store.records());
    let players = words.sorted(records.class(), say::player_name);
    let row = |player: Player| {
        let stars =
            Lesson::VARIANTS.iter().map(|&it| (it, records.stars_of(&player, it))).collect();
        ClassRow { has_passed_exam: records.has_passed_exam(&player), player, stars }
    };
    let rows = Vec::from_iter(players.into_iter().map(row));
    html! {
        <PageFrame {store}>
            if !rows.is_empty() {
                <div class="buttons for-screen">
                    <Button icon={Symbol::Share} label={say::send_to_tablet()} onclick={on_intent.reform(|_| Intent::open(Dialog::SendToTablet))} />
                    <PrintButton />
                </div>
                <ClassTable {rows} />
            }
            <AddNames {store} />
            <small class="for-screen"><Text msg={say::class_help()} /></small>
            <div class="buttons for-screen">
                <RestoreButton {store} purpose={RestoreFor::Class} />
            </div>
        </PageFrame>
    }
}

#[component]
fn AddNames(StoreProps { store }: &StoreProps) -> Html {
    let field = use_node_ref();
    // The text is cleared only once it has added someone, so a list that is refused can be mended.
    use_effect_with((store.records().players().len(), field.clone()), |(_, field)| {
        if let Some(field) = field.cast::<HtmlTextAreaElement>() {
            field.set_value("");
        }
    });
    let onsubmit = {
        let field = field.clone();
        use_on_intent(store).reform(move |event: SubmitEvent| {
            event.prevent_default();
            let list = field.cast::<HtmlTextAreaElement>().map(|field| field.value());
            Intent::Players(PlayersIntent::AddClass(list.unwrap_or_default()))
        })
    };
    html! {
        <form class="stack for-screen" {onsubmit}>
            <label class="field">
                <Text msg={say::class_names()} />
                <textarea ref={field} id="class-names" rows="4" dir="auto" spellcheck="false" />
            </label>
            <button class="primary"><b><Text msg={say::add_player()} /></b></button>
        </form>
    }
}
