//! The filters above History's list.

use strum::VariantArray;
use yew::prelude::*;

use super::Select;
use crate::games::Kind;
use crate::protocol::Msg;
use crate::records::{GameResult, Name, Opponent};
use crate::store::history::{Filter, OpponentFilter, ResultFilter};
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct HistoryFiltersProps {
    pub filter: Filter,
    /// Those who are named in games between two people.
    pub people: Vec<Name>,
    pub onchange: Callback<Filter>,
}

#[component]
pub fn HistoryFilters(
    HistoryFiltersProps { filter, people, onchange }: &HistoryFiltersProps,
) -> Html {
    let kinds = Kind::VARIANTS.iter().map(|&kind| (kind, say::board_name(kind)));
    let opponents = Opponent::all().map(|it| {
        (OpponentFilter::Opponent(it), say::opponent_on(it, filter.kind.unwrap_or_default()))
    });
    let people = people
        .iter()
        .map(|name| (OpponentFilter::Named(name.clone()), say::verbatim(name.as_str())));
    let finishes =
        GameResult::VARIANTS.iter().map(|&it| (ResultFilter::Finished(it), say::filter(it)));
    let unfinished = (ResultFilter::Unfinished, say::unfinished());

    let [for_kind, for_opponent, for_result] = [filter; 3].map(Filter::clone);
    html! {
        <div class="filters">
            <Select<Option<Kind>>
                label={say::board_title()}
                options={or_any(kinds)}
                value={filter.kind}
                onchange={onchange.reform(move |kind| Filter { kind, ..for_kind.clone() })}
            />
            <Select<Option<OpponentFilter>>
                label={say::opponent_title()}
                options={or_any(opponents.chain(people))}
                value={filter.opponent.clone()}
                onchange={onchange.reform(move |opponent| Filter { opponent, ..for_opponent.clone() })}
            />
            <Select<Option<ResultFilter>>
                label={say::result_title()}
                options={or_any(finishes.chain([unfinished]))}
                value={filter.result}
                onchange={onchange.reform(move |result| Filter { result, ..for_result.clone() })}
            />
        </div>
    }
}

fn or_any<T>(options: impl Iterator<Item = (T, Msg)>) -> Vec<(Option<T>, Msg)> {
    [(None, say::filter_any())]
        .into_iter()
        .chain(options.map(|(it, name)| (Some(it), name)))
        .collect()
}
