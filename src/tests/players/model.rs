//! Several players on three devices with two tabs each, whose storage fills and fails.
//!
//! The model lists all that was made, and by whom. Whatever the order of actions, each thing can
//! still be reached under its maker, and under nobody who was never said to be the same person.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::engine::{Random, seeded};
use crate::games::Game;
use crate::protocol::Lesson;
use crate::records::{
    BackupScope, FIRST_PLAYER, Identity, Name, Opponent, Player, Records, RestoreFor, Sender, Setup,
};
use crate::store::game::{Choice, GameIntent};
use crate::store::history::HistoryIntent;
use crate::store::players::PlayersIntent;
use crate::store::study::{StudyIntent, studies};
use crate::store::{Activity, Dialog, Intent};
use crate::tests::Tab;

const NAMES: [&str; 5] = ["Red", "Blue", "Green", "Gold", "Grey"];

#[derive(Clone, Debug, PartialEq)]
enum Thing {
    Game(u32, Game),
    Line(u32, Game),
    Stars(u32),
}

impl Thing {
    /// Whether History or Learn has it, or their lists of what was deleted.
    fn is_in(&self, records: &Records) -> bool {
        match self {
            Self::Game(id, game) => {
                let mut versions = records.latest_games().into_iter().filter(|it| it.id == *id);
                versions.any(|it| it.game().is_some_and(|it| it.continues(game)))
            }
            Self::Line(id, game) => {
                records.study_lines(*id).iter().any(|it| it.game.continues(game))
            }
            Self::Stars(stars) => records.stars(Lesson::Block) >= *stars,
        }
    }
}

#[derive(Debug)]
struct Made {
    thing: Thing,
    maker: Identity,
    /// Its index among all the tabs.
    tab: usize,
    is_stored: bool,
    /// Its tab was reloaded, or it was deleted, while the page said that nothing was being saved.
    may_be_lost: bool,
}

#[derive(Default)]
struct World {
    /// Tabs 0 and 1 are on the first device, and so on.
    tabs: Vec<Tab>,
    made: Vec<Made>,
    /// Each two identities that were ever joined.
    joins: BTreeSet<[Identity; 2]>,
    backups: Vec<String>,
    /// The backups that Make room saved, each with its device.
    cleared: Vec<(usize, String)>,
}

fn identities(records: &Records, player: &Player) -> Vec<Identity> {
    player.ids.iter().map(|&id| records.identity_of(id)).collect()
}

impl World {
    fn new() -> Self {
        let device = |_| {
            let first = Tab::new();
            [Tab::over(&first.shared), first]
        };
        Self { tabs: (0..3).flat_map(device).collect(), ..Self::default() }
    }

    /// Everyone who has been said to be this person.
    fn same_as(&self, identity: Identity) -> BTreeSet<Identity> {
        let mut all = BTreeSet::from([identity]);
        while let Some(pair) = self.joins.iter().find(|[a, b]| all.contains(a) != all.contains(b)) {
            all.extend(pair);
        }
        all
    }

    fn step(&mut self, index: usize, random: &mut Random) {
        let records = self.tabs[index].state.records().clone();
        let is_said = match random.random_range(0..10) {
            0..4 => return self.make(index, random),
            4 | 5 => return self.disturb(index, random),
            6 | 7 => self.change_players(index, random),
            _ => self.exchange(index, random),
        };
        let after = self.tabs[index].state.records();
        // A first player with no records may become someone who is restored.
        let [was, is] = [&records, after].map(|it| it.identity_of(FIRST_PLAYER));
        if was != is && !records.player(FIRST_PLAYER).unwrap().has_records {
            self.joins.insert([was, is]);
        }
        for ids in after.joins() {
            let has_none = |&id: &u32| records.player(id).is_some_and(|it| !it.has_records);
            let mut pair = ids.map(|id| after.identity_of(id));
            pair.sort_unstable();
            let is_new = !self.same_as(pair[0]).contains(&pair[1]);
            self.joins.insert(pair);
            assert!(!is_new || is_said || ids.iter().any(has_none), "joined unasked: {pair:?}");
        }
    }

