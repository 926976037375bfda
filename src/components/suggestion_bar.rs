//! The buttons under the status line.

use yew::prelude::*;

use super::{Button, Symbol};
use crate::store::selectors::{Suggestion, Suggestions};
use crate::store::{Intent, say};

#[derive(PartialEq, Properties)]
pub struct SuggestionBarProps {
    pub suggestions: Suggestions,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn SuggestionBar(SuggestionBarProps { suggestions, on_intent }: &SuggestionBarProps) -> Html {
    use Suggestion::{Daily, DescribeBoards, Easier, Harder, Lesson};
    let button = |suggestion: Suggestion| {
        let (label, intent) = suggestion.meaning();
        let is_quiet =
            matches!(suggestion, Daily(_) | DescribeBoards | Easier { .. } | Harder { .. });
        let is_main = suggestions.main == Some(suggestion);
        html! {
            <Button
                // With a key, a button that has the focus is never reused for another purpose.
                key={label.key.clone()}
                class={classes!(is_main.then_some("primary"), is_quiet.then_some("quiet"))}
                icon={symbol(suggestion)}
                name={if let Lesson(it) = suggestion { Some(say::lesson_about(say::lesson_title(it))) } else { None }}
                is_idle={matches!(suggestion, Easier { is_possible: false } | Harder { is_possible: false })}
                repeats={matches!(suggestion, Easier { .. } | Harder { .. })}
                onclick={on_intent.reform(move |_| intent.clone())}
                label={label.clone()}
            />
        }
    };
    let is_crowded = suggestions.iter().count() > 2;
    html! {
        <div class={classes!("suggestions", is_crowded.then_some("crowded"))}>
            { for suggestions.iter().map(button) }
        </div>
    }
}

const fn symbol(suggestion: Suggestion) -> Option<Symbol> {
    use Suggestion::*;
    Some(match suggestion {
        DescribeBoards => return None,
        SendInvitation | SendMove | SendResult => Symbol::Share,
        PlayOn(_) | OtherBoard(_) | NextPuzzle | StartLesson | NextStep | NextLesson(_) => {
            Symbol::Forward
        }
        PlayAgain | NewMatch | RetryWork | RetryMove | TryAgain | WatchAgain | RepeatLesson => {
            Symbol::Again
        }
        LearnRules(_) | Lesson(_) | AllLessons => Symbol::Learn,
        SeeWhy | Review | BackToReview => Symbol::Study,
        ShowMe | BestLine | ShowAnswer => Symbol::Show,
        WayBack(_) | Rejoin => Symbol::Undo,
        NextLevel(_) | Harder { .. } => Symbol::Up,
        Easier { .. } => Symbol::Down,
        FinishDraw => Symbol::Neutral,
        Daily(_) => Symbol::Daily,
        Language(_) => Symbol::Language,
        StandIn => Symbol::Forward,
        SaveCopy => Symbol::Save,
        MakeRoom => Symbol::Delete,
        ShowLink => Symbol::Code,
    })
}
