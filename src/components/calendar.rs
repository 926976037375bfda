//! A month of daily puzzles.

use yew::prelude::*;

use super::{Button, Symbol, Text};
use crate::hooks::use_words;
use crate::protocol::Day;
use crate::store::say;

#[derive(PartialEq, Properties)]
pub struct CalendarProps {
    pub today: Day,
    /// A day in the month to show first, if not today's.
    pub opens_at: Option<Day>,
    pub is_solved: Callback<Day, bool>,
    pub on_choose: Callback<Day>,
}

#[component]
pub fn Calendar(CalendarProps { today, opens_at, is_solved, on_choose }: &CalendarProps) -> Html {
    let words = use_words();
    // A day in the month that the player has turned to.
    let turned_to = use_state(|| *opens_at);
    let days: Vec<Day> = turned_to.unwrap_or(*today).month().collect();
    let (first, last) = (days[0], days[days.len() - 1]);
    // Weeks start on Monday, so the first may start with blanks.
    let blanks = std::iter::repeat_n(None, first.weekday() as usize);
    let cells: Vec<Option<Day>> = blanks.chain(days.into_iter().map(Some)).collect();
    let monday = first.0 + 7 - first.weekday();

    let turn_button = |icon: Symbol, label, day: Day| {
        let has_puzzles = (Day::FIRST_DAILY..=*today).contains(&day);
        let turned_to = turned_to.clone();
        let onclick = move |_| turned_to.set(Some(if has_puzzles { day } else { first }));
        html! { <Button class="icon-only" {icon} {label} is_disabled={!has_puzzles} repeats=true {onclick} /> }
    };
    let day_button = |day: Day| {
        let is_solved = is_solved.emit(day);
        let name = if is_solved { say::day_solved(day) } else { say::date(day) };
        html! {
            <button
                key={day.0}
                class={classes!(is_solved.then_some("solved"))}
                aria-label={words.say(&name)}
                aria-current={(day == *today).then_some("date")}
                aria-disabled={(day > *today).then_some("true")}
                onclick={on_choose.reform(move |_| day)}
            >
                { day.0 - first.0 + 1 }
            </button>
        }
    };
    html! {
        <section class="calendar">
            <div class="month">
                <h4 id="month"><Text msg={say::month(first)} /></h4>
                { turn_button(Symbol::Back, say::earlier_month(), Day(first.0.saturating_sub(1))) }
                { turn_button(Symbol::Forward, say::later_month(), Day(last.0 + 1)) }
            </div>
            <table aria-labelledby="month">
                <thead>
                    <tr>
                        for day in (monday..monday + 7).map(Day) {
                            <th scope="col"><Text msg={say::weekday(day)} /></th>
                        }
                    </tr>
                </thead>
                <tbody>
                    for week in cells.chunks(7) {
                        <tr>
                            for cell in week {
                                <td>{ cell.map(day_button) }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        </section>
    }
}
