//! A slider over the moves of a study, on a chart of who stood better.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Button, Symbol};
use crate::hooks::use_words;
use crate::protocol::NoteKind;
use crate::store::{Intent, Move, say};

#[derive(PartialEq, Properties)]
pub struct TimelineProps {
    pub moves: Vec<Move>,
    /// How many of them are on the board.
    pub shown: usize,
    /// In percent, at the start and after each move. With none, the chart is flat.
    pub chances: Vec<u8>,
    /// While the review is under way: how much is done, in percent.
    pub progress: Option<u8>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn Timeline(props: &TimelineProps) -> Html {
    let TimelineProps { moves, shown, chances, on_intent, .. } = props;
    let words = use_words();
    let last_shown = moves.iter().find(|entry| entry.number == *shown);
    let oninput = on_intent.reform(|event: InputEvent| {
        Intent::Jump(event.target_unchecked_into::<HtmlInputElement>().value_as_number() as usize)
    });

    // A position that was set up has marks that were never moves.
    let (first, last) =
        moves.first().map_or((*shown, *shown), |it| (it.number - 1, it.number - 1 + moves.len()));

    // The chart is one unit wide for each move. A dot is a stroke with no length.
    let point = |count: usize| format!("{count} {}", 100 - chances.get(count).unwrap_or(&50));
    let ticks: String = (first..=last).map(|count| format!("M{count} 50h0")).collect();
    let line = (first..=last.max(first + 1)).map(point).collect::<Vec<_>>().join("L");
    let dots = |kind: NoteKind| -> String {
        let noted = moves.iter().filter(|entry| entry.note == Some(kind));
        noted.map(|entry| format!("M{}h0", point(entry.number))).collect()
    };
    html! {
        <div class="timeline">
            <Button
                id="undo"
                class="icon-only"
                icon={Symbol::Back}
                label={say::step_back()}
                is_disabled={!props.can_undo}
                repeats=true
                onclick={on_intent.reform(|_| Intent::Undo)}
            />
            <div class="slider">
                <svg
                    class="chart"
                    viewBox={format!("{first} 0 {} 100", moves.len().max(1))}
                    preserveAspectRatio="none"
                    aria-hidden="true"
                >
                    <path class="ticks" d={ticks} />
                    <path class="chances" d={format!("M{line}")} />
                    <path class="mistakes" d={dots(NoteKind::Mistake) + &dots(NoteKind::Slide)} />
                    <path class="best" d={dots(NoteKind::Praise)} />
                </svg>
                if let Some(percent) = props.progress {
                    <progress max="100" value={percent.to_string()} aria-label={words.say(&say::reviewing())} />
                }
                <input
                    type="range"
                    min={first.to_string()}
                    max={last.to_string()}
                    value={shown.to_string()}
                    aria-label={words.say(&say::timeline())}
                    aria-valuetext={words.say(&last_shown.map_or_else(say::start, |it| it.name()))}
                    {oninput}
                />
            </div>
            <Button
                id="redo"
                class="icon-only"
                icon={Symbol::Forward}
                label={say::step_forward()}
                is_disabled={!props.can_redo}
                repeats=true
                onclick={on_intent.reform(|_| Intent::Redo)}
            />
        </div>
    }
}
