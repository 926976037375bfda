//! Finding out whether a player who has just arrived is someone who was here already.
//!
//! A question is a record, so one that is closed, or lost to a reload, can be answered later.

use super::{change_picture, join, name_of};
use crate::protocol::Msg;
use crate::records::{Arrivals, Player, PlayerId, Records};
use crate::store::common::{Command, Common};
use crate::store::{Dialog, say};

/// Are these two the same person?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub known: PlayerId,
    pub newcomer: PlayerId,
}

impl Question {
    /// The one to ask next.
    pub fn first(records: &Records) -> Option<Self> {
        let [known, newcomer] = records.open_questions().into_iter().next()?;
        Some(Self { known: known.id, newcomer: newcomer.id })
    }

    pub fn title(self, records: &Records) -> Msg {
        if records.is_current(self.known) { say::is_this_you() } else { say::same_person() }
    }
}

/// Follows a restore. A backup of one player is likely to be the current player's own, unless both
/// have records and different names.
pub fn welcome(arrivals: &Arrivals, common: &mut Common) {
    let (you, records) = (common.records.current_player(), &mut common.records);
    let owner = arrivals.sole_owner.filter(|&id| !records.is_current(id));
    let owner = owner.and_then(|id| records.player(id));
    let may_be_you = |owner: &Player| {
        let is_nameless = you.name.given().and(owner.name.given()).is_none();
        let is_new = arrivals.players.concat().contains(&owner.id);
        is_new && (is_nameless || you.name.matches(&owner.name) || !you.has_records)
    };
    match &owner {
        Some(owner) if may_be_you(owner) => records.ask_if_same([you.id, owner.id]),
        _ => {
            // Each file's players are compared with those of the files before it.
            for (index, newcomers) in arrivals.players.iter().enumerate() {
                compare_with_namesakes(newcomers, &arrivals.players[index..].concat(), records);
            }
        }
    }
    if let Some(owner) = owner.filter(|it| !records.is_current(it.id) && !may_be_you(it)) {
        common.notices.add(say::restored_for(name_of(owner.id, records)));
    }
    ask(common);
}

/// If a newcomer's one namesake has no records yet, they simply become one player. That is how the
/// names on a teacher's list get their stars. Otherwise someone must say. Players who are
/// `left_out` are nobody's namesakes.
pub(super) fn compare_with_namesakes(
    newcomers: &[PlayerId],
    left_out: &[PlayerId],
    records: &mut Records,
) {
    for &newcomer in newcomers {
        let name = records.player_record(newcomer).name;
        let rivals = newcomers.iter().filter(|&&id| records.player_record(id).name.matches(&name));
        let is_alone = rivals.count() == 1;
        let mut namesakes = records.players_named(&name);
        namesakes.retain(|it| !left_out.contains(&it.id) && !it.ids.contains(&newcomer));
        match &namesakes[..] {
            [known] if is_alone && !known.has_records => {
                records.set_joined([known.id, newcomer], true)
            }
            namesakes => namesakes.iter().for_each(|it| records.ask_if_same([it.id, newcomer])),
        }
    }
}

/// `question` is the one that was on the screen. A second tap must not answer the next.
pub(super) fn answer(question: Question, is_same: bool, common: &mut Common) -> Result<(), Msg> {
    let (Question { known, newcomer }, records) = (question, &mut common.records);
    if Question::first(records) != Some(question) {
        return Ok(());
    }
    if is_same {
        // Then the newcomer is none of the others whom they might have been.
        for [other, new] in records.open_questions() {
            if new.id == newcomer && other.id != known {
                records.set_joined([other.id, newcomer], false);
            }
        }
        join([known, newcomer], common)?;
    } else {
        records.set_joined([known, newcomer], false);
        // A child who cannot read tells the two apart by their pictures.
        let both = records.player(known).zip(records.player(newcomer));
        if let Some((_, player)) = both.filter(|(one, other)| one.avatar == other.avatar) {
            change_picture(player, None, common);
        }
        common.notices.add(say::restored_for(name_of(newcomer, &common.records)));
    }
    ask(common);
    Ok(())
}

/// Opens the dialog for the next question, or closes it after the last.
pub(super) fn ask(common: &mut Common) {
    match Question::first(&common.records) {
        Some(_) => common.open_dialog(Dialog::SamePerson),
        None => common.emit(Command::CloseDialog(Dialog::SamePerson)),
    }
}
