//! The row of buttons under the board.

use yew::prelude::*;

use super::{Button, Symbol};
use crate::store::{Intent, Suggestion, Suggestions, say};

#[derive(PartialEq, Properties)]
pub struct SuggestionBarProps {
    pub suggestions: Suggestions,
    pub on_intent: Callback<Intent>,
}

/// The main button is in the middle, and each of the others has its own side. So they keep their
/// places as they come and go.
#[component]
pub fn SuggestionBar(SuggestionBarProps { suggestions, on_intent }: &SuggestionBarProps) -> Html {
    let (mut before, after): (Vec<_>, Vec<_>) =
        suggestions.others.iter().partition(|&&it| goes_before(it));
    // Undo is at the edge, and Redo is next to it.
    before.sort_by_key(|&&it| (it != Suggestion::Undo, it != Suggestion::Redo));
    let button = |&suggestion: &Suggestion| {
        let class = match suggestions.main == Some(suggestion) {
            true => classes!("main", is_next_step(suggestion).then_some("primary")),
            false => classes!("tool"),
        };
        // With a key, a button that has the focus is never reused for another purpose.
        let key = match suggestion {
            Suggestion::ThinkLonger { .. } => say::think_longer().key,
            _ => suggestion.meaning().0.key,
        };
        html! { <SuggestionButton {key} {class} {suggestion} {on_intent} /> }
    };
    html! {
        <div class="suggestions" tabindex="-1">
            <div>{ for before.into_iter().map(button) }</div>
            <div>{ for suggestions.main.iter().map(button) }</div>
            <div>{ for after.into_iter().map(button) }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SuggestionButtonProps {
    pub suggestion: Suggestion,
    #[prop_or_default]
    pub class: Classes,
    pub on_intent: Callback<Intent>,
}

#[component]
pub fn SuggestionButton(props: &SuggestionButtonProps) -> Html {
    use Suggestion::{Easier, Harder, Lesson, Redo, Undo};
    let (label, intent) = props.suggestion.meaning();
    let name = match props.suggestion {
        Lesson(lesson) => Some(say::lesson_about(say::lesson_title(lesson))),
        _ => None,
    };
    html! {
        <Button
            id={public_id(props.suggestion).map(AttrValue::Static)}
            class={props.class.clone()}
            icon={symbol(props.suggestion)}
            {label}
            {name}
            repeats={matches!(props.suggestion, Undo | Redo | Easier | Harder)}
            onclick={props.on_intent.reform(move |_| intent.clone())}
        />
    }
}

const fn goes_before(suggestion: Suggestion) -> bool {
    use Suggestion::*;
    matches!(
        suggestion,
        Undo | Redo
            | Easier
            | OwnLevel
            | EasierLevel(_)
            | HarderLevel(_)
            | OtherBoard(_)
            | Rejoin
            | Lesson(_)
            | Clear(_)
            | GiveName(_)
            | PutAway(_)
            | Decline
            | SendByLink { .. }
            | ChooseGame
            | ShowAnswer
            | RestartExam
            | ThinkLonger { .. }
    )
}

/// Whether a main button is what the player should press next. The others are merely on offer, as
/// the next step is a move, so they are not coloured.
const fn is_next_step(suggestion: Suggestion) -> bool {
    use Suggestion::*;
    !matches!(
        suggestion,
        NewGame
            | PlayFriend
            | PlayComputer
            | LearnRules(_)
            | BestLine
            | AskForSeat
            | SendByLink { is_needed: false }
    )
}

/// The ids that `docs/deploy.md` promises.
const fn public_id(suggestion: Suggestion) -> Option<&'static str> {
    match suggestion {
        Suggestion::Undo => Some("undo"),
        Suggestion::Redo => Some("redo"),
        Suggestion::Hint => Some("hint"),
        Suggestion::NewGame => Some("new-game"),
        Suggestion::PlayAgain | Suggestion::NewMatch => Some("play-again"),
        _ => None,
    }
}

const fn symbol(suggestion: Suggestion) -> Symbol {
    use Suggestion::*;
    match suggestion {
        Redo => Symbol::Redo,
        NewGame | ChooseGame => Symbol::NewGame,
        PlayFriend | GiveName(_) | AskForSeat => Symbol::Friend,
        PlayComputer | PlayFromHere => Symbol::Computer,
        SendInvitation | SendByLink { .. } | SendResult => Symbol::Share,
        Resign => Symbol::Flag,
        Withdraw | Decline | CallOff | RefuseSeat => Symbol::Close,
        AllowSeat => Symbol::Done,
        PlayOn(_) | OtherBoard(_) | NextPuzzle | StartLesson | NextStep | NextLesson(_) => {
            Symbol::Forward
        }
        PlayAgain | NewMatch | RetryWorker | RetryMove | TryAgain | WatchAgain | RepeatLesson
        | RestartExam => Symbol::Again,
        LearnRules(_) | Lesson(_) | AllLessons => Symbol::Learn,
        Review | BackToReview | Study => Symbol::Study,
        Hint => Symbol::Hint,
        ThinkLonger { is_on: false } => Symbol::Computer,
        ThinkLonger { is_on: true } => Symbol::Close,
        Certificate => Symbol::Trophy,
        ShowMe | BestLine | ShowAnswer | CompareBoards => Symbol::Show,
        Undo | WayBack(_) | Rejoin => Symbol::Undo,
        HarderLevel(_) | Harder => Symbol::Up,
        EasierLevel(_) | Easier | OwnLevel | PutAway(_) => Symbol::Down,
        FinishDraw => Symbol::Neutral,
        StandIn => Symbol::Forward,
        SaveBackup(_) => Symbol::Save,
        NotNow => Symbol::Close,
        Unremove(_) | UndoClass | UndeleteVariation => Symbol::Undo,
        MakeRoom | Clear(_) => Symbol::Delete,
    }
}
