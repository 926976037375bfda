//! The chooser keeps each choice while others change.

use super::Tab;
use crate::engine::Level;
use crate::games::{Kind, Mark};
use crate::records::{Name, Opponent};
use crate::store::game::{Change, Draft, Starter};

const HARD: Change = Change::Opponent(Opponent::Computer(Level::Hard));
const TWO_PLAYERS: Change = Change::Opponent(Opponent::Friend);

fn after(draft: &Draft, changes: &[Change]) -> Draft {
    let mut draft = draft.clone();
    changes.iter().for_each(|change| draft.apply(change.clone()));
    draft
}

#[test]
fn who_starts_holds_through_a_visit_to_any_other_opponent() {
    let (tab, opponents) = (Tab::new(), Opponent::all().map(Change::Opponent));
    let opponents: Vec<Change> = opponents.collect();
    for (first, starter) in opponents.iter().flat_map(|it| Starter::ALL.map(|start| (it, start))) {
        let chosen = after(&tab.draft(), &[first.clone(), Change::Starter(starter)]);
        assert_eq!(Starter::of(chosen.choice.setup), starter);
        for other in &opponents {
            assert_eq!(after(&chosen, &[other.clone(), first.clone()]).start(), chosen.start());
        }
    }
}

#[test]
fn two_players_take_turns_until_they_say_otherwise() {
    let they_start = Change::Starter(Starter::Playing(Mark::O));
    let draft = after(&Tab::new().draft(), &[HARD, they_start, TWO_PLAYERS]);
    assert_eq!(Starter::of(draft.choice.setup), Starter::TakeTurns);
}

#[test]
fn the_size_the_names_and_the_match_hold_while_they_are_out_of_view() {
    let name = Change::Name(1, Name::new("Sam"));
    let changes = [Change::Board(Kind::Six), TWO_PLAYERS, name, Change::Target(Some(3))];
    let chosen = after(&Tab::new().draft(), &changes);
    let away = after(&chosen, &[Change::Board(Kind::Classic), HARD]);
    assert_eq!(after(&away, &[Change::Board(away.size), TWO_PLAYERS]), chosen);
}

#[test]
fn a_game_goes_on_after_a_look_at_another_opponent() {
    let mut tab = Tab::at("vs=hard&you=o&moves=5,1,9");
    tab.intend(after(&tab.draft(), &[TWO_PLAYERS, HARD]).start());
    assert_eq!(tab.picture(), "O../.X./..X");
}
