//! A player's picture.

use strum::{Display, EnumString, VariantArray};

use super::Player;

/// A picture that a child who cannot read can pick out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Avatar {
    /// Which colour and outline its frame has.
    pub frame: u8,
    pub shape: Shape,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Shape {
    #[default]
    Sun,
    Cat,
    Fish,
    Rocket,
    Flower,
    Boat,
    Apple,
    Tree,
    Moon,
    Heart,
    House,
    Umbrella,
}

impl Avatar {
    pub const FRAMES: u8 = 4;

    /// How many different pictures there are.
    pub const COUNT: usize = Shape::VARIANTS.len() * Self::FRAMES as usize;

    /// Every one, ordered so that neighbours differ in both shape and frame.
    fn all() -> impl Iterator<Item = Self> {
        let round = |first: u8| {
            (first..)
                .zip(Shape::VARIANTS)
                .map(|(at, &shape)| Self { frame: at % Self::FRAMES, shape })
        };
        (0..Self::FRAMES).flat_map(round)
    }

    /// The picture of a player whose own is not known.
    pub(super) fn stand_in(id: u32) -> Self {
        Self::all().nth(id as usize % Self::COUNT).unwrap_or_default()
    }

    /// The first picture, perhaps of a given shape, that as few as possible of `others` have.
    pub fn rarest(others: &[Player], shape: Option<Shape>) -> Self {
        // Someone who was removed may come back, so their picture is the last to be used again.
        let users = |avatar: &Self| {
            let users = others.iter().filter(|it| it.avatar == *avatar);
            (users.clone().filter(|it| !it.is_removed).count(), users.count())
        };
        let choices = Self::all().filter(|avatar| shape.is_none_or(|it| it == avatar.shape));
        choices.min_by_key(users).unwrap_or_default()
    }
}
