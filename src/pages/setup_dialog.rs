//! Choosing the board, the opponent and who starts.

use strum::VariantArray;
use yew::prelude::*;

use super::StoreProps;
use crate::components::{
    Button, Face, Icon, NameField, Picture, Radio, RadioGroup, Symbol, Text, sample_of,
};
use crate::games::{Kind, Mark};
use crate::hooks::use_on_intent;
use crate::protocol::{Lesson, Msg};
use crate::records::{MatchScore, Name, Opponent, Player, Setup, Turns};
use crate::store::friends::FriendsIntent;
use crate::store::game::{Choice, Feeling, GameIntent};
use crate::store::{Intent, say};

/// The boards that share one card, Four in a row.
const SIZES: [Kind; 3] = [Kind::Four, Kind::Five, Kind::Six];

#[component]
pub fn SetupDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    // The choices so far. They change nothing until the button is pressed.
    let draft = use_state(|| store.game.choice(store.records()));
    // A live game is a game by link, with a relay to carry the links.
    let wants_live = use_state(|| store.live_game().is_some());
    let own_name = use_state(|| store.records().current_player().name);
    let setup = draft.setup;
    let is_live = *wants_live && setup.opponent == Opponent::Remote;

    let on_choice = use_callback(draft.setter(), |choice, draft| draft.set(choice));
    let on_setup = {
        let draft = draft.clone();
        on_choice.reform(move |setup| Choice { setup, ..Choice::clone(&draft) })
    };
    let on_opponent = on_setup.reform(move |(opponent, is_live)| {
        wants_live.set(is_live);
        setup.with_opponent(opponent)
    });
    let start = if is_live {
        Intent::Friends(FriendsIntent::Invite(setup, Name::clone(&own_name)))
    } else {
        Intent::Game(GameIntent::Choose(Choice::clone(&draft)))
    };

    html! {
        <>
            <Boards chosen={setup.kind} onchange={on_setup.reform(move |kind| Setup { kind, ..setup })} />
            <Opponents {setup} {is_live} offers_live={store.common.device.relay.as_deref().is_some()} onchange={on_opponent} />
            if let Some(host) = store.common.device.relay_host().filter(|_| is_live) {
                <small><Text msg={say::about_live(host)} /></small>
                <NameField
                    label={say::your_live_name()}
                    name={Name::clone(&own_name)}
                    oninput={move |text: String| own_name.set(Name::new(&text))}
                />
            } else {
                <small><Text msg={say::about_opponent_on(setup.opponent, setup.kind)} /></small>
            }
            if setup.opponent == Opponent::Friend {
                <TwoPeople choice={Choice::clone(&draft)} players={store.records().players()} onchange={on_choice} />
            }
            <RadioGroup legend={say::who_starts()} class="in-threes">
                for (starter, symbol, label) in starters(setup) {
                    <Radio name="starter" checked={starts_alike(starter, setup)} onchange={on_setup.reform(move |_| starter)}>
                        if let Some(symbol) = symbol {
                            <Icon {symbol} />
                        }
                        <b><Text msg={label} /></b>
                    </Radio>
                }
            </RadioGroup>
            <div class="footer">
                <Button class="primary" label={say::start_game()} onclick={on_intent.reform(move |_| start.clone())} />
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct BoardsProps {
    chosen: Kind,
    onchange: Callback<Kind>,
}

#[component]
fn Boards(&BoardsProps { chosen, ref onchange }: &BoardsProps) -> Html {
    let size = if SIZES.contains(&chosen) { chosen } else { Kind::Five };
    let boards = Kind::VARIANTS.iter().copied().filter(|it| *it == size || !SIZES.contains(it));
    html! {
        <>
            <RadioGroup legend={say::board_title()} class="boards">
                for kind in boards {
                    <Radio name="board" checked={kind == chosen} onchange={onchange.reform(move |_| kind)}>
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
            if chosen == size {
                <RadioGroup legend={say::size_title()} class="in-threes">
                    for kind in SIZES {
                        <Radio name="size" checked={kind == size} onchange={onchange.reform(move |_| kind)}>
                            <b><Text msg={say::board_name(kind)} /></b>
                        </Radio>
                    }
                </RadioGroup>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
struct OpponentsProps {
    setup: Setup,
    is_live: bool,
    offers_live: bool,
    /// With whether the game is to be live.
    onchange: Callback<(Opponent, bool)>,
}

#[component]
fn Opponents(props: &OpponentsProps) -> Html {
    let OpponentsProps { setup, is_live, offers_live, .. } = *props;
    html! {
        <RadioGroup legend={say::opponent_title()} class="opponents">
            for opponent in Opponent::all() {
                <Radio
                    name="opponent"
                    checked={opponent == setup.opponent && !is_live}
                    onchange={props.onchange.reform(move |_| (opponent, false))}
                >
                    if let Opponent::Computer(level) = opponent {
                        <Face {level} feeling={if opponent == setup.opponent { Feeling::Pleased } else { Feeling::Calm }} />
                    } else {
                        <Icon symbol={if opponent == Opponent::Friend { Symbol::Friend } else { Symbol::Remote }} />
                    }
                    <b><Text msg={say::opponent_on(opponent, setup.kind)} /></b>
                    if let Opponent::Computer(level) = opponent {
                        <small><Text msg={say::character(level)} /></small>
                    }
                </Radio>
            }
            if offers_live {
                <Radio name="opponent" checked={is_live} onchange={props.onchange.reform(|_| (Opponent::Remote, true))}>
                    <Icon symbol={Symbol::Live} />
                    <b><Text msg={say::live()} /></b>
                </Radio>
            }
        </RadioGroup>
    }
}

#[derive(PartialEq, Properties)]
struct TwoPeopleProps {
    choice: Choice,
    /// Their names are offered in the two fields.
    players: Vec<Player>,
    onchange: Callback<Choice>,
}

/// The names of two people at one device, and the length of their match.
#[component]
fn TwoPeople(TwoPeopleProps { choice, players, onchange }: &TwoPeopleProps) -> Html {
    let rename = |seat: usize| {
        let choice = choice.clone();
        onchange.reform(move |text: String| {
            let mut renamed = choice.clone();
            renamed.names[seat] = Name::new(&text);
            renamed
        })
    };
    let choose_target = |target: Option<u8>| {
        let chosen = Choice { target, ..choice.clone() };
        onchange.reform(move |_| chosen.clone())
    };
    html! {
        <>
            <div class="names">
                for (seat, name) in choice.names.iter().cloned().enumerate() {
                    <NameField label={say::name_of_player(seat + 1)} {name} list="player-names" oninput={rename(seat)} />
                }
            </div>
            <datalist id="player-names">
                for player in players.iter().filter(|it| !it.is_removed()) {
                    <option value={player.name.as_str().to_owned()} />
                }
            </datalist>
            <RadioGroup legend={say::length_title()} class="in-threes">
                for target in [None].into_iter().chain(MatchScore::TARGETS.map(Some)) {
                    <Radio name="length" checked={target == choice.target} onchange={choose_target(target)}>
                        <b><Text msg={target.map_or_else(say::single_games, |it| say::first_to(it.into()))} /></b>
                    </Radio>
                }
            </RadioGroup>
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
    let starter = |it: Setup| (it.you, it.turns == Turns::On || it.defaults_to_turns());
    starter(one) == starter(other)
}
