//! Two friends to whom anything may happen: a relay that fails, forgets and repeats itself, days
//! apart, links in any order, old backups, second tabs and new devices. Afterwards they do only
//! what the page offers, and must come to the same game.

use std::ops::Range;

use rand::RngExt;

use super::*;
use crate::engine::{Random, seeded};
use crate::games::{Kind, pick};
use crate::records::BackupScope;
use crate::records::friend::{Role, Seat, Turn};
use crate::store::friends::{Refusal, RelayEvent};
use crate::store::game::{GameIntent, Starter};

struct Model {
    world: World,
    random: Random,
    /// Every link that each has sent, and every backup that each has saved.
    links: [Vec<String>; 2],
    backups: [Vec<String>; 2],
    /// Whether anyone may lose their device.
    has_losses: bool,
    /// Who has a new device. If both had at once, nobody could let either seat move.
    mover: usize,
}

impl Model {
    fn new(seed: u64, has_losses: bool) -> Self {
        let (mut world, mut random) = (World::new(), seeded(seed));
        let invitation = world[RED].invite("Red");
        world[BLUE].join(&invitation, "Blue");
        let (links, mover) = ([vec![invitation], Vec::new()], random.random_range(0..2));
        let mut model =
            Self { world, random, links, backups: Default::default(), has_losses, mover };
        if has_losses {
            model.send_link(BLUE);
            model.send_link(RED);
        }
        model
    }

    fn step(&mut self) {
        let who = self.random.random_range(0..2);
        if !self.world.clients[who].is_open {
            self.world.reopen(who);
        }
        self.show_friend(who);
        match self.random.random_range(0..100) {
            0..60 => self.act(who),
            60..75 => self.world.run(self.random.random_range(0..15)),
            75..92 => self.disturb(who),
            _ if self.has_losses => self.lose_device(who),
            _ => {}
        }
    }

    fn show_friend(&mut self, who: usize) {
        if self.world[who].state.friend_game().is_none() {
            self.world[who].open_friend();
        }
    }

    /// One thing that a player does.
    fn act(&mut self, who: usize) {
        let (tab, random) = (&mut self.world[who], &mut self.random);
        match random.random_range(0..40) {
            // If one resigns while the other calls the game off, they do have to settle it.
            0 if self.has_losses || tab.state.shown_game().len() > 2 => {
                tab.send(Intent::Friends(FriendsIntent::Resign))
            }
            1 => tab.send(Intent::Friends(FriendsIntent::Drop)),
            2 if tab.friend().seat != Seat::Watching => tab.choose([
                Change::Board(pick(&[Kind::Classic, Kind::Misere], random).unwrap()),
                Change::Starter(pick(&Starter::ALL, random).unwrap()),
            ]),
            3..8 => tab.send(Intent::Game(GameIntent::PlayAgain)),
            8..12 if tab.friend().seat != Seat::Watching => self.links[who].push(tab.share()),
            12..18 => {
                // Mostly the latest.
                let links = &self.links[1 - who];
                let latest = links.len().saturating_sub(random.random_range(1..3));
                let index =
                    if random.random_bool(0.8) { latest } else { random.random_range(0..=latest) };
                links.get(index).into_iter().for_each(|link| tab.follow(link));
            }
            _ => {
                let moves = tab.state.shown_game().position().legal_moves();
                pick(&moves, random).into_iter().for_each(|square| tab.send(Intent::Move(square)));
            }
        }
    }

    /// One thing that happens to a player.
    fn disturb(&mut self, who: usize) {
        let (world, random) = (&mut self.world, &mut self.random);
        match random.random_range(0..9) {
            0 => world.close(who),
            1 => world.clients[who].is_open = false,
            2 => world.skip_days(1),
            3 => world.set_down(random.random()),
            4 => world.clients[who].refusal = random.random_bool(0.3).then_some(Refusal::Busy),
            5 => world.batch_ms = random.random_range(0..3_000),
            6 => {
                let mut tab = Tab::over(&world[who].shared);
                tab.today = world[who].today;
                world.replace(GREEN, tab);
            }
            7 => drop(world[GREEN].catch_up() | world[who].catch_up()),
            _ if world.cache.is_empty() => {}
            _ => {
                let (message, _) = world.cache[random.random_range(0..world.cache.len())].clone();
                world.clients[who].hear(RelayEvent::Received(Box::new(message), 0));
            }
        }
    }

