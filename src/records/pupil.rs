//! Names and stars, which a link carries between a tablet and the teacher's device.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Avatar, Identity, Name, Player, PlayerId, Record, Records};
use crate::protocol::Lesson;

/// All that such a link holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupils {
    pub sender: Sender,
    pub pupils: Vec<Pupil>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sender {
    Tablet,
    /// The teacher's list is the true one. It corrects a name, and brings back a removed player.
    Teacher,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pupil {
    pub name: Name,
    pub avatar: Avatar,
    /// There are several if players were joined. Each keeps its own stars on the way, so that they
    /// can still be separated.
    pub members: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub identity: Identity,
    /// Each lesson that has any.
    pub stars: Vec<(Lesson, u32)>,
}

/// What adding one pupil from a link would change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilNews {
    pub pupil: Pupil,
    /// The player who has one of their identities.
    pub known: Option<Player>,
    /// Whether the list of players would gain their name.
    pub is_new: bool,
    /// Whether the known player would take the name in the link.
    pub is_renamed: bool,
    pub new_stars: usize,
}

impl PupilNews {
    /// A pupil with no stars adds nothing to a namesake who is here. Whether the two are the same
    /// person can wait until it matters.
    pub const fn adds_anything(&self) -> bool {
        self.is_new || self.is_renamed || self.new_stars > 0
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
        let member = |&id: &PlayerId| {
            let stars = Lesson::VARIANTS.iter().map(|&it| (it, self.stars_under(&[id], it)));
            let stars = stars.filter(|&(_, stars)| stars > 0).collect();
            Member { identity: self.identity_of(id), stars }
        };
        let mut members: Vec<Member> = player.ids.iter().map(member).collect();
        members.sort_by_key(|member| member.identity != self.identity_of(player.id));
        Pupil { name: player.name.clone(), avatar: player.avatar, members }
    }

    pub fn pupil_news(&self, pupil: &Pupil, sender: Sender) -> PupilNews {
        let ids = Vec::from_iter(pupil.members.iter().map(|it| self.id_of(it.identity)));
        let stars_in = |records: &Self| -> usize {
            let players = records.all_players().into_iter();
            let theirs = players.filter(|player| player.ids.iter().any(|id| ids.contains(id)));
            theirs.map(|player| records.total_stars_of(&player)).sum()
        };
        let known = ids.iter().find_map(|&id| self.player(id));
        let is_from_teacher = sender == Sender::Teacher;
        let mut news = PupilNews {
            pupil: pupil.clone(),
            is_new: known.as_ref().map_or_else(
                || self.players_named(&pupil.name).is_empty(),
                |player| player.is_removed && is_from_teacher,
            ),
            is_renamed: known.as_ref().is_some_and(|player| {
                let may_rename = is_from_teacher || player.name.given().is_none();
                may_rename && pupil.name.given().is_some() && pupil.name != player.name
            }),
            new_stars: 0,
            known,
        };
        let mut after = self.clone();
        after.add_pupil(&news, 0);
        news.new_stars = stars_in(&after).saturating_sub(stars_in(self));
        news
    }

    /// Adds what is new of one pupil, and returns their id.
    pub fn add_pupil(&mut self, news: &PupilNews, seconds: u32) -> PlayerId {
        let PupilNews { pupil: Pupil { name, avatar, members }, known, .. } = news;
        let main = known.as_ref().map_or(members[0].identity, |player| player.id);
        if known.is_none() || news.is_renamed {
            self.set_profile(main, name.clone(), *avatar, seconds);
        }
        if news.is_new {
            self.set_removed(main, false);
        }
        for Member { identity, stars } in members.iter().filter(|it| !it.stars.is_empty()) {
            let id = self.id_of(*identity);
            if self.player(id).is_none() {
                self.set_profile(id, name.clone(), *avatar, seconds);
                self.set_joined([main, id], true);
            }
            self.change_as(id, |records| {
                for &(lesson, stars) in stars {
                    if stars > records.stars(lesson) {
                        records.put(Record::Stars(lesson, stars));
                    }
                }
            });
        }
        main
    }
}
