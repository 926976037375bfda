//! Three devices that play, reset, delete and restore, against a model of what was earned.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Tab;
use crate::engine::{Random, seeded};
use crate::games::{Kind, Mark};
use crate::persistence::read_backup;
use crate::records::{
    BackupScope, GameResult, MergeSource, Name, Opponent, Pair, Player, Record, RestoreFor, Scoring,
};
use crate::store::game::GameIntent;
use crate::store::history::HistoryIntent;
use crate::store::players::PlayersIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::{Intent, Page};

/// What a player can see of their records.
#[derive(Debug, PartialEq, Eq)]
struct Seen {
    history: BTreeSet<String>,
    score: [u32; 3],
    step: u8,
}

/// By name.
fn seen(tab: &Tab) -> BTreeMap<Name, Seen> {
    // Switching is tried on a twin, so that it changes nothing here.
    let mut twin = Tab::new();
    twin.shared.texts.replace(tab.shared.copy());
    twin.reload();
    let players = twin.state.records().players().into_iter().filter(|player| !player.is_unused());
    let see = |player: Player| {
        twin.intend(Intent::Players(PlayersIntent::Switch(player.id)));
        let records = twin.state.records();
        let score = records.tally((Kind::Classic, Opponent::Friend), &Pair::default()).counts;
        (
            player.name,
            Seen {
                history: twin.listed().into_iter().collect(),
                score,
                step: records.puzzle_level().step(),
            },
        )
    };
    players.map(see).collect()
}

#[derive(Default)]
struct World {
    /// Every copy that was saved.
    copies: Vec<String>,
    /// The best ending that each game has had, by its player and its id.
    endings: BTreeMap<(u32, u32), GameResult>,
}

impl World {
    fn act(&mut self, tab: &mut Tab, random: &mut Random) {
        let listed = tab.listed();
        match random.random_range(0..24) {
            0 => tab.follow("vs=friend"),
            1 => tab.intend(Intent::History(HistoryIntent::ResetScore)),
            2 => tab.intend(Intent::History(HistoryIntent::UnresetScore)),
            3 if !listed.is_empty() => tab.intend(Intent::History(HistoryIntent::Delete(
                listed.choose(random).unwrap().clone(),
            ))),
            4 if !listed.is_empty() => tab.resume(random.random_range(0..listed.len())),
            5 | 6 => self.copies.push(
                tab.backup(*[BackupScope::Player, BackupScope::Everyone].choose(random).unwrap()),
            ),
            7 | 8 => self.copies.choose(random).into_iter().for_each(|copy| restore(tab, copy)),
            9 => tab.intend(Intent::Players(PlayersIntent::Switch(
                tab.state.records().players().choose(random).unwrap().id,
            ))),
            10 if random.random_bool(0.3) => self.copies.push(tab.make_room()),
            11 if random.random_bool(0.3) => {
                tab.intend(
                    [Intent::Puzzle(PuzzleIntent::Harder), Intent::Puzzle(PuzzleIntent::Easier)]
                        .choose(random)
                        .unwrap()
                        .clone(),
                );
                tab.intend(Intent::go(Page::Play));
            }
            _ => self.play(tab, random),
        }
    }

    fn play(&mut self, tab: &mut Tab, random: &mut Random) {
        let play = tab.state.game.current();
        if play.outcome().is_some() || play.setup.opponent != Opponent::Friend {
            tab.follow("vs=friend");
        }
        for _ in 0..3 {
            let Some(&square) = tab.state.shown_game().position().legal_moves().choose(random)
            else {
                break;
            };
            tab.intend(Intent::Move(square));
            tab.intend(Intent::Game(GameIntent::FinishDraw));
        }
        let (play, records) = (tab.state.game.current(), tab.state.records());
        if let Some(outcome) = play.outcome().filter(|_| play.scoring == Scoring::Counts) {
            let finish = GameResult::of(outcome, Mark::X);
            let best = self
                .endings
                .entry((records.identity_of(records.owner()), play.id))
                .or_insert(finish);
            *best = finish.min(*best);
            // A reset must be recoverable, so the model keeps a copy from before any.
            self.copies.push(tab.backup(BackupScope::Player));
        }
    }

    fn run(seed: u64) -> (Self, Vec<Tab>) {
        let (mut world, random) = (Self::default(), &mut seeded(seed));
        let mut devices: Vec<Tab> = (0..3).map(|_| Tab::new()).collect();
        for (device, name) in devices.iter_mut().zip(["Cat", "Dog", "Owl"]) {
            device.rename(name);
        }
        devices[0].add_player("Fox");
        for _ in 0..90 {
            world.act(&mut devices[random.random_range(0..3)], random);
        }
        (world, devices)
    }
}

fn restore(tab: &mut Tab, copy: &str) {
    tab.restore_files(&[copy], RestoreFor::Class);
}

fn gather(copies: &[String]) -> BTreeMap<Name, Seen> {
    let mut tab = Tab::new();
    copies.iter().for_each(|copy| restore(&mut tab, copy));
    seen(&tab)
}

#[test]
fn copies_give_the_same_in_any_order_any_number_of_times_and_each_game_counts_once() {
    let mut endings = 0;
    for seed in 0..60 {
        let ((mut world, mut devices), random) = (World::run(seed), &mut seeded(seed));
        let last: Vec<String> =
            devices.iter().map(|tab| tab.backup(BackupScope::Everyone)).collect();
        world.copies.extend(last);
        let expected = gather(&world.copies);

        let total =
            |index: usize| expected.values().map(|seen| seen.score[index] as usize).sum::<usize>();
        let earned = |finish| world.endings.values().filter(|&&it| it == finish).count();
        assert_eq!(
            [0, 1, 2].map(total),
            [GameResult::Win, GameResult::Draw, GameResult::Loss].map(earned),
            "seed {seed}"
        );
        endings += world.endings.len();

        // The devices have resets and deletions of their own, and end up the same as a new one.
        for device in &mut devices {
            let mut copies =
                [&world.copies[..], &world.copies[..random.random_range(0..3)]].concat();
            copies.shuffle(random);
            copies.iter().for_each(|copy| restore(device, copy));
            assert_eq!(seen(device), expected, "seed {seed}");
        }
    }
    assert!(endings > 300, "only {endings} games were finished");
}

#[test]
fn between_tabs_the_order_the_grouping_and_a_repeat_make_no_difference() {
    let merge = |one: &Record, other: &Record| one.clone().merge(Some(other), MergeSource::Tab);
    let mut conflicts = 0;
    for seed in 0..20 {
        let mut versions: BTreeMap<String, Vec<Record>> = BTreeMap::new();
        for (owner, record) in
            World::run(seed).0.copies.iter().flat_map(|it| read_backup(it).unwrap().records)
        {
            let known = versions.entry(record.full_key(owner)).or_default();
            if !known.contains(&record) {
                known.push(record);
            }
        }
        for records in versions.values() {
            conflicts += records.len() - 1;
            for (a, b) in records.iter().flat_map(|a| records.iter().map(move |b| (a, b))) {
                let both = merge(a, b);
                assert_eq!(
                    [merge(b, a), merge(&both, a)],
                    [both.clone(), both.clone()],
                    "seed {seed}"
                );
                for c in records {
                    assert_eq!(merge(&both, c), merge(a, &merge(b, c)), "seed {seed}");
                }
            }
        }
    }
    assert!(conflicts > 50, "only {conflicts} records had two versions");
}
