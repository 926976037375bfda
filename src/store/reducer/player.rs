//! Adding, changing and switching players.

use crate::protocol::Msg;
use crate::records::{Changes, FIRST_PLAYER, Player, PlayerId, Record, Records, Shape};
use crate::store::session::Sessions;
use crate::store::trash::Trash;
use crate::store::{Dialog, Name, Play, Session, Setup, State, say};

impl State {
    /// A child who types their name again gets their own records, and no second player.
    pub(super) fn add_player(&mut self, name: &str) -> Result<(), Msg> {
        let name = Name::new(name);
        let given = name.given().ok_or_else(say::name_needed)?;
        let known = self.player_named(&name);
        if known.is_some() {
            self.notices.add(say::name_known(given));
        }
        let id = known.unwrap_or_else(|| {
            let id = self.fresh_identity();
            let avatar = Records::rarest_avatar(&self.records.players(), None);
            self.store_player(Player { id, identity: id, name, avatar, ..Player::default() });
            id
        });
        self.ask_for_player(id);
        Ok(())
    }

    /// The switch is made when `use_saving` has read their records.
    pub(super) fn ask_for_player(&mut self, id: PlayerId) {
        self.navigation.set_dialog(None);
        if id != self.records.owner() {
            self.sessions.ask_for_player(id);
        }
    }

    /// The new player gets their last game if it is unfinished, and otherwise another like it.
    pub(super) fn switch_player(&mut self, stored: Changes) {
        let Some(id) = self.sessions.next_player() else { return };
        self.take_in(stored);
        self.records.set_owner(id);
        let kept_studies = self.session().studies();
        (self.sessions, self.trash) = (Sessions::default(), Trash::default());
        let last = self.records.latest_games().into_iter().find(|game| !game.is_deleted());
        let play = match last.and_then(Play::from_record) {
            Some(play) if play.outcome().is_none() => play,
            last => self.fresh_play(
                last.map_or_else(Setup::default, |it| it.next_setup().on_this_device()),
            ),
        };
        self.return_to(Session { play, kept_studies, ..Session::default() });
        self.navigation.leave_history();
        self.notices.add(say::now_playing(say::player_name(&self.records.current_player())));
    }

    pub(super) fn rename_player(&mut self, name: &str) -> Result<(), Msg> {
        let (name, player) = (Name::new(name), self.records.current_player());
        let given = name.given().ok_or_else(say::name_needed)?;
        if self.player_named(&name).is_some_and(|id| id != player.id) {
            return Err(say::name_taken(given));
        }
        self.store_player(Player { name, ..player });
        self.navigation.close(Dialog::Name);
        Ok(())
    }

    pub(super) fn change_picture(&mut self, shape: Shape) {
        let mut others = self.records.players();
        others.retain(|player| player.id != self.records.owner());
        let avatar = Records::rarest_avatar(&others, Some(shape));
        self.store_player(Player { avatar, ..self.records.current_player() });
    }

    pub(super) fn remove_player(&mut self) -> Result<(), Msg> {
        let player = self.records.current_player();
        let next =
            self.records.players().into_iter().find(|it| it.id != player.id && !it.is_removed());
        self.sessions.ask_for_player(next.ok_or_else(say::last_player)?.id);
        self.records.set_removed(player.id, true);
        self.notices.add(say::player_removed(say::player_name(&player)));
        Ok(())
    }

    pub(super) fn unremove_player(&mut self, id: PlayerId) {
        self.records.set_removed(id, false);
        if let Some(player) = self.records.player(id) {
            self.notices.add(say::player_back(say::player_name(&player)));
        }
    }

    fn player_named(&self, name: &Name) -> Option<PlayerId> {
        let mut players = self.records.players().into_iter();
        players.find(|player| !player.is_removed() && player.name.matches(name)).map(|it| it.id)
    }

    fn fresh_identity(&self) -> PlayerId {
        self.now.seed.max(FIRST_PLAYER + 1)
    }

    /// With a name or a picture the first player becomes someone, whom a copy can tell from others.
    fn store_player(&mut self, mut player: Player) {
        if player.identity == FIRST_PLAYER {
            player.identity = self.fresh_identity();
        }
        let timestamp = self.records.next_timestamp(self.now.seconds);
        self.records.put(Record::Player(Player { timestamp, ..player }));
    }
}
