//! The people who share this device: adding, changing, removing and switching between them.

use super::common::{Command, Common};
use super::{Dialog, say};
use crate::protocol::Msg;
use crate::records::{Arrivals, FIRST_PLAYER, Name, Player, PlayerId, Record, Records, Shape};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayersIntent {
    Add(String),
    Switch(PlayerId),
    /// These three are about the current player.
    Rename(String),
    ChangePicture(Shape),
    Remove,
    Unremove(PlayerId),
}

/// The players themselves are records, and `Records::owner` is the current one.
#[derive(Clone, Default)]
pub struct PlayersState {
    /// The player to switch to. `use_saving` reads their records, and dispatches
    /// `Event::PlayerLoaded`, which makes the switch.
    next: Option<PlayerId>,
}

impl PlayersState {
    pub const fn next(&self) -> Option<PlayerId> {
        self.next
    }

    pub const fn take_next(&mut self) -> Option<PlayerId> {
        self.next.take()
    }

    pub fn reduce(&mut self, intent: PlayersIntent, common: &mut Common) -> Result<(), Msg> {
        match intent {
            PlayersIntent::Add(name) => self.add(Name::new(&name), common)?,
            PlayersIntent::Switch(id) => self.switch(id, common),
            PlayersIntent::Rename(name) => rename(Name::new(&name), common)?,
            PlayersIntent::ChangePicture(shape) => {
                let mut others = common.records.players();
                others.retain(|player| player.id != common.records.owner());
                let avatar = Records::rarest_avatar(&others, Some(shape));
                save(Player { avatar, ..common.records.current_player() }, common);
            }
            PlayersIntent::Remove => self.remove(common)?,
            PlayersIntent::Unremove(id) => {
                common.records.set_removed(id, false);
                if let Some(player) = common.records.player(id) {
                    common.notices.add(say::player_back(say::player_name(&player)));
                }
            }
        }
        Ok(())
    }

    /// A child who types their name again gets their own records, and no second player.
    fn add(&mut self, name: Name, common: &mut Common) -> Result<(), Msg> {
        let given = name.given().ok_or_else(say::name_needed)?;
        let id = if let Some(id) = player_named(&name, &common.records) {
            common.notices.add(say::name_known(given));
            id
        } else {
            let id = new_identity(common);
            let avatar = Records::rarest_avatar(&common.records.players(), None);
            save(Player { id, identity: id, name, avatar, ..Player::default() }, common);
            id
        };
        self.switch(id, common);
        Ok(())
    }

    fn switch(&mut self, id: PlayerId, common: &mut Common) {
        common.emit(Command::CloseDialog(Dialog::Players));
        self.next = Some(id).filter(|&id| id != common.records.owner());
    }

    fn remove(&mut self, common: &mut Common) -> Result<(), Msg> {
        let (player, players) = (common.records.current_player(), common.records.players());
        let next = players.iter().find(|it| it.id != player.id && !it.is_removed());
        self.next = Some(next.ok_or_else(say::last_player)?.id);
        common.records.set_removed(player.id, true);
        common.notices.add(say::player_removed(say::player_name(&player)));
        Ok(())
    }

    /// After a restore, someone who has moved to a new device becomes the player who has arrived.
    /// A teacher who is gathering a class does not.
    pub fn welcome(&mut self, arrivals: &Arrivals, is_for_class: bool, common: &mut Common) {
        let records = &common.records;
        let is_new_device = records.is_blank() && records.current_player().name.given().is_none();
        if let [id] = arrivals.players[..]
            && is_new_device
            && !is_for_class
        {
            self.next = Some(id);
        } else if let [id] = arrivals.owners[..]
            && let Some(owner) = records.player(id).filter(|_| id != records.owner())
        {
            common.notices.add(say::restored_for(say::player_name(&owner)));
        }
    }
}

/// Renames the current player.
pub fn rename(name: Name, common: &mut Common) -> Result<(), Msg> {
    let player = common.records.current_player();
    let given = name.given().ok_or_else(say::name_needed)?;
    if player_named(&name, &common.records).is_some_and(|id| id != player.id) {
        return Err(say::name_taken(given));
    }
    save(Player { name, ..player }, common);
    common.emit(Command::CloseDialog(Dialog::Name));
    Ok(())
}

fn player_named(name: &Name, records: &Records) -> Option<PlayerId> {
    let mut players = records.players().into_iter();
    players.find(|player| !player.is_removed() && player.name.matches(name)).map(|it| it.id)
}

fn new_identity(common: &Common) -> PlayerId {
    common.now.seed.max(FIRST_PLAYER + 1)
}

/// The first player gets an identity with their first name or picture, so that a backup can tell
/// them from the first player of another device.
fn save(mut player: Player, common: &mut Common) {
    if player.identity == FIRST_PLAYER {
        player.identity = new_identity(common);
    }
    common.records.put(Record::Player(Player { timestamp: common.timestamp(), ..player }));
}
