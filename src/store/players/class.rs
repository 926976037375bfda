//! A class: adding a list of names, and passing names and stars between devices in a link.

use super::{PlayersState, open_dialog};
use crate::protocol::Msg;
use crate::records::{Avatar, Name, PlayerId, Pupil, PupilNews, Records};
use crate::store::common::{Command, Common};
use crate::store::navigation::NavigationIntent;
use crate::store::sharing::{Link, Target};
use crate::store::{Dialog, Page, say};

/// Line ends, tabs, and the commas and semicolons of our languages.
const SEPARATORS: [char; 10] = ['\n', '\r', '\t', ',', ';', '،', '؛', '，', '、', '；'];

/// Adds each name that is not here yet. A name that the list has twice is two children.
pub(super) fn add_list(list: &str, common: &mut Common) -> Result<(), Msg> {
    let entries = list.split(SEPARATORS).map(without_bullet);
    let entries = entries.filter(|entry| Name::new(entry).given().is_some());
    let entries: Vec<&str> = entries.take(Avatar::COUNT + 1).collect();
    match entries.len() {
        0 => return Err(say::name_needed()),
        count if count > Avatar::COUNT => return Err(say::class_too_big(Avatar::COUNT)),
        _ => {}
    }

    let names: Vec<Name> = entries.iter().map(|entry| Name::new(entry)).collect();
    let mut added = 0;
    for (index, name) in names.iter().enumerate() {
        let listed_so_far = names[..=index].iter().filter(|other| other.matches(name)).count();
        if listed_so_far > common.records.players_named(name).len() {
            common.records.add_player(name.clone(), common.now.seed, common.now.seconds);
            added += 1;
        }
    }
    common.notices.add(say::restored_players(added));
    if added < names.len() {
        common.notices.add(say::class_known(names.len() - added));
    }
    if entries.iter().any(|entry| Name::is_too_long(entry)) {
        common.notices.add(say::names_cut(Name::LONGEST));
    }
    Ok(())
}

/// An entry without the bullet, the number or the quotes that a document or a spreadsheet adds.
fn without_bullet(entry: &str) -> &str {
    let entry = entry.trim().trim_matches('"');
    let after_number = entry.trim_start_matches(|it: char| it.is_ascii_digit());
    after_number.strip_prefix(['.', ')', '-', '*', '•', '–']).unwrap_or(entry)
}

/// The link that carries these players' names and stars.
pub fn link_to_pupils(ids: &[PlayerId], records: &Records) -> Result<Link, Msg> {
    let players = ids.iter().filter_map(|&id| records.player(id));
    let pupils: Vec<Pupil> = players.map(|player| records.pupil(&player)).collect();
    if pupils.is_empty() {
        return Err(say::choose_a_pupil());
    }
    Ok(Link { language: None, target: Some(Target::Pupils(pupils)) })
}

impl PlayersState {
    /// Shows what a link would add. Nothing changes until the player says so.
    pub fn offer(&mut self, pupils: Vec<Pupil>, common: &mut Common) {
        self.offered = pupils;
        open_dialog(Dialog::AddStars, common);
    }

    /// What the link would add for each of its pupils.
    pub fn offered(&self, records: &Records) -> Vec<PupilNews> {
        self.offered.iter().map(|pupil| records.pupil_news(pupil)).collect()
    }

    pub(super) fn add_offered(&mut self, common: &mut Common) {
        let (mut newcomers, mut stars) = (Vec::new(), 0);
        let players_before = common.records.players().len();
        for news in self.offered(&common.records).iter().filter(|news| news.adds_anything()) {
            let id = common.records.add_pupil(news, common.now.seconds);
            newcomers.extend((news.known.is_none() || news.is_named).then_some(id));
            stars += news.new_stars as usize;
        }
        common.emit(Command::CloseDialog(Dialog::AddStars));
        common.emit(Command::Navigate(NavigationIntent::Go(Page::Class)));
        self.compare_with_namesakes(&newcomers, common);

        let added = common.records.players().len().saturating_sub(players_before);
        if added > 0 {
            common.notices.add(say::restored_players(added));
        }
        common.notices.add(say::restored_stars(stars));
    }
}
