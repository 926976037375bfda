//! A trophy for each board and level. Each is a button that starts that game.

use strum::VariantArray;
use yew::prelude::*;

use super::{Face, Icon, Symbol, Text};
use crate::engine::Level;
use crate::games::Kind;
use crate::hooks::use_words;
use crate::protocol::Msg;
use crate::records::{Achievements, Opponent, Setup, Trophy, TrophyGoal};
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
        let is_for_draw = TrophyGoal::of(kind, level) == TrophyGoal::Draw;
        html! {
            <td>
                <button
                    data-board={kind.to_string()}
                    data-level={Opponent::Computer(level).to_string()}
                    data-earned={trophy.map(|trophy| trophy.to_string())}
                    aria-label={words.say_all(&[say::trophy_goal(kind, level), name(trophy)], ". ")}
                    onclick={on_start.reform(move |_| Setup::for_trophy(kind, level))}
                >
                    { picture(trophy, is_for_draw) }
                </button>
            </td>
        }
    };
    // The top level is Perfect on a solved board and the Champion on any other. So those boards
    // have a table each, with its own heading.
    let (solved, unsolved): (Vec<Kind>, Vec<Kind>) =
        Kind::VARIANTS.iter().partition(|kind| kind.spec().is_solved);
    let total = Kind::VARIANTS.len() * Level::ALL.len();
    html! {
        <section>
            <h3 id="trophies-title"><Text msg={say::trophies_title(achievements.trophy_count(), total)} /></h3>
            <div id="trophies">
                for kinds in [solved, unsolved] {
                    <table aria-labelledby="trophies-title">
                        { heading(kinds[0]) }
                        <tbody>
                            for kind in kinds {
                                <tr>
                                    <th scope="row"><Text msg={say::board_name(kind)} /></th>
                                    { for Level::ALL.iter().map(|&level| cell(kind, level)) }
                                </tr>
                            }
                        </tbody>
                    </table>
                }
            </div>
            <ul class="trophy-key">
                for trophy in [Some(Trophy::Clean), Some(Trophy::Helped)] {
                    <li>{ picture(trophy, false) }<Text msg={name(trophy)} /></li>
                }
                <li>{ picture(None, true) }<Text msg={say::trophy_draw_is_enough()} /></li>
            </ul>
        </section>
    }
}

/// The characters, and what their levels are called on this board.
fn heading(kind: Kind) -> Html {
    html! {
        <thead>
            <tr>
                <th scope="col"><span class="visually-hidden"><Text msg={say::board_title()} /></span></th>
                for &level in Level::ALL {
                    <th scope="col">
                        <Face {level} />
                        <Text msg={say::character(level)} />
                        <small><Text msg={say::opponent_on(Opponent::Computer(level), kind)} /></small>
                    </th>
                }
            </tr>
        </thead>
    }
}

/// A trophy that was won with help has a hint's bulb beside it, so colour is not all that differs.
/// One that a draw earns has an equals sign.
fn picture(trophy: Option<Trophy>, is_for_draw: bool) -> Html {
    html! {
        <span class={classes!("medal", trophy.map(|trophy| trophy.to_string()))}>
            <Icon symbol={Symbol::Trophy} />
            if trophy == Some(Trophy::Helped) {
                <Icon symbol={Symbol::Hint} />
            }
            if is_for_draw {
                <Icon symbol={Symbol::Tie} />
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