    fn make(&mut self, index: usize, random: &mut Random) {
        let tab = &mut self.tabs[index];
        let mut name = || Name::new(NAMES.choose(random).unwrap());
        let names = [name(), name()];
        match random.random_range(0..8) {
            0 => tab.follow("vs=easy"),
            1 | 2 => {
                let setup = Setup { opponent: Opponent::Friend, ..Setup::default() };
                let choice = Choice { setup, names, target: Some(3), keeps_score: Some(false) };
                tab.intend(Intent::Game(GameIntent::Choose(choice)));
            }
            3 => tab.follow(&format!("position=.../.../...&moves={}", random.random_range(1..10))),
            4 => {
                tab.follow("lesson=block");
                if let Some(Dialog::Learner(_)) = tab.state.navigation.dialog() {
                    let id = tab.state.records().players().choose(random).unwrap().id;
                    tab.intend(Intent::Players(PlayersIntent::Switch(id)));
                }
                tab.intend(Intent::Lesson(crate::store::lesson::LessonIntent::Restart));
                tab.do_block_lesson();
            }
            5 if tab.state.activity() == Activity::Study => tab.intend(Intent::Jump(1)),
            _ => {}
        }
        for _ in 0..2 {
            let moves = tab.state.shown_game().position().legal_moves();
            if let Some(&square) = moves.choose(random) {
                tab.intend(Intent::Move(square));
            }
        }

        let (state, records) = (&tab.state, tab.state.records());
        let (game, study) = (state.game.current(), state.study.current());
        let mut makers = vec![records.identity_of(records.owner())];
        let thing = match state.activity() {
            Activity::Game if game.is_begun() => {
                let seated = (0..2).filter_map(|seat| records.seated(&game.pair, seat));
                makers.extend(seated.map(|player| records.identity_of(player.id)));
                Thing::Game(game.id, game.moves.game.clone())
            }
            Activity::Study if state.study.has_own_moves() => {
                Thing::Line(study.id, study.moves.game.clone())
            }
            Activity::Lesson if records.stars(Lesson::Block) == 3 => Thing::Stars(3),
            _ => return,
        };
        let is_stored = !records.is_unsaved();
        for maker in makers {
            self.made.push(Made {
                thing: thing.clone(),
                maker,
                tab: index,
                is_stored,
                may_be_lost: false,
            });
        }
    }

    /// What the browser does, and the player's ways of tidying up.
    fn disturb(&mut self, index: usize, random: &mut Random) {
        let tab = &mut self.tabs[index];
        let is_unsaved = tab.state.records().is_unsaved();
        match random.random_range(0..12) {
            0 => tab.shared.quota.set(Some(tab.shared.size() + random.random_range(0..200))),
            1 => tab.shared.writes_left.set(Some(random.random_range(0..5))),
            2..5 => {
                tab.shared.quota.set(None);
                tab.shared.writes_left.set(None);
            }
            5 | 6 => {
                for made in self.made.iter_mut().filter(|it| it.tab == index && !it.is_stored) {
                    (made.may_be_lost, made.is_stored) = (is_unsaved, true);
                }
                tab.reload();
            }
            7 => {
                tab.catch_up();
                self.cleared.push((index / 2, tab.make_room()));
            }
            8 if !is_unsaved => {
                let key = tab.listed().choose(random).cloned().unwrap_or_default();
                tab.intend(Intent::History(HistoryIntent::Delete(key)));
            }
            9 => {
                let id = studies(tab.state.records()).choose(random).map_or(0, |it| it.id);
                let intents = [StudyIntent::Delete(id), StudyIntent::DeleteVariation];
                tab.intend(Intent::Study(intents.choose(random).unwrap().clone()));
            }
            _ => drop(tab.catch_up()),
        }
    }

    /// Returns true if someone said that two players are the same.
    fn change_players(&mut self, index: usize, random: &mut Random) -> bool {
        let tab = &mut self.tabs[index];
        let (all, joins) = (tab.state.records().all_players(), tab.state.records().joins());
        let [one, other] = [0; 2].map(|_| all.choose(random).unwrap().id);
        let name = NAMES.choose(random).unwrap().to_string();
        let intent = match random.random_range(0..12) {
            0 | 1 => PlayersIntent::Add(name),
            2 => PlayersIntent::AddClass(format!("{name}, Red")),
            3 => PlayersIntent::Rename(name),
            4 => PlayersIntent::Remove,
            5 => PlayersIntent::Unremove(one),
            6 => PlayersIntent::Join([one, other]),
            7 if !joins.is_empty() => PlayersIntent::Separate(*joins.choose(random).unwrap()),
            _ => PlayersIntent::Switch(one),
        };
        tab.intend(Intent::Players(intent.clone()));
        matches!(intent, PlayersIntent::Join(_))
    }

