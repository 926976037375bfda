//! The strip above the board.

use yew::prelude::*;

use super::button::buttons;
use super::drawing::{Pen, UNIT, figure, icon, progress};
use super::ui::{Ui, number};
use crate::browser::field;
use crate::games::Keyword;
use crate::store::view::{Strip, Timeline};
use crate::store::{Intent, say, typed};

pub fn strip(ui: &Ui, strip: &Strip) -> Html {
    let (name, first, lines, last) = match strip {
        Strip::Players(cards, between) => {
            ("players", buttons(ui, cards), &between[..], Html::default())
        }
        Strip::Timeline(it) => ("timeline", buttons(ui, &it.steps), &[][..], timeline(ui, it)),
        Strip::Task { mark, lines, steps, stars } => {
            let row = match (*stars, *steps) {
                (Some(stars), _) => progress("star", stars as usize, 3),
                (_, Some((done, total))) => progress("dot", done, total),
                _ => Html::default(),
            };
            ("task", icon(mark.map_or("learn", Keyword::keyword)), &lines[..], row)
        }
    };
    html! { <div key={name} data-strip={name}>{ first }<p>{ ui.lines(lines) }</p>{ last }</div> }
}

/// A slider over the moves. Behind it is a chart of who stood better, with a dot for each note.
fn timeline(ui: &Ui, timeline: &Timeline) -> Html {
    let height =
        |count: usize| 100 - timeline.chart.get(count).map_or(50, |&share| usize::from(share));
    let mut pens: [Pen; 4] = Default::default();
    pens[1].at(0, height(0), "");
    for count in 0..=timeline.len {
        pens[0].at(count * UNIT, 50, "h0");
        pens[1].to(count * UNIT, height(count));
    }
    for &(count, is_praise) in &timeline.notes {
        pens[2 + usize::from(is_praise)].at(count * UNIT, height(count), "h0");
    }
    let runtime = ui.runtime;
    let oninput = move |event: InputEvent| {
        runtime.intend(Intent::Jump(typed::number(&field::value(&event)).unwrap_or(0)));
    };
    html! {
        <div>
            { figure("chart", timeline.len.max(1) * UNIT, 100, &pens) }
            <input type="range" max={number(timeline.len)} value={number(timeline.shown)} {oninput}
                aria-label={ui.say(&say::timeline())} aria-valuetext={ui.say(&timeline.name)} />
        </div>
    }
}
