//! The people who share this device: adding, changing, joining, removing and switching between
//! them. The players themselves are records, and `Records::owner` is the current one.

mod class;
mod newcomers;

pub use class::link_to_pupils;
pub use newcomers::{Question, welcome};

use super::common::{Command, Common, Share};
use super::say;
use super::sharing::Shared;
use crate::protocol::Msg;
use crate::records::{Avatar, Name, Player, PlayerId, Pupils, Records, Sender, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayersIntent {
    Add(String),
    Switch(PlayerId),
    /// These three are about the current player.
    Rename(String),
    ChangePicture(Shape),
    Remove,
    Unremove(PlayerId),
    /// These two are the same person.
    Join([PlayerId; 2]),
    Separate([PlayerId; 2]),
    /// Answer [`Question::first`].
    Answer {
        question: Question,
        is_same: bool,
    },

    /// Add a player for each name in this list.
    AddClass(String),
    UndoClass,
    /// Share the link to these players' names and stars.
    SendStars {
        players: Vec<PlayerId>,
        sender: Sender,
        only_copy: bool,
    },
    /// Add what is new in the link that was opened.
    AddStars,
}

#[derive(Clone, Default)]
pub struct PlayersState {
    /// The names and stars in the last link that had any.
    offered: Option<Pupils>,
    /// Those whom the last list of names added.
    listed: Vec<PlayerId>,
}

impl PlayersState {
    pub fn reduce(&mut self, intent: PlayersIntent, common: &mut Common) -> Result<(), Msg> {
        match intent {
            PlayersIntent::Add(name) => add(Name::new(&name), common)?,
            PlayersIntent::Switch(id) => common.emit(Command::ChoosePlayer(id)),
            PlayersIntent::Rename(name) => rename(Name::new(&name), common)?,
            PlayersIntent::ChangePicture(shape) => {
                change_picture(common.records.current_player(), Some(shape), common);
            }
            PlayersIntent::Remove => remove(common)?,
            PlayersIntent::Unremove(id) => {
                common.records.set_removed(id, false);
                common.notices.add(say::player_back(name_of(id, &common.records)));
            }
            PlayersIntent::Join(ids) => join(ids, common)?,
            PlayersIntent::Separate(ids) => {
                common.records.set_joined(ids, false);
                let [one, other] = ids.map(|id| name_of(id, &common.records));
                common.notices.add(say::players_separated(one, other));
            }
            PlayersIntent::Answer { question, is_same } => {
                newcomers::answer(question, is_same, common)?
            }

            PlayersIntent::AddClass(list) => self.listed = class::add_list(&list, common)?,
            PlayersIntent::UndoClass => {
                class::undo_list(std::mem::take(&mut self.listed), &mut common.records)
            }
            PlayersIntent::SendStars { players, sender, only_copy } => {
                let content = Shared::Link(link_to_pupils(&players, sender, &common.records)?);
                common.effects.share.trigger(Share { text: Vec::new(), content, only_copy });
            }
            PlayersIntent::AddStars => self.add_offered(common),
        }
        Ok(())
    }
}

/// Whether anyone else has played here, so that a lesson must ask whose stars it will earn.
pub fn must_ask_who(records: &Records) -> bool {
    records.other_players().iter().any(|player| !player.is_unused())
}

fn name_of(id: PlayerId, records: &Records) -> Msg {
    say::player_name(&records.player(id).unwrap_or_default())
}

/// A child who types their name again gets their own records, and no second player.
fn add(name: Name, common: &mut Common) -> Result<(), Msg> {
    let given = name.given().ok_or_else(say::name_needed)?;
    let id = match &common.records.players_named(&name)[..] {
        [] => common.records.add_player(name, common.now.seed, common.now.seconds),
        [known] => {
            common.notices.add(say::name_known(given));
            known.id
        }
        _ => return Err(say::name_known(given)),
    };
    common.emit(Command::ChoosePlayer(id));
    Ok(())
}

/// Renames the current player.
pub fn rename(name: Name, common: &mut Common) -> Result<(), Msg> {
    let player = common.records.current_player();
    let given = name.given().ok_or_else(say::name_needed)?;
    if common.records.players_named(&name).iter().any(|other| other.id != player.id) {
        return Err(say::name_taken(given));
    }
    common.records.set_profile(player.id, name, player.avatar, common.now.seconds);
    Ok(())
}

/// Gives a player a picture, perhaps of a given shape, that is unlike the others'.
fn change_picture(player: Player, shape: Option<Shape>, common: &mut Common) {
    let mut others = common.records.all_players();
    others.retain(|other| other.id != player.id);
    let avatar = Avatar::rarest(&others, shape);
    common.records.set_profile(player.id, player.name, avatar, common.now.seconds);
}

fn remove(common: &mut Common) -> Result<(), Msg> {
    let player = common.records.current_player();
    let next = common.records.other_players().first().ok_or_else(say::last_player)?.id;
    common.records.set_removed(player.id, true);
    common.notices.add(say::player_removed(say::player_name(&player)));
    common.emit(Command::SwitchPlayer(next));
    Ok(())
}

fn join(ids: [PlayerId; 2], common: &mut Common) -> Result<(), Msg> {
    let records = &mut common.records;
    if records.player(ids[0]) == records.player(ids[1]) {
        return Err(say::join_needs_two());
    }
    records.set_joined(ids, true);
    common.notices.add(say::players_joined(name_of(ids[0], records)));
    Ok(())
}
