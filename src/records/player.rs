//! The players on this device.

use strum::{Display, EnumString, VariantArray};

use super::{Flag, Key, Record, Records};
use crate::records::Name;

pub type PlayerId = u32;

/// The one that every device starts with. They have no record until they get a name or a picture.
pub const FIRST_PLAYER: PlayerId = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// What their records are stored under on this device.
    pub id: PlayerId,
    /// Identifies them in backups, on any device. It equals `id`, except that the first player gets
    /// a random one when they first choose a name or a picture.
    pub identity: PlayerId,
    pub name: Name,
    pub avatar: Avatar,
    /// A removed player keeps all their records.
    pub removals: Flag,
    pub timestamp: u32,
}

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

    /// Every one, ordered so that neighbours differ in both shape and frame.
    fn all() -> impl Iterator<Item = Self> {
        let round = |first: u8| {
            (first..)
                .zip(Shape::VARIANTS)
                .map(|(at, &shape)| Self { frame: at % Self::FRAMES, shape })
        };
        (0..Self::FRAMES).flat_map(round)
    }
}

impl Player {
    pub fn key_of(id: PlayerId) -> Key {
        format!("player {id}")
    }

    pub const fn is_removed(&self) -> bool {
        self.removals.is_on()
    }
}

impl Records {
    pub fn player(&self, id: PlayerId) -> Option<Player> {
        match self.get(&Player::key_of(id)) {
            Some(Record::Player(player)) => Some(player.clone()),
            _ => (id == FIRST_PLAYER).then(Player::default),
        }
    }

    pub fn current_player(&self) -> Player {
        let id = self.owner();
        self.player(id).unwrap_or(Player { id, identity: id, ..Player::default() })
    }

    /// In order of name, including any who were removed.
    pub fn players(&self) -> Vec<Player> {
        let others = self.with_prefix("player ").filter_map(|record| match record {
            Record::Player(player) if player.id != FIRST_PLAYER => Some(player.clone()),
            _ => None,
        });
        let mut players: Vec<Player> =
            self.player(FIRST_PLAYER).into_iter().chain(others).collect();
        players.sort_by_cached_key(|player| player.name.as_str().to_lowercase());
        players
    }

    /// Whether anyone but the current player plays here.
    pub fn is_shared(&self) -> bool {
        self.players().iter().any(|player| player.id != self.owner() && !player.is_removed())
    }

    /// The first picture, perhaps of a given shape, that as few as possible of `others` have.
    pub fn rarest_avatar(others: &[Player], shape: Option<Shape>) -> Avatar {
        // Someone who was removed may come back, so their picture is the last to be used again.
        let users = |avatar: &Avatar| {
            let users = others.iter().filter(|it| it.avatar == *avatar);
            (users.clone().filter(|it| !it.is_removed()).count(), users.count())
        };
        let choices = Avatar::all().filter(|avatar| shape.is_none_or(|it| it == avatar.shape));
        choices.min_by_key(users).unwrap_or_default()
    }

    pub fn set_removed(&mut self, id: PlayerId, is_removed: bool) {
        if let Some(player) = self.player(id).filter(|player| player.is_removed() != is_removed) {
            self.put(Record::Player(Player {
                removals: player.removals.turned(is_removed),
                ..player
            }));
        }
    }
}
