//! A player's picture.

use yew::prelude::*;

use crate::records::{Avatar, Shape};

#[derive(PartialEq, Properties)]
pub struct AvatarPictureProps {
    pub avatar: Avatar,
}

/// The styles give each frame its own outline as well as its own colour.
#[component]
pub fn AvatarPicture(&AvatarPictureProps { avatar }: &AvatarPictureProps) -> Html {
    html! {
        <svg class="avatar" data-frame={avatar.frame.to_string()} viewBox="0 0 24 24" aria-hidden="true">
            <path d={path(avatar.shape)} />
        </svg>
    }
}

const fn path(shape: Shape) -> &'static str {
    match shape {
        Shape::Sun => {
            "M12 8a4 4 0 1 0 .1 0M12 3v2M12 19v2M3 12h2M19 12h2M5.6 5.6 7 7M17 17l1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4"
        }
        Shape::Cat => {
            "M5 10V4l4.5 3h5L19 4v6c1.5 6-2 10-7 10s-8.5-4-7-10M9 12v1M15 12v1M10.5 16q1.5 1.2 3 0"
        }
        Shape::Fish => "M3 12q7-11 14 0-7 11-14 0M17 12l4-4v8zM8 11.5h0",
        Shape::Rocket => "M12 3q5 5 3 13H9Q7 8 12 3M9 12l-4 6 4-2M15 12l4 6-4-2M12 19v2M12 9h0",
        Shape::Flower => {
            "M7 4l3 2.5L12 3l2 3.5L17 4c1 6-1 9-5 9S6 10 7 4M12 13v8M12 20q0-4 6-4-1 4-6 4"
        }
        Shape::Boat => "M3 16h18l-3 4H6zM12 16V3l7 10h-7M9 13H5l4-6z",
        Shape::Apple => "M12 8C4 4 2 14 8 20q2 1 4 0 2 1 4 0c6-6 4-16-4-12q0-4 3-5",
        Shape::Tree => "M12 3 7 10h3l-5 7h14l-5-7h3zM12 17v4",
        Shape::Moon => "M11 4a8 8 0 1 0 9 10A7 7 0 0 1 11 4",
        Shape::Heart => "M12 20C1 13 4 4 9 5q2 .5 3 3 1-2.5 3-3c5-1 8 8-3 15",
        Shape::House => "M3 12l9-8 9 8M6 10v10h12V10M10 20v-6h4v6",
        Shape::Umbrella => "M3 12a9 8.5 0 0 1 18 0zM12 12v6q0 3-3 2.5",
    }
}
