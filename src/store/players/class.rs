//! A class: adding a list of names, and passing names and stars between devices in a link.

use super::PlayersState;
use super::newcomers::{ask, compare_with_namesakes};
use crate::protocol::Msg;
use crate::records::{Avatar, Name, PlayerId, PlayerRecord, PupilNews, Pupils, Records, Sender};
use crate::store::common::{Command, Common};
use crate::store::navigation::NavigationIntent;
use crate::store::sharing::{Link, Target};
use crate::store::{Dialog, Page, Suggestion, say};

/// Line ends, and the commas and semicolons of our languages.
const SEPARATORS: [char; 9] = ['\n', '\r', ',', ';', '،', '؛', '，', '、', '；'];

/// Adds each name that is not here yet. A name that the list has twice is two children.
/// Returns who was added.
pub(super) fn add_list(list: &str, common: &mut Common) -> Result<Vec<PlayerId>, Msg> {
    // From a spreadsheet, several rows have first and last names. One row has a child in each cell.
    let list =
        list.trim().replace('\t', if list.trim().contains(['\n', '\r']) { " " } else { "," });
    let entries = list.split(SEPARATORS).map(without_bullet);
    let entries = entries.filter(|entry| Name::new(entry).given().is_some());
    let entries: Vec<&str> = entries.take(Avatar::COUNT + 1).collect();
    match entries.len() {
        0 => return Err(say::name_needed()),
        count if count > Avatar::COUNT => return Err(say::class_too_big(Avatar::COUNT)),
        _ => {}
    }

    let names: Vec<Name> = entries.iter().map(|entry| Name::new(entry)).collect();
    let mut added = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let listed_so_far = names[..=index].iter().filter(|other| other.matches(name)).count();
        if listed_so_far > common.records.players_named(name).len() {
            added.push(common.records.add_player(
                name.clone(),
                common.now.seed,
                common.now.seconds,
            ));
        }
    }
    if !added.is_empty() {
        common.notices.set_offer(say::restored_players(added.len()), Suggestion::UndoClass);
    }
    if added.len() < names.len() {
        common.notices.add(say::class_known(names.len() - added.len()));
    }
    if entries.iter().any(|entry| Name::is_too_long(entry)) {
        common.notices.add(say::names_cut(Name::LONGEST));
    }
    Ok(added)
}

/// An entry without the bullet, the number or the quotes that a document or a spreadsheet adds.
fn without_bullet(entry: &str) -> &str {
    let entry = entry.trim().trim_matches('"');
    let after_number = entry.trim_start_matches(|it: char| it.is_ascii_digit());
    after_number.strip_prefix(['.', ')', '-', '*', '•', '–']).unwrap_or(entry)
}

/// Takes back the last list. Anyone on it who has begun to play stays.
pub(super) fn undo_list(ids: Vec<PlayerId>, records: &mut Records) {
    for player in ids.into_iter().filter_map(|id| records.player(id)).collect::<Vec<_>>() {
        if !player.has_records && player.ids.len() == 1 && !records.is_current(player.id) {
            records.remove(&PlayerRecord::key_of(player.id));
        }
    }
}

/// The link that carries these players' names and stars.
pub fn link_to_pupils(ids: &[PlayerId], sender: Sender, records: &Records) -> Result<Link, Msg> {
    let players = records.players();
    let chosen = ids.iter().filter_map(|id| players.iter().find(|player| player.ids.contains(id)));
    let pupils = Vec::from_iter(chosen.map(|player| records.pupil(player)));
    if pupils.is_empty() {
        return Err(say::choose_a_pupil());
    }
    Ok(Link { language: None, target: Some(Target::Pupils(Pupils { sender, pupils })) })
}

impl PlayersState {
    /// Shows what a link would add. Nothing changes until the player says so.
    pub fn offer(&mut self, pupils: Pupils, common: &mut Common) {
        self.offered = Some(pupils);
        common.open_dialog(Dialog::AddStars);
    }

    /// Each pupil of whom the link would add anything.
    pub fn offered(&self, records: &Records) -> Vec<PupilNews> {
        let Some(Pupils { sender, pupils }) = &self.offered else { return Vec::new() };
        let all = pupils.iter().map(|pupil| records.pupil_news(pupil, *sender));
        all.filter(PupilNews::adds_anything).collect()
    }

    pub(super) fn add_offered(&mut self, common: &mut Common) {
        let (records, mut newcomers, mut stars) = (&mut common.records, Vec::new(), 0);
        let players_before = records.players().len();
        for news in self.offered(records) {
            let id = records.add_pupil(&news, common.now.seconds);
            let was_nameless = news.known.is_none_or(|it| it.name.given().is_none());
            newcomers.extend(was_nameless.then_some(id));
            stars += news.new_stars;
        }
        compare_with_namesakes(&newcomers, &newcomers, records);

        let added = records.players().len().saturating_sub(players_before);
        if added > 0 {
            common.notices.add(say::restored_players(added));
        }
        common.notices.add(say::restored_stars(stars));
        common.emit(Command::CloseDialog(Dialog::AddStars));
        common.emit(Command::Navigate(NavigationIntent::Go(Page::Class)));
        ask(common);
    }
}
