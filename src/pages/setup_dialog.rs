//! Choosing the board, the opponent and who starts.

use std::rc::Rc;

use strum::VariantArray;
use yew::prelude::*;

use super::StoreProps;
use super::remote_friend::RemoteFriend;
use super::two_people::TwoPeople;
use crate::components::{Face, Icon, Picture, Radio, RadioGroup, Symbol, Text, sample_of};
use crate::games::Kind;
use crate::hooks::{use_on_intent, use_read_aloud};
use crate::protocol::Lesson;
use crate::records::{Opponent, Setup};
use crate::store::game::{Change, Draft, Feeling, Starter};
use crate::store::say;

impl Reducible for Draft {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(change);
        self
    }
}

/// It is a form, so that Enter in any of its fields starts the game.
#[component]
pub fn SetupDialog(StoreProps { store }: &StoreProps) -> Html {
    let draft = use_reducer(|| Draft::new(&store.game, store.records()));
    let onchange = {
        let (draft, read_aloud) = (draft.clone(), use_read_aloud(store));
        Callback::from(move |change| {
            read_aloud.emit(draft.describe(&change));
            draft.dispatch(change);
        })
    };
    let onsubmit = {
        let draft = draft.clone();
        use_on_intent(store).reform(move |event: SubmitEvent| {
            event.prevent_default();
            draft.start()
        })
    };

    let setup = draft.choice.setup;
    html! {
        <form {onsubmit}>
            <Boards chosen={setup.kind} size={draft.size} onchange={&onchange} />
            <Opponents {setup} onchange={&onchange} />
            if setup.opponent == Opponent::Remote {
                <RemoteFriend {store} draft={(*draft).clone()} onchange={&onchange} />
            } else {
                <small><Text msg={say::about_opponent_on(setup.opponent, setup.kind)} /></small>
            }
            if setup.opponent == Opponent::Friend {
                <TwoPeople {store} choice={draft.choice.clone()} onchange={&onchange} />
            }
            <Starters {setup} {onchange} />
            if setup.kind.spec().favours_starter {
                <small><Text msg={say::starter_is_favoured()} /></small>
            }
            <div class="footer">
                <button class="primary"><b><Text msg={say::start_game()} /></b></button>
            </div>
        </form>
    }
}

#[derive(PartialEq, Properties)]
struct BoardsProps {
    chosen: Kind,
    /// The board that the card Four in a row stands for.
    size: Kind,
    onchange: Callback<Change>,
}

#[component]
fn Boards(&BoardsProps { chosen, size, ref onchange }: &BoardsProps) -> Html {
    let has_card = |kind: &Kind| *kind == size || !Draft::SIZES.contains(kind);
    let choose = |kind: Kind| onchange.reform(move |_| Change::Board(kind));
    html! {
        <>
            <RadioGroup legend={say::board_title()} class="boards">
                for kind in Kind::VARIANTS.iter().copied().filter(has_card) {
                    <Radio name="board" checked={kind == chosen} onchange={choose(kind)}>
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
                    for kind in Draft::SIZES {
                        <Radio name="size" checked={kind == size} onchange={choose(kind)}>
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
    onchange: Callback<Change>,
}

#[component]
fn Opponents(props: &OpponentsProps) -> Html {
    let setup = props.setup;
    html! {
        <RadioGroup legend={say::opponent_title()} class="opponents">
            for opponent in Opponent::all() {
                <Radio
                    name="opponent"
                    checked={opponent == setup.opponent}
                    onchange={props.onchange.reform(move |_| Change::Opponent(opponent))}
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
        </RadioGroup>
    }
}

#[derive(PartialEq, Properties)]
struct StartersProps {
    setup: Setup,
    onchange: Callback<Change>,
}

#[component]
fn Starters(&StartersProps { setup, ref onchange }: &StartersProps) -> Html {
    let symbol = |starter: Starter| match starter {
        Starter::Playing(mark) => (setup.opponent != Opponent::Friend).then(|| Symbol::from(mark)),
        Starter::TakeTurns => Some(Symbol::Again),
    };
    html! {
        <RadioGroup legend={say::who_starts()} class="in-threes">
            for starter in Starter::ALL {
                <Radio name="starter" checked={starter == Starter::of(setup)} onchange={onchange.reform(move |_| Change::Starter(starter))}>
                    if let Some(symbol) = symbol(starter) {
                        <Icon {symbol} />
                    }
                    <b><Text msg={starter.label(setup.opponent)} /></b>
                </Radio>
            }
        </RadioGroup>
    }
}
