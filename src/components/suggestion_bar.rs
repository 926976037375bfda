//! The buttons under the status line.

use yew::prelude::*;

use super::{Button, Symbol};
use crate::store::{Intent, Suggestion, Suggestions, say};

#[derive(PartialEq, Properties)]
pub struct SuggestionBarProps {
    pub suggestions: Suggestions,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn SuggestionBar(SuggestionBarProps { suggestions, on_intent }: &SuggestionBarProps) -> Html {
    use Suggestion::{Daily, Easier, Harder, ThinkLonger};
    let button = |suggestion: Suggestion| {
        let (label, intent) = suggestion.meaning();
        html! {
            <Button
                // With a key, a button that has the focus is never reused for another purpose.
                key={if let ThinkLonger { .. } = suggestion { "think".into() } else { label.key.clone() }}
                class={classes!((suggestions.main == Some(suggestion)).then_some("primary"))}
                icon={symbol(suggestion)}
                detail={if let Daily(_, streak @ 1..) = suggestion { Some(say::daily_streak(streak)) } else { None }}
                is_disabled={matches!(suggestion, Easier { is_possible: false } | Harder { is_possible: false })}
                repeats={matches!(suggestion, Easier { .. } | Harder { .. })}
                onclick={on_intent.reform(move |_| intent.clone())}
                label={label.clone()}
            />
        }
    };
    html! { <div class="suggestions">{ for suggestions.iter().map(button) }</div> }
}

const fn symbol(suggestion: Suggestion) -> Symbol {
    use Suggestion::*;
    match suggestion {
        PlayFriend | GiveName => Symbol::Friend,
        PlayComputer | PlayFromHere => Symbol::Computer,
        SendInvitation | SendMove | SendByLink | SendResult => Symbol::Share,
        Resign => Symbol::Flag,
        PlayOn(_) | OtherBoard(_) | NextPuzzle | StartLesson | NextStep | NextLesson(_) => {
            Symbol::Forward
        }
        PlayAgain | NewMatch | RetryWorker | RetryMove | TryAgain | WatchAgain | RepeatLesson
        | RestartExam => Symbol::Again,
        LearnRules(_) | AllLessons => Symbol::Learn,
        SeeWhy | Review | BackToReview | Study => Symbol::Study,
        ThinkLonger { is_on: false } => Symbol::Hint,
        ThinkLonger { is_on: true } => Symbol::Close,
        Certificate => Symbol::Trophy,
        ShowMe | BestLine | ShowAnswer => Symbol::Show,
        WayBack(_) | Rejoin => Symbol::Undo,
        NextLevel(_) | Harder { .. } => Symbol::Up,
        Easier { .. } => Symbol::Down,
        FinishDraw => Symbol::Neutral,
        Daily(_, 0) => Symbol::Daily,
        Daily(..) => Symbol::Flame,
        StandIn => Symbol::Forward,
        SaveBackup => Symbol::Save,
        MakeRoom => Symbol::Delete,
        ShowLink => Symbol::Code,
    }
}
