//! A trophy for each board and level. Each is a button that starts that game.

use strum::VariantArray;
use yew::prelude::*;

use super::{Face, Icon, Symbol, Text};
use crate::engine::Level;
use crate::games::Kind;
use crate::hooks::use_words;
use crate::protocol::Msg;
use crate::records::{Achievements, Opponent, Setup, Trophy};
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct TrophiesProps {
    pub achievements: Achievements,
    pub on_start: Callback<Setup>,
}

#[component]
pub fn Trophies(TrophiesProps { achievements, on_start }: &TrophiesProps) -> Html {
    let words = use_words();
    let cell = |kind: Kind, level: Level| {
        let trophy = achievements.trophy(kind, level);
        html! {
            <td>
                <button
                    data-board={kind.to_string()}
                    data-level={Opponent::Computer(level).to_string()}
                    data-earned={trophy.map(|trophy| trophy.to_string())}
                    aria-label={words.say_all(&[say::trophy_goal(kind, level), name(trophy)], ". ")}
                    onclick={on_start.reform(move |_| Setup::for_trophy(kind, level))}
                >
                    { picture(trophy) }
                </button>
            </td>
        }
    };
    let total = Kind::VARIANTS.len() * Level::ALL.len();
    html! {
        <section>
            <h3 id="trophies-title"><Text msg={say::trophies_title(achievements.trophy_count(), total)} /></h3>
            <table id="trophies" aria-labelledby="trophies-title">
                <thead>
                    <tr>
                        <th scope="col"><span class="visually-hidden"><Text msg={say::board_title()} /></span></th>
                        for &level in Level::ALL {
                            <th scope="col">
                                <Face {level} />
                                <Text msg={say::character(level)} />
                                <small><Text msg={say::opponent(Opponent::Computer(level))} /></small>
                            </th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for &kind in Kind::VARIANTS {
                        <tr>
                            <th scope="row"><Text msg={say::board_name(kind)} /></th>
                            { for Level::ALL.iter().map(|&level| cell(kind, level)) }
                        </tr>
                    }
                </tbody>
            </table>
            <ul class="trophy-key">
                for trophy in [Some(Trophy::Clean), Some(Trophy::Helped)] {
                    <li>{ picture(trophy) }<Text msg={name(trophy)} /></li>
                }
            </ul>
        </section>
    }
}

/// A trophy that was won with help has a hint's bulb beside it, so colour is not all that differs.
fn picture(trophy: Option<Trophy>) -> Html {
    html! {
        <span class={classes!("medal", trophy.map(|trophy| trophy.to_string()))}>
            <Icon symbol={Symbol::Trophy} />
            if trophy == Some(Trophy::Helped) {
                <Icon symbol={Symbol::Hint} />
            }
        </span>
    }
}

fn name(trophy: Option<Trophy>) -> Msg {
    match trophy {
        Some(Trophy::Clean) => say::trophy_clean(),
        Some(Trophy::Helped) => say::trophy_helped(),
        None => say::trophy_open(),
    }
}
