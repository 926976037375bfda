//! Choosing the board, the opponent and who starts.

use strum::VariantArray;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::StoreProps;
use crate::components::{Button, Face, Icon, Picture, Radio, RadioGroup, Symbol, Text, sample_of};
use crate::games::{Kind, Mark};
use crate::hooks::use_on_intent;
use crate::protocol::{Lesson, Msg};
use crate::store::records::Setting;
use crate::store::selectors::Feeling;
use crate::store::{Intent, MatchScore, Name, Opponent, Setup, Turns, say};

/// The boards that share one card, Four in a row.
const SIZES: [Kind; 3] = [Kind::Four, Kind::Five, Kind::Six];

#[component]
pub fn SetupDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    // The choices so far. They change nothing until the button is pressed.
    let draft = use_state(|| store.current_game().setup);
    let setup = *draft;
    let choose = |choice: Setup| {
        let draft = draft.setter();
        Callback::from(move |_| draft.set(choice))
    };
    let target = use_state(|| store.current_game().pair.match_score.map(|score| score.target));
    let choose_target = |choice: Option<u8>| {
        let target = target.setter();
        Callback::from(move |_| target.set(choice))
    };
    // A live game is a game by link, with a relay to carry the links.
    let wants_live = use_state(|| store.room().is_some());
    let is_live = *wants_live && setup.opponent == Opponent::Apart;
    let choose_opponent = |opponent: Opponent, is_live: bool| {
        let (draft, wants_live) = (draft.setter(), wants_live.setter());
        Callback::from(move |_| {
            draft.set(setup.with_opponent(opponent));
            wants_live.set(is_live);
        })
    };
    let choice = if is_live { Intent::Invite(setup) } else { Intent::Choose(setup, *target) };
    let rename = on_intent.reform(|event: Event| {
        Intent::RenamePlayer(event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let size = if SIZES.contains(&setup.kind) { setup.kind } else { Kind::Five };
    let boards = Kind::VARIANTS.iter().copied().filter(|it| *it == size || !SIZES.contains(it));

    // What is typed is left as it is, though the setting takes it without its outer spaces.
    let name_field = |seat: usize, setting: Setting| {
        let oninput = on_intent.reform(move |event: InputEvent| {
            Intent::Set(setting, event.target_unchecked_into::<HtmlInputElement>().value())
        });
        html! {
            <label class="field">
                <Text msg={say::name_of_player(seat)} />
                <input
                    ~defaultValue={store.records().setting(setting).to_owned()}
                    maxlength={Name::LONGEST.to_string()}
                    autocomplete="off"
                    list="player-names"
                    {oninput}
                />
            </label>
        }
    };
    html! {
        <>
            <RadioGroup legend={say::board_title()} class="boards">
                for kind in boards {
                    <Radio name="board" checked={kind == setup.kind} onchange={choose(Setup { kind, ..setup })}>
                        <Picture game={sample_of(kind)} />
                        if kind == size {
                            <b><Text msg={say::lesson_title(Lesson::Four)} /></b>
                        } else {
                            <b><Text msg={say::board_name(kind)} /></b>
                            <small><Text msg={say::board_rule(kind)} /></small>
                        }
                    </Radio>
                }
            </RadioGroup>
            if setup.kind == size {
                <RadioGroup legend={say::size_title()} class="in-threes">
                    for kind in SIZES {
                        <Radio name="size" checked={kind == size} onchange={choose(Setup { kind, ..setup })}>
                            <b><Text msg={say::board_name(kind)} /></b>
                        </Radio>
                    }
                </RadioGroup>
            }
            <RadioGroup legend={say::opponent_title()} class="opponents">
                for opponent in Opponent::all() {
                    <Radio
                        name="opponent"
                        checked={opponent == setup.opponent && !is_live}
                        onchange={choose_opponent(opponent, false)}
                    >
                        if let Opponent::Computer(level) = opponent {
                            <Face {level} feeling={if opponent == setup.opponent { Feeling::Pleased } else { Feeling::Calm }} />
                        } else {
                            <Icon symbol={if opponent == Opponent::Friend { Symbol::Friend } else { Symbol::Apart }} />
                        }
                        <b><Text msg={say::opponent_on(opponent, setup.kind)} /></b>
                        if let Opponent::Computer(level) = opponent {
                            <small><Text msg={say::character(level)} /></small>
                        }
                    </Radio>
                }
                if store.relay().is_some() {
                    <Radio name="opponent" checked={is_live} onchange={choose_opponent(Opponent::Apart, true)}>
                        <Icon symbol={Symbol::Live} />
                        <b><Text msg={say::live()} /></b>
                    </Radio>
                }
            </RadioGroup>
            if let Some(host) = store.relay_host().filter(|_| is_live) {
                <small><Text msg={say::about_live(host)} /></small>
                <label class="field">
                    <Text msg={say::your_live_name()} />
                    <input
                        ~defaultValue={store.records().current_player().name.as_str().to_owned()}
                        maxlength={Name::LONGEST.to_string()}
                        autocomplete="off"
                        onchange={rename}
                    />
                </label>
            } else {
                <small><Text msg={say::about_opponent_on(setup.opponent, setup.kind)} /></small>
            }
            if setup.opponent == Opponent::Friend {
                <div class="names">
                    { name_field(1, Setting::FirstName) }
                    { name_field(2, Setting::SecondName) }
                </div>
                <datalist id="player-names">
                    for player in store.records().players().iter().filter(|it| !it.is_removed()) {
                        <option value={player.name.as_str().to_owned()} />
                    }
                </datalist>
                <RadioGroup legend={say::length_title()} class="in-threes">
                    for length in [None].into_iter().chain(MatchScore::TARGETS.map(Some)) {
                        <Radio name="length" checked={length == *target} onchange={choose_target(length)}>
                            <b><Text msg={length.map_or_else(say::single_games, |it| say::first_to(it.into()))} /></b>
                        </Radio>
                    }
                </RadioGroup>
            }
            <RadioGroup legend={say::who_starts()} class="in-threes">
                for (starter, symbol, label) in starters(setup) {
                    <Radio name="starter" checked={starts_alike(starter, setup)} onchange={choose(starter)}>
                        if let Some(symbol) = symbol {
                            <Icon {symbol} />
                        }
                        <b><Text msg={label} /></b>
                    </Radio>
                }
            </RadioGroup>
            <div class="footer">
                <Button class="primary" label={say::start_game()} onclick={on_intent.reform(move |_| choice.clone())} />
            </div>
        </>
    }
}

/// The three answers to who starts.
fn starters(setup: Setup) -> [(Setup, Option<Symbol>, Msg); 3] {
    let playing = |you: Mark| Setup { you, turns: Turns::Never, ..setup };
    let (x, o) = (playing(Mark::X), playing(Mark::O));
    let turns = (Setup { turns: Turns::On, ..setup }, Some(Symbol::Again), say::take_turns());
    match setup.opponent {
        Opponent::Friend => [(x, None, say::player(1)), (o, None, say::player(2)), turns],
        _ => [(x, Some(Symbol::X), say::i_start()), (o, Some(Symbol::O), say::they_start()), turns],
    }
}

fn starts_alike(one: Setup, other: Setup) -> bool {
    (one.you, one.turns == Turns::On) == (other.you, other.turns == Turns::On)
}
