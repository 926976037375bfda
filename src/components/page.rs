//! The places and the sheets, which are all made of sections.

use yew::prelude::*;

use super::button::{button, buttons};
use super::runtime::Code;
use super::status_bar::sentences;
use super::ui::{Ui, list, number};
use crate::browser::field;
use crate::protocol::Msg;
use crate::store::records::Setting;
use crate::store::view::{Button, Page, Section, Status};
use crate::store::{Intent, Link, say};

pub fn place(ui: &Ui, page: Option<&Page>) -> Html {
    let Some(page) = page else { return Html::default() };
    html! {
        <div key={page.id} id={page.id} class="page">
            <h2 tabindex="-1">{ ui.text(&page.title) }</h2>
            { list(&mut page.sections.iter().map(|each| section(ui, each))) }
        </div>
    }
}

/// The status line is out of reach behind a sheet, so the sheet repeats its notices.
pub fn sheet(ui: &Ui, page: Option<&Page>, status: &Status) -> Html {
    html! {
        <dialog aria-label={page.map(|page| ui.say(&page.title))}>
            if page.is_some() {
                { place(ui, page) }
                <p aria-live="polite">{ sentences(ui, &status.notices, status.serial) }</p>
                { button(ui, &Button::close(), 0) }
            }
        </dialog>
    }
}

fn section(ui: &Ui, section: &Section) -> Html {
    let title = section.title.as_ref().map(|title| html! { <h3>{ ui.text(title) }</h3> });
    html! {
        <section data-look={section.look}>
            { title.unwrap_or_default() }
            { section.link.as_ref().map(|it| link(ui, it)).unwrap_or_default() }
            { buttons(ui, &section.buttons) }
            { ui.lines(&section.notes) }
            { list(&mut section.fields.iter().map(|field| name_field(ui, field))) }
        </section>
    }
}

/// What is typed is left as it is, though the setting takes it without its outer spaces.
fn name_field(ui: &Ui, (label, setting, value): &(Msg, Setting, String)) -> Html {
    let (runtime, setting) = (ui.runtime, *setting);
    let oninput =
        move |event: InputEvent| runtime.intend(Intent::Set(setting, field::value(&event)));
    html! {
        <label>
            { ui.text(label) }
            <input ~defaultValue={value.clone()} maxlength={number(Setting::LONGEST)} autocomplete="off" {oninput} />
        </label>
    }
}

fn link(ui: &Ui, link: &Link) -> Html {
    let (address, code) = ui.runtime.code_of(link);
    let picture = match code {
        Code::Ready(picture) => html! { <img src={picture} alt={ui.say(&say::code_label())} /> },
        Code::Failed => ui.text(&say::code_failed()),
        Code::Loading => Html::default(),
    };
    html! {
        <>
            <figure>{ picture }</figure>
            <input readonly=true value={address} aria-label={ui.say(&say::link_field())} />
        </>
    }
}
