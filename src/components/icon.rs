//! The icons, and the marks. Each is a pen's path on a canvas 24 units square.

use strum::IntoStaticStr;
use yew::prelude::*;

use crate::games::Mark;
use crate::protocol::Value;

#[derive(PartialEq, Properties)]
pub struct IconProps {
    pub symbol: Symbol,
}

#[component]
pub fn Icon(&IconProps { symbol }: &IconProps) -> Html {
    let name: &str = symbol.into();
    // A cross is two strokes. With these lengths, the styles can draw them one after the other.
    let strokes: Vec<(&str, &str)> = match symbol {
        Symbol::X => vec![(symbol.path(), "0.5"), ("M17.8 6Q11.3 12 6.5 18", "1")],
        _ => vec![(symbol.path(), "1")],
    };
    html! {
        <svg key={name} data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
            for (path, length) in strokes {
                <path d={path} pathLength={length} />
            }
        </svg>
    }
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Symbol {
    Again,
    Remote,
    Back,
    Close,
    Computer,
    Copy,
    Daily,
    Delete,
    Done,
    Dot,
    Down,
    Edit,
    Flag,
    Flame,
    Forward,
    Friend,
    Happy,
    Hint,
    History,
    Keyboard,
    Learn,
    Menu,
    Neutral,
    NewGame,
    O,
    Paste,
    Play,
    Print,
    Puzzles,
    Redo,
    Restore,
    Sad,
    Save,
    Share,
    Show,
    Sound,
    Speech,
    Star,
    Study,
    Tie,
    Trophy,
    Undo,
    Unknown,
    Up,
    X,
}

impl Symbol {
    const fn path(self) -> &'static str {
        match self {
            Self::Again => "M19 14a7 7 0 1 1-1-6l1 1M20 4v5h-5",
            Self::Remote => "M21 3 3 10l7 4 4 7zM21 3 10 14",
            Self::Back => "m15 6-6 6 6 6",
            Self::Close => "m6 6 12 12M18 6 6 18",
            Self::Computer => "M5 8h14v11H5zM12 8V4M9 12v1M15 12v1M10 16h4M2 12v3M22 12v3",
            Self::Copy => "M9 9h11v11H9zM5 15H4V4h11v1",
            Self::Daily => "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
            Self::Delete => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Done => "m5 13 5 5 9-11",
            Self::Dot => "M12 6a6 6 0 1 0 .1 0z",
            Self::Down => "m6 9 6 6 6-6",
            Self::Edit => "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
            Self::Flag => "M6 21V4M6 5q3-2 6 0t7 0v9q-4 2-7 0t-6 0",
            Self::Flame => "M12 3q1 4 4 6.5t2 6C17 23 7 23 6 15.5q0-3 2-5 .5 2 2 2.5-1-6 2-10",
            Self::Forward => "m9 6 6 6-6 6",
            Self::Friend => "M7 6a3 3 0 1 0 .1 0M17 6a3 3 0 1 0 .1 0M2 19q5-7 10 0 5-7 10 0",
            Self::Happy => "M9 7v2M15 7v2M6 14q6 7 12 0",
            Self::Hint => "M10 17c0-3-4-4-4-8a6 6 0 0 1 12 0c0 4-4 5-4 8zM10 21h4",
            Self::History => "M12 4a8 8 0 1 0 .1 0M12 8v4l3 2",
            Self::Keyboard => "M3 6h18v12H3zM7 10h0M12 10h0M17 10h0M8 14h8",
            Self::Learn => "M2 9.5 12 5l10 4.5L12 14zM6 11.5V16q6 5 12 0v-4.5",
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Neutral => "M9 7v2M15 7v2M7 16h10",
            Self::NewGame => "M12 8v8M8 12h8M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3",
            Self::O => {
                "M13.2 5.8C8.6 5 5.5 8.4 5.5 12.2s2.9 6.3 6.7 6.3 6.3-2.9 6.3-6.7c0-3.4-2.7-5.8-7.2-5.8"
            }
            Self::Paste => "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h4",
            Self::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
            Self::Play => "M9 4v16M15 4v16M4 9h16M4 15h16",
            Self::Puzzles => {
                "M4 8h4.5a2.8 2.8 0 1 1 4 0H17v4a2.8 2.8 0 1 1 0 4v4H4v-4a2.3 2.3 0 1 0 0-4z"
            }
            Self::Redo => "m15 4 5 5-5 5M20 9H10a5 5 0 0 0 0 10h3",
            Self::Restore => "M12 15V4M8 8l4-4 4 4M5 20h14",
            Self::Sad => "M9 7v2M15 7v2M7 18q5-7 10 0",
            Self::Save => "M12 4v11M8 11l4 4 4-4M5 20h14",
            Self::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
            Self::Show => "M8 5v14l11-7z",
            Self::Sound => "M4 9v6h4l5 4V5L8 9zM16.5 9q2.5 3 0 6M19 6.5q4.5 5.5 0 11",
            Self::Speech => {
                "M7 4h10q4 0 4 4v4q0 4-4 4h-5l-5 4v-4q-4 0-4-4V8q0-4 4-4M8 9v2M12 7.5v5M16 9v2"
            }
            Self::Star => "m12 3 2.8 6 6.2.7-4.6 4.3 1.2 6.5-5.6-3.3-5.6 3.3L7.6 14 3 9.7 9.2 9z",
            Self::Study => "M10 4a6 6 0 1 0 .1 0M15 15l5 5",
            Self::Tie => "M7 10h10M7 14h10",
            Self::Trophy => {
                "M7 4h10v5c0 7-10 7-10 0zM7 6H3.5q0 5 4 5.5M17 6h3.5q0 5-4 5.5M12 14.5V18M8 20.5q0-2.5 4-2.5t4 2.5z"
            }
            Self::Undo => "M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 10h-3",
            Self::Unknown => "M9 9a3 3 0 1 1 5 2q-2 1-2 3m0 4h0",
            Self::Up => "m6 15 6-6 6 6",
            Self::X => "M6.5 6.2Q11.8 11.3 17.8 18",
        }
    }
}

impl From<Mark> for Symbol {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

impl From<Value> for Symbol {
    fn from(value: Value) -> Self {
        match value {
            Value::Win(_) => Self::Happy,
            Value::Draw => Self::Neutral,
            Value::Loss(_) => Self::Sad,
            Value::Chance(_) | Value::Unknown => Self::Unknown,
        }
    }
}
