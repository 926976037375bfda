use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::super::link::Link;
use super::*;
use crate::rules::{Mark, Position, Variant};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// An action, or `None` for the answer to whatever task is waiting.
fn step() -> impl Strategy<Value = Option<Action>> {
    let variants = select(vec![Variant::Classic, Variant::Misere, Variant::Four]);
    let settings = (variants, select(Opponent::KEYWORDS), select(Mark::KEYWORDS)).prop_map(
        |(variant, opponent, you)| Settings { variant, opponent: opponent.0, you: you.0 },
    );
    let plain = select(vec![
        Action::NewGame,
        Action::Undo,
        Action::Redo,
        Action::PlayOn,
        Action::Hint,
        Action::Dismiss,
        Action::LeavePuzzle,
        Action::ResetScore,
        Action::ShowValues(true),
        Action::Resume(0),
        Action::Forget(1),
        Action::NextPuzzle(3),
    ]);
    prop_oneof![
        30 => Just(None),
        40 => (1..=11usize).prop_map(|number| Some(Action::Play(square(number)))),
        4 => (0..10u8).prop_map(|digit| Some(Action::Digit(digit))),
        8 => plain.prop_map(Some),
        1 => settings.prop_map(|settings| Some(Action::Choose(settings))),
        1 => (0..12usize).prop_map(|count| Some(Action::Jump(count))),
        1 => (0..12usize).prop_map(|count| Some(Action::Retry(count))),
        1 => "(vs=friend&)?moves=([1-9],){0,4}(&puzzle=[1-3])?".prop_map(|link| Some(Action::OpenLink(link))),
    ]
}

fn totals(record: &Record) -> [u32; 3] {
    let pairings =
        Variant::ALL.iter().flat_map(|&v| Opponent::KEYWORDS.iter().map(move |o| (v, o.0)));
    pairings
        .fold([0; 3], |sum, pairing| [0, 1, 2].map(|i| sum[i] + record.tally(pairing).counts[i]))
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn any_actions_leave_a_legal_game_and_an_honest_score(steps in prop::collection::vec(step(), 0..150)) {
        let mut state = State::default();
        let mut expected = [0; 3];
        // Whether the game on the board may still score, tracked apart from the store's own flag.
        let mut eligible = true;
        for (seed, step) in (0..).zip(steps) {
            let before = state.clone();
            match step.clone() {
                Some(action) => state.apply(action),
                None => drop(state.work(seed)),
            }
            let session = &state.table.session;
            let opened = state.notices.contains(&Notice::LinkOpened);
            match step {
                Some(Action::ResetScore) => expected = [0; 3],
                Some(Action::NewGame | Action::Choose(_)) => eligible = true,
                Some(Action::OpenLink(_)) if opened => eligible = session.game().moves().is_empty(),
                Some(Action::Resume(0)) if !before.table.kept.is_empty() => eligible = before.table.kept[0].counts,
                _ => {}
            }
            if let Some(outcome) = session.position().outcome() && std::mem::take(&mut eligible) {
                expected[Finish::of(outcome, session.settings().player().unwrap_or(Mark::X)) as usize] += 1;
            }
            prop_assert_eq!(totals(&state.record), expected);

            for game in [session.game(), &state.shown()] {
                let start = Position::new(game.variant().rules());
                let replayed = game.moves().iter().try_fold(start, |position, &square| position.play(square));
                prop_assert_eq!(replayed, Ok(game.position()));
            }
            if state.has_refused() && step.is_some() {
                prop_assert_eq!((&state.table, &state.attempt), (&before.table, &before.attempt));
            }
            prop_assert!(state.status().iter().all(|sentence| !sentence.is_empty()));
            prop_assert_eq!(Save::parse(&state.save().to_string()), Ok(state.save()));
            prop_assert_eq!(State::from_link(&state.link()).link(), state.link());
        }
    }

    #[test]
    fn every_result_counts_once_however_tabs_interleave(steps in prop::collection::vec((0..3usize, any::<bool>()), 0..200)) {
        let mut tabs = [Record::default(), Record::default(), Record::default()];
        let pairing = (Variant::Classic, Opponent::Friend);
        let mut played = 0;
        // A few games go by unheard between one exchange and the next.
        for burst in steps.chunks(8) {
            for &(tab, won) in burst {
                tabs[tab].add(tab as u32, pairing, if won { Finish::Win } else { Finish::Loss });
                played += 1;
            }
            for (to, from) in [(0, 1), (2, 0), (1, 2), (0, 1)] {
                tabs[to].merge(&tabs[from].clone());
            }
            for tab in &tabs {
                prop_assert_eq!(tab.tally(pairing).counts.iter().sum::<u32>(), played);
                prop_assert_eq!(tab.tally(pairing), tabs[0].tally(pairing));
            }
        }
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn any_text_is_a_link_that_round_trips_or_is_refused(
        text in "\\PC*|((board|vs|you|moves|values|puzzle)=(5x5|o|on|hard|[0-9,]{0,9}|%[0-9a-fé]{0,3}|\\PC{0,20})&?){0,4}"
    ) {
        if let Ok(Some(link)) = Link::parse(&text) {
            prop_assert_eq!(Link::parse(&link.to_string()), Ok(Some(link)));
        }
    }

    #[test]
    fn any_edit_of_a_save_is_a_save_that_round_trips_or_is_refused(
        at in 0..330usize, cut in 0..6usize, text in "[0-9 ,\n-]{0,3}|4294967295|\\PC{0,4}"
    ) {
        let mut edited = include_str!("../../../tests/fixtures/save-v1.txt").to_owned();
        edited.replace_range(at..at + cut, &text);
        if let Ok(save) = Save::parse(&edited) {
            prop_assert_eq!(Save::parse(&save.to_string()), Ok(save.clone()));
            prop_assert!(!State::new(save, 0).said().is_empty());
        }
    }
}
