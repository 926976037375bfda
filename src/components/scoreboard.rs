//! A card for each player, and the draws between them.

use yew::prelude::*;

use super::{AvatarPicture, Face, Icon, Symbol, Text};
use crate::formats::word;
use crate::hooks::use_words;
use crate::records::GameResult;
use crate::store::game::{Feeling, Score, Seat};
use crate::store::{Dialog, Intent, say};

#[derive(PartialEq, Properties)]
pub struct ScoreboardProps {
    pub score: Score,
    /// Whether the first card asks who is playing, as others play here too.
    pub asks: bool,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn Scoreboard(ScoreboardProps { score, asks, on_intent }: &ScoreboardProps) -> Html {
    let words = use_words();
    let [first, second] = score.seats.clone();
    let draws = [say::number(score.draws), say::draws_label(score.draws)];
    html! {
        <div class="scoreboard">
            <SeatCard seat={first} asks={*asks} {on_intent} />
            <p class="draws">
                if let Some(target) = score.target {
                    <small><Text msg={say::first_to(target)} /></small>
                } else {
                    // A screen reader would make two sentences of the number and the word.
                    <span class="visually-hidden"><Text msg={say::verbatim(&words.say_all(&draws, " "))} /></span>
                    <b aria-hidden="true"><Text msg={draws[0].clone()} /></b>
                    <small aria-hidden="true"><Text msg={draws[1].clone()} /></small>
                }
                if let Some(run) = score.draw_streak {
                    <small><Text msg={say::streak(run)} /></small>
                }
            </p>
            <SeatCard seat={second} asks=false {on_intent} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SeatCardProps {
    seat: Seat,
    asks: bool,
    on_intent: Callback<Intent>,
}

#[component]
fn SeatCard(SeatCardProps { seat, asks, on_intent }: &SeatCardProps) -> Html {
    let dialog = if *asks { Dialog::Players } else { Dialog::Setup };
    let quip = seat.character.and_then(|(level, feeling)| {
        Some(say::quip(
            level,
            match feeling {
                Feeling::Won => GameResult::Win,
                Feeling::Drew => GameResult::Draw,
                Feeling::Lost => GameResult::Loss,
                _ => return None,
            },
        ))
    });
    html! {
        <button
            id={asks.then_some("player")}
            class={classes!("seat", word::side(seat.mark))}
            aria-current={seat.is_active.then_some("true")}
            aria-haspopup="dialog"
            onclick={on_intent.reform(move |_| Intent::open(dialog))}
        >
            <span class="portrait">
                if let Some((level, feeling)) = seat.character {
                    <Face {level} {feeling} />
                } else if let Some(avatar) = seat.avatar {
                    <AvatarPicture {avatar} />
                }
                <Icon symbol={Symbol::from(seat.mark)} />
            </span>
            <span class="name">
                if let Some((level, _)) = seat.character {
                    <b><Text msg={say::character(level)} /></b>
                    <small><Text msg={seat.name.clone()} /></small>
                } else {
                    <b><Text msg={seat.name.clone()} /></b>
                }
                if let Some(run) = seat.streak {
                    <small class="run"><Text msg={say::streak(run)} /></small>
                }
            </span>
            <span class="wins"><Text msg={say::number(seat.wins)} /></span>
            <span class="visually-hidden"><Text msg={say::card(seat.mark, seat.wins)} /></span>
            if let Some(msg) = quip {
                <q><Text {msg} /></q>
            }
        </button>
    }
}
