//! Several tabs over one storage, against a model of what the players were promised.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{Memory, Tab};
use crate::engine::{Random, seeded};
use crate::games::{Game, Kind, Mark};
use crate::records::{GameResult, Opponent, Pair, Scoring, Setup};
use crate::store::game::GameIntent;
use crate::store::history::HistoryIntent;
use crate::store::{Intent, Page};

/// A game as a player knows it: which one it is, and all its moves.
type Known = (u32, Game);

fn known(tab: &Tab) -> Known {
    (tab.state.game.current().id, tab.state.game.current().moves.game.clone())
}

#[derive(Default)]
struct Model {
    /// The games that must be in History, as they are or further on.
    promised: Vec<Known>,
    /// The best ending of each game that the players were told would count.
    endings: BTreeMap<u32, (Kind, GameResult)>,
}

impl Model {
    /// A player has deleted this game, or taken its moves back and played others.
    fn release(&mut self, (id, game): &Known) {
        self.promised.retain(|old| old.0 != *id || !game.continues(&old.1));
    }

    fn play(&mut self, tab: &mut Tab, random: &mut Random) {
        let (before, shown) = (known(tab), tab.state.game.current().moves.on_board());
        // Few choices, so that tabs often make the same moves.
        let legal = shown.position().legal_moves();
        let Some(&square) = legal[..legal.len().min(2)].choose(random) else { return };
        let listed = tab.state.records().clone();
        tab.intend(Intent::Move(square));
        // Leaving such a game would finish it too, unseen by the model.
        tab.intend(Intent::Game(GameIntent::FinishDraw));
        let (id, game) = known(tab);
        if !before.1.position().is_over() && !game.continues(&before.1) {
            self.release(&before);
        }
        if game.position().is_over() && tab.state.game.current().scoring == Scoring::Counts {
            let finish = GameResult::of(game.position().outcome().unwrap(), Mark::X);
            let best = &mut self.endings.entry(id).or_insert((game.kind(), finish)).1;
            *best = finish.min(*best);
        }
        // An ending that History had already is no new promise: another tab may just have deleted
        // it.
        let old = listed.game(&tab.state.game.current().key());
        if old.is_none_or(|old| old.outcome.is_none() || old.is_deleted()) {
            self.promised.push((id, game));
        }
    }

    fn delete(&mut self, tab: &mut Tab) {
        let Some(key) = tab.listed().into_iter().next() else { return };
        let record = tab.state.records().game(&key).unwrap().clone();
        tab.intend(Intent::History(HistoryIntent::Delete(key)));
        tab.intend(Intent::go(Page::Play));
        self.release(&(record.id, record.game().unwrap()));
    }

    fn check(&self, tab: &Tab, seed: u64) {
        let records = tab.state.records();
        let listed = records.latest_games();
        // Moves that another tab has deleted unheard are among the deleted games, and can come
        // back.
        let listed: Vec<Known> = listed.iter().filter_map(|it| Some((it.id, it.game()?))).collect();
        for (id, game) in &self.promised {
            let is_kept = listed.iter().any(|it| it.0 == *id && it.1.continues(game));
            assert!(is_kept, "seed {seed} lost {game:?}");
        }
        let distinct: BTreeSet<String> = listed.iter().map(|it| format!("{it:?}")).collect();
        assert_eq!(distinct.len(), listed.len(), "seed {seed}");
        for kind in [Kind::Classic, Kind::Misere] {
            let count = |state| self.endings.values().filter(|&&it| it == (kind, state)).count();
            let expected = [GameResult::Win, GameResult::Draw, GameResult::Loss]
                .map(|state| count(state) as u32);
            assert_eq!(
                records.tally((kind, Opponent::Friend), &Pair::default()).counts,
                expected,
                "seed {seed}"
            );
        }
    }
}

/// Lets the tabs hear each other out. They must fall quiet, and soon.
fn settle(tabs: &mut [Tab]) {
    let is_busy =
        |tabs: &mut [Tab]| tabs.iter_mut().map(Tab::catch_up).filter(|&it| it).count() > 0;
    assert!((0..5).any(|_| !is_busy(tabs)), "the tabs keep writing");
}