    /// Backups and links go from one device to another. Returns true as `change_players` does.
    fn exchange(&mut self, index: usize, random: &mut Random) -> bool {
        let from = self.tabs.choose(random).unwrap();
        let link = (!from.class().is_empty())
            .then(|| from.link_from(*[Sender::Tablet, Sender::Teacher].choose(random).unwrap()));
        self.backups.push(
            from.backup(*[BackupScope::Player, BackupScope::Everyone].choose(random).unwrap()),
        );
        let tab = &mut self.tabs[index];
        match link.filter(|_| random.random()) {
            Some(link) => {
                tab.follow(&link);
                tab.intend(Intent::Players(PlayersIntent::AddStars));
            }
            None => {
                let purpose = *[RestoreFor::Oneself, RestoreFor::Class].choose(random).unwrap();
                tab.restore_files(&[self.backups.choose(random).unwrap()], purpose);
            }
        }
        let is_same =
            random.random_bool(0.2) && tab.state.navigation.dialog() == Some(Dialog::SamePerson);
        while tab.state.navigation.dialog() == Some(Dialog::SamePerson) {
            tab.say_same(is_same);
        }
        is_same
    }

    /// Gives a device room, lets its tabs save, restores what Make room saved, and opens a new tab.
    fn recover(&mut self, device: usize) -> Tab {
        let shared = self.tabs[2 * device].shared.clone();
        shared.quota.set(None);
        shared.writes_left.set(None);
        for tab in &mut self.tabs[2 * device..][..2] {
            tab.catch_up();
        }
        let mut tab = Tab::over(&shared);
        for (_, backup) in self.cleared.iter().filter(|it| it.0 == device) {
            tab.restore_files(&[backup], RestoreFor::Class);
        }
        tab
    }

    /// `is_expected` picks the things that must be there.
    fn check(&mut self, tab: &Tab, is_expected: impl Fn(&Made) -> bool, seed: u64) {
        let records = tab.state.records();
        self.joins.extend(records.joins().iter().map(|ids| ids.map(|id| records.identity_of(id))));
        let views = records.all_players().into_iter();
        let views = Vec::from_iter(views.map(|it| (identities(records, &it), records.of(it.id))));
        for made in &self.made {
            let holders = Vec::from_iter(views.iter().filter(|(_, view)| made.thing.is_in(view)));
            let is_of = |ids: &[Identity], made: &Made| self.same_as(made.maker).contains(&ids[0]);
            let is_reached = holders.iter().any(|(ids, _)| is_of(ids, made));
            assert!(
                is_reached || made.may_be_lost || !is_expected(made),
                "seed {seed}: lost {made:?}"
            );

            let is_alike = |other: &&Made| match (&other.thing, &made.thing) {
                (Thing::Game(one, _), Thing::Game(two, _))
                | (Thing::Line(one, _), Thing::Line(two, _)) => one == two,
                (one, two) => one == two,
            };
            for (ids, _) in holders {
                let is_theirs = self.made.iter().filter(is_alike).any(|other| is_of(ids, other));
                assert!(is_theirs, "seed {seed}: {ids:?} has {made:?}");
            }
        }
    }
}

#[test]
fn all_that_a_person_made_can_be_reached_under_that_person_and_no_other() {
    let (mut made, mut rescued, mut joins) = (0, 0, 0);
    for seed in 0..60 {
        let (mut world, random) = (World::new(), &mut seeded(seed));
        for _ in 0..150 {
            let index = random.random_range(0..6);
            world.step(index, random);
            if !world.tabs[index].state.records().is_unsaved() {
                let own = world.made.iter_mut().filter(|made| made.tab == index);
                own.for_each(|made| made.is_stored = true);
            }
        }
        rescued += world.made.iter().filter(|made| !made.is_stored).count();

        let mut new_device = Tab::new();
        for device in 0..3 {
            let tab = world.recover(device);
            world.check(&tab, |made| made.tab / 2 == device, seed);
            new_device.restore_files(&[&tab.backup(BackupScope::Everyone)], RestoreFor::Class);
        }
        world.check(&new_device, |_| true, seed);
        (made, joins) = (made + world.made.len(), joins + world.joins.len());
    }
    assert!(made > 1_000 && rescued > 50 && joins > 30, "{made}, {rescued}, {joins}");
}
