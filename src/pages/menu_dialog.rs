//! The menu: settings, languages and help.

use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, Radio, RadioGroup, Symbol, Text};
use crate::hooks::{use_language_wait, use_on_intent, use_ready_offline};
use crate::protocol::Msg;
use crate::records::Setting;
use crate::store::settings::SettingsIntent;
use crate::store::study::StudyIntent;
use crate::store::{Activity, Intent, Language, Page, say, selectors};

#[component]
pub fn MenuDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let send = |intent: Intent| on_intent.reform(move |_| intent.clone());
    let switch = |setting: Setting, icon: Option<Symbol>, label: Msg| {
        let onclick = send(Intent::Settings(SettingsIntent::Toggle(setting)));
        html! { <Button class="row switch" {icon} {label} is_on={store.common.is_on(setting)} {onclick} /> }
    };
    let language_wait = use_language_wait(store);
    let offline = if use_ready_offline() { say::offline_ready() } else { say::offline_not_ready() };
    let help = [say::help_turns(), say::board_help(store.kind()), say::help_hint()];
    let [squares, letters] = say::board_keys(store.kind());
    let keys = [squares, say::keys_arrows(), letters, say::keys_undo()];
    html! {
        <>
            <ul class="rows">
                // Study opens the game in play, so it is offered only where that game is in view.
                if selectors::section(store) == Page::Play {
                    <li><Button class="row" icon={Symbol::Study} label={say::study()} onclick={send(Intent::Study(StudyIntent::Open))} /></li>
                }
                // A study has its own switch, in the header.
                if store.activity() == Activity::Game {
                    <li>
                        <Button
                            class="row switch"
                            icon={Symbol::Happy}
                            label={say::values()}
                            detail={say::about_values()}
                            is_on={store.shows_values()}
                            onclick={send(Intent::ToggleValues)}
                        />
                    </li>
                }
                <li>{ switch(Setting::Sound, Some(Symbol::Sound), say::sound()) }</li>
                <li>{ switch(Setting::ReadAloud, Some(Symbol::Speech), say::read_aloud()) }</li>
                <li>{ switch(Setting::Keyboard, Some(Symbol::Keyboard), say::keyboard()) }</li>
            </ul>
            <RadioGroup legend={say::language()} class="in-threes">
                for &language in Language::ALL {
                    <Radio
                        name="language"
                        checked={language == store.language()}
                        onchange={on_intent.reform(move |_| Intent::Settings(SettingsIntent::ChooseLanguage(language)))}
                    >
                        <b lang={language.code}>{ language.name }</b>
                    </Radio>
                }
            </RadioGroup>
            // One line for both, so that nothing moves when a language is chosen.
            <p id="downloads" class="help"><Text msg={language_wait.unwrap_or(offline)} /></p>
            <section>
                <h3><Text msg={say::how_to_play()} /></h3>
                for msg in help {
                    <p class="help"><Text {msg} /></p>
                }
            </section>
            <section class="keys">
                <h3><Text msg={say::keys()} /></h3>
                { switch(Setting::Shortcuts, None, say::shortcuts()) }
                <ul>
                    for msg in keys {
                        <li class="help"><Text {msg} /></li>
                    }
                </ul>
            </section>
        </>
    }
}