#[test]
fn no_order_of_moves_reloads_links_and_closed_tabs_loses_a_game_or_counts_one_twice() {
    let mut endings = 0;
    for seed in 0..1000 {
        let (shared, mut model, random) = (Memory::default(), Model::default(), &mut seeded(seed));
        Tab::over(&shared).follow("vs=friend");
        let mut tabs: Vec<Tab> = (0..3).map(|_| Tab::over(&shared)).collect();
        for _ in 0..120 {
            let tab = &mut tabs[random.random_range(0..3)];
            match random.random_range(0..32) {
                0 => tab.intend(Intent::Game(GameIntent::New)),
                1 => {
                    let setup = Setup { kind: Kind::Misere, ..tab.state.game.current().setup };
                    tab.intend(Intent::Game(GameIntent::Start(setup)));
                }
                2 => tab.follow(&format!("vs=friend&moves={}", random.random_range(1..=2))),
                3 => tab.follow(&tab.link()),
                4 | 5 => tab.reload(),
                6 | 7 => *tab = Tab::over(&shared),
                8 | 9 => tab.intend(Intent::Undo),
                10 => tab.intend(Intent::Redo),
                11 if !tab.history().is_empty() => {
                    tab.resume(random.random_range(0..tab.history().len()));
                }
                12 => model.delete(tab),
                // A tab hears of the others' changes late, or not before it is closed.
                13..18 => drop(tab.catch_up()),
                _ => model.play(tab, random),
            }
        }
        settle(&mut tabs);
        tabs.push(Tab::over(&shared));
        tabs.iter().for_each(|tab| model.check(tab, seed));
        endings += model.endings.len();
    }
    assert!(endings > 1000, "only {endings} games were finished");
}

#[test]
fn an_idle_tab_erases_nothing_that_another_has_played() {
    let mut idle = Tab::at("vs=friend");
    let mut busy = Tab::over(&idle.shared);
    for board in ["5x5", "4x4"] {
        busy.follow(&format!("board={board}&vs=friend"));
        busy.play(&[7]);
    }
    idle.play(&[5]);
    idle.reload();
    let mut games = idle.history();
    games.sort();
    assert_eq!(games, ["4x4 7", "5x5 7", "classic 5"]);
}

#[test]
fn one_game_finished_in_two_tabs_counts_once_and_taken_two_ways_is_two() {
    for (last, games, score) in [([3, 3], 1, [1, 0, 0]), ([3, 9], 2, [1, 0, 0])] {
        let mut first = Tab::at("vs=friend");
        first.play(&[1, 4, 2, 5]);
        let second = Tab::over(&first.shared);
        let mut tabs = [first, second];
        tabs.iter_mut().zip(last).for_each(|(tab, square)| tab.play(&[square]));
        settle(&mut tabs);
        tabs.iter().for_each(|tab| assert_eq!((tab.history().len(), tab.score()), (games, score)));
    }
}

#[test]
fn a_board_catches_up_with_a_game_that_was_finished_in_another_tab() {
    let mut stale = Tab::at("vs=friend");
    stale.play(&[1, 4, 2, 5]);
    Tab::over(&stale.shared).play(&[3]);
    stale.catch_up();
    stale.says("went on elsewhere");
    stale.play(&[9, 6]);
    assert_eq!((stale.history(), stale.score()), (vec!["classic 1,4,2,5,3".into()], [1, 0, 0]));
}

#[test]
fn two_endings_of_one_game_count_once_and_two_games_from_one_empty_board_twice() {
    for (start, score) in [(&[1][..], [1, 0, 0]), (&[], [1, 0, 1])] {
        let mut first = Tab::at("vs=friend");
        first.play(start);
        let mut tabs = [Tab::over(&first.shared), first];
        tabs[0].play(&[1, 4, 2, 5, 3][start.len()..]);
        tabs[1].play(&[1, 4, 2, 5, 9, 6][start.len()..]);
        settle(&mut tabs);
        tabs.iter().for_each(|tab| assert_eq!((tab.history().len(), tab.score()), (2, score)));
    }
}
