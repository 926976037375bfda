//! Finding out whether a player who has just arrived is someone who was here already.

use super::{PlayersState, change_picture, join, name_of, open_dialog};
use crate::protocol::Msg;
use crate::records::{Arrivals, Player, PlayerId};
use crate::store::common::{Command, Common};
use crate::store::{Dialog, say};

/// Are these two the same person?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub known: PlayerId,
    pub newcomer: PlayerId,
}

impl PlayersState {
    /// What the dialog asks now.
    pub fn question(&self) -> Option<Question> {
        self.questions.first().copied()
    }

    /// Follows a restore. A backup of one player is likely to be the current player's own, unless
    /// both have records and different names.
    pub fn welcome(&mut self, arrivals: &Arrivals, common: &mut Common) {
        let (records, you) = (&common.records, common.records.current_player());
        let owner = arrivals.sole_owner.filter(|&id| !records.is_current(id));
        let Some(owner) = owner.and_then(|id| records.player(id)) else {
            return self.compare_with_namesakes(&arrivals.players, common);
        };
        let is_nameless = you.name.given().and(owner.name.given()).is_none();
        let may_be_you = is_nameless || you.name.matches(&owner.name) || !you.has_records;
        if may_be_you && arrivals.players.contains(&owner.id) {
            self.questions = vec![Question { known: you.id, newcomer: owner.id }];
            self.ask(common);
        } else {
            common.notices.add(say::restored_for(say::player_name(&owner)));
            self.compare_with_namesakes(&arrivals.players, common);
        }
    }

    /// A namesake who has no records yet simply becomes the newcomer. That is how the names on a
    /// teacher's list get their stars. Of any other namesake, the dialog asks.
    pub(super) fn compare_with_namesakes(&mut self, newcomers: &[PlayerId], common: &mut Common) {
        self.questions.clear();
        let is_new = |player: &Player| player.ids.iter().any(|id| newcomers.contains(id));
        for &newcomer in newcomers {
            let name = common.records.player_record(newcomer).name;
            let mut namesakes = common.records.players_named(&name);
            namesakes.retain(|player| !is_new(player));
            match namesakes.iter().find(|player| !player.has_records) {
                Some(known) => common.records.set_joined([known.id, newcomer], true),
                None => {
                    let ask = |known: Player| Question { known: known.id, newcomer };
                    self.questions.extend(namesakes.into_iter().map(ask));
                }
            }
        }
        self.ask(common);
    }

    /// `question` is the one that was on the screen. A second tap must not answer the next.
    pub(super) fn answer(
        &mut self,
        question: Question,
        is_same: bool,
        common: &mut Common,
    ) -> Result<(), Msg> {
        if self.question() != Some(question) {
            return Ok(());
        }
        let Question { known, newcomer } = self.questions.remove(0);
        self.questions.retain(|other| !is_same || other.newcomer != newcomer);
        self.ask(common);
        if is_same {
            return join([known, newcomer], common);
        }
        // A child who cannot read tells the two apart by their pictures.
        let [known, new] = [known, newcomer].map(|id| common.records.player(id));
        if let Some((_, player)) = known.zip(new).filter(|(one, other)| one.avatar == other.avatar)
        {
            change_picture(player, None, common);
        }
        common.notices.add(say::restored_for(name_of(newcomer, &common.records)));
        Ok(())
    }

    fn ask(&self, common: &mut Common) {
        match self.question() {
            Some(_) => open_dialog(Dialog::SamePerson, common),
            None => common.emit(Command::CloseDialog(Dialog::SamePerson)),
        }
    }
}