    fn lose_device(&mut self, who: usize) {
        let mut tab = Tab::new();
        tab.today = self.world[who].today;
        let backups = &mut self.backups[who];
        match self.random.random_range(0..4) {
            0 if !backups.is_empty() => {
                tab.restore(&backups[self.random.random_range(0..backups.len())])
            }
            1 if who == self.mover => tab.join(self.links[1 - who].last().unwrap(), ""),
            _ => return backups.push(self.world[who].backup(BackupScope::Player)),
        }
        self.world.replace(who, tab);
    }

    fn send_link(&mut self, who: usize) {
        let link = self.world[who].share();
        self.world[1 - who].follow(&link);
        self.links[who].push(link);
    }

    /// Each does what their page asks of them. Returns how often that was to mend a difference.
    fn recover(&mut self, has_relay: bool) -> usize {
        for who in [GREEN, RED, BLUE] {
            self.world[who].catch_up();
        }
        self.world.replace(GREEN, Tab::new());
        self.world.skip_days(1);
        self.world.set_down(!has_relay);
        for who in [RED, BLUE] {
            self.world.clients[who].refusal = None;
            self.world.reopen(who);
            self.world[who].open_friend();
        }
        // Whoever has waited for a day has the link at hand, whatever they were told before.
        for tab in [&self.world[RED], &self.world[BLUE]] {
            let is_waiting = tab.friend().turn() == Turn::Theirs && tab.friend().has_joined();
            assert!(!is_waiting || tab.offers("Send by link"), "{}", tab.said());
        }
        let mut mended = 0;
        for who in [RED, BLUE].repeat(4) {
            self.world.run(20);
            let tab = &mut self.world[who];
            if tab.offers("Play here") {
                tab.tell(FriendsIntent::AskForSeat(Role::BOTH[who]));
            }
            match tab.remedies().first().map(String::as_str) {
                Some("Allow") => tab.press("Allow"),
                Some("See both") => {
                    tab.tell(FriendsIntent::TakeTheirs);
                    mended += 1;
                }
                _ => {}
            }
            if !has_relay {
                self.send_link(who);
            }
        }
        self.world.run(20);
        mended
    }

    fn check(&self, seed: u64) {
        let [red, blue] = [RED, BLUE].map(|who| self.world[who].friend());
        assert_eq!(red.series(), blue.series(), "seed {seed}");
        assert_eq!([red.seat, blue.seat], [Seat::Held; 2], "seed {seed}");
        assert!(!red.differs() && !blue.differs(), "seed {seed}");
        assert_ne!([red.turn(), blue.turn()], [Turn::Theirs; 2], "seed {seed}");
        let [wins, draws, losses] = self.world[RED].score();
        assert_eq!(self.world[BLUE].score(), [losses, draws, wins], "seed {seed}");
    }
}

fn play_without_losses(seeds: Range<u64>) {
    let mut finished = 0;
    for seed in seeds.clone() {
        let mut model = Model::new(seed, false);
        (0..300).for_each(|_| model.step());
        assert_eq!(model.recover(seed % 2 == 0), 0, "seed {seed}");
        model.check(seed);
        let games = |who: usize| -> Vec<_> {
            let games = model.world[who].state.records().games().filter(|it| it.outcome.is_some());
            games.map(|it| (it.id, it.moves.clone(), it.outcome)).collect()
        };
        let counted: u32 = model.world[RED].score().iter().sum();
        assert_eq!(games(RED), games(BLUE), "seed {seed}");
        assert_eq!(games(RED).len(), counted as usize, "seed {seed}");
        finished += counted as usize;
    }
    assert!(finished > seeds.count(), "{finished}");
}

fn play_with_losses(seeds: Range<u64>) {
    let mut mended = 0;
    for seed in seeds {
        let mut model = Model::new(seed, true);
        for _ in 0..3 {
            (0..100).for_each(|_| model.step());
            mended += model.recover(seed % 2 == 0);
            model.check(seed);
        }
    }
    assert!(mended > 0);
}

#[test]
fn without_a_lost_device_the_two_never_differ_and_each_game_counts_once() {
    play_without_losses(0..24);
}

#[test]
fn after_old_backups_and_new_devices_the_page_offers_a_way_to_the_same_game() {
    play_with_losses(0..24);
}

#[test]
#[ignore = "slow"]
fn both_hold_for_many_more_seeds() {
    play_without_losses(24..1_000);
    play_with_losses(24..1_000);
}
