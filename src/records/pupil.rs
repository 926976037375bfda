//! Names and stars, which a link carries between a tablet and the teacher's device.

use strum::VariantArray;

use super::{Avatar, Identity, Name, Player, PlayerId, Record, Records};
use crate::protocol::Lesson;

/// All that such a link says of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    /// There are several if players were joined. The other device may know any of them.
    pub identities: Vec<Identity>,
    pub name: Name,
    pub avatar: Avatar,
    /// Each lesson that has any.
    pub stars: Vec<(Lesson, u32)>,
}

impl Pupil {
    pub fn stars_in(&self, lesson: Lesson) -> u32 {
        self.stars.iter().find(|it| it.0 == lesson).map_or(0, |&(_, stars)| stars)
    }

    pub fn total_stars(&self) -> usize {
        self.stars.iter().map(|&(_, stars)| stars as usize).sum()
    }
}

/// What adding one pupil from a link would change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilNews {
    pub pupil: Pupil,
    /// The player who has one of their identities.
    pub known: Option<Player>,
    /// Whether nobody here has their identity or their name.
    pub is_stranger: bool,
    /// Whether they have been given a name since they were last here.
    pub is_named: bool,
    pub new_stars: u32,
}

impl PupilNews {
    /// A pupil with no stars adds nothing to a namesake who is here. Whether the two are the same
    /// person can wait until it matters.
    pub const fn adds_anything(&self) -> bool {
        self.is_stranger || self.is_named || self.new_stars > 0
    }
}

impl Records {
    /// Everyone who has a name or a star.
    pub fn class(&self) -> Vec<Player> {
        let has_stars = |player: &Player| self.total_stars_of(player) > 0;
        let players = self.players().into_iter();
        players.filter(|player| player.name.given().is_some() || has_stars(player)).collect()
    }

    pub fn pupil(&self, player: &Player) -> Pupil {
        let stars = Lesson::VARIANTS.iter().map(|&it| (it, self.stars_of(player, it)));
        Pupil {
            identities: player.ids.iter().map(|&id| self.identity_of(id)).collect(),
            name: player.name.clone(),
            avatar: player.avatar,
            stars: stars.filter(|&(_, stars)| stars > 0).collect(),
        }
    }

    pub fn pupil_news(&self, pupil: &Pupil) -> PupilNews {
        let known = pupil.identities.iter().find_map(|&it| self.player(self.id_of(it)));
        let had = |lesson| known.as_ref().map_or(0, |player| self.stars_of(player, lesson));
        PupilNews {
            pupil: pupil.clone(),
            is_stranger: known.is_none() && self.players_named(&pupil.name).is_empty(),
            is_named: known.as_ref().is_some_and(|it| it.name.given().is_none())
                && pupil.name.given().is_some(),
            new_stars: pupil.stars.iter().map(|&(it, stars)| stars.saturating_sub(had(it))).sum(),
            known,
        }
    }

    /// Adds what is new of one pupil, and returns their id.
    pub fn add_pupil(&mut self, news: &PupilNews, seconds: u32) -> PlayerId {
        let PupilNews { pupil, known, is_named, .. } = news;
        let id = known.as_ref().map_or(pupil.identities[0], |player| player.id);
        if known.is_none() || *is_named {
            self.set_profile(id, pupil.name.clone(), pupil.avatar, seconds);
        }
        self.change_as(id, |records| {
            for &(lesson, stars) in &pupil.stars {
                if stars > records.stars(lesson) {
                    records.put(Record::Stars(lesson, stars));
                }
            }
        });
        id
    }
}
