//! The games that a pasted text can be, for the player to choose from.

use yew::prelude::*;

use super::{Icon, Picture, Symbol, Text};
use crate::formats::paste::Reading;
use crate::games::{Arrangement, Game, Mark};
use crate::hooks::use_words;
use crate::protocol::Msg;
use crate::store::say;
use crate::store::sharing::Target;

/// A longer list of marks than this is too much to hear for each choice.
const MOST_MARKS_SAID: usize = 12;

#[derive(PartialEq, Properties)]
pub struct ReadingsProps {
    pub readings: Vec<Reading>,
    pub on_open: Callback<Target>,
    #[prop_or_default]
    pub class: Classes,
}

/// A button for each reading, with its picture, its board and the name of its notation.
#[component]
pub fn Readings(ReadingsProps { readings, on_open, class }: &ReadingsProps) -> Html {
    let words = use_words();
    let button = |reading: &Reading| {
        let (target, game) = (reading.target.clone(), reading.target.game());
        html! {
            <button type="button" class="row" onclick={on_open.reform(move |_| target.clone())}>
                if let Some(game) = game.cloned() {
                    <Picture {game} />
                } else {
                    <Icon symbol={Symbol::Forward} />
                }
                <span class="caption">
                    <b><Text msg={title(&reading.target)} /></b>
                    for msg in details(reading) {
                        <small><Text {msg} /></small>
                    }
                    <span class="visually-hidden">{ words.say_all(&game.map(marks).unwrap_or_default(), " ") }</span>
                </span>
            </button>
        }
    };
    html! {
        <ul class={classes!("readings", class.clone())}>
            for reading in readings {
                <li>{ button(reading) }</li>
            }
        </ul>
    }
}

/// All that a reading's button says.
pub fn reading_in_words(reading: &Reading) -> Vec<Msg> {
    let marks = reading.target.game().map(marks).unwrap_or_default();
    [vec![title(&reading.target)], details(reading), marks].concat()
}

fn title(target: &Target) -> Msg {
    match target {
        Target::Lesson(lesson) => say::lesson_title(*lesson),
        Target::Puzzle(_) | Target::Daily(_) => say::puzzle_title(),
        other => other.game().map_or_else(say::share_link, |game| say::board_name(game.kind())),
    }
}

fn details(Reading { target, notations, has_other_result }: &Reading) -> Vec<Msg> {
    let length = target.game().and_then(|game| match game.played().len() {
        0 => (!game.position().is_over()).then(|| say::to_move(game.turn())),
        count => Some(say::move_count(count)),
    });
    let variations = match target {
        Target::Lines(lines) if lines.len() > 1 => Some(say::paste_variations(lines.len() - 1)),
        _ => None,
    };
    let notations = notations.iter().filter(|&name| *name != title(target)).cloned();
    let warning = has_other_result.then(say::paste_other_result);
    length.into_iter().chain(variations).chain(notations).chain(warning).collect()
}

/// The picture, for someone who cannot see it.
fn marks(game: &Game) -> Vec<Msg> {
    if !(1..=MOST_MARKS_SAID).contains(&game.len()) {
        return Vec::new();
    }
    let arrangement = Arrangement::of(game);
    let held = |mark| say::squares_held(mark, arrangement.squares_of(mark)).on_board(game.kind());
    vec![held(Mark::X), held(Mark::O)]
}
