//! What must hold whatever is pressed, typed or stored.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::{Tab, english};
use crate::formats::link;
use crate::games::Kind;
use crate::persistence::read_backup;
use crate::protocol::{Lesson, Theme};
use crate::records::{BackupScope, Opponent, Setup};
use crate::store::game::{Choice, GameIntent};
use crate::store::history::HistoryIntent;
use crate::store::lesson::LessonIntent;
use crate::store::navigation::NavigationIntent;
use crate::store::players::PlayersIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::sharing::ShareIntent;
use crate::store::study::StudyIntent;
use crate::store::{Dialog, Intent, Page, selectors};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

const TOOLS: [Intent; 7] = [
    Intent::Game(GameIntent::New),
    Intent::Undo,
    Intent::Redo,
    Intent::Hint,
    Intent::Share(ShareIntent::Send),
    Intent::Navigation(NavigationIntent::Back),
    Intent::go(Page::Play),
];

/// What the other pages and the dialogs offer.
fn choices(tab: &Tab) -> Vec<Intent> {
    let setup = tab.state.game.current().setup;
    let mut all = vec![
        Intent::Study(StudyIntent::Open),
        Intent::Puzzle(PuzzleIntent::OwnMistakes),
        Intent::History(HistoryIntent::ResetScore),
    ];
    all.extend([Intent::ToggleValues, Intent::open(Dialog::Menu)]);
    all.extend([
        Intent::Puzzle(PuzzleIntent::Daily(tab.today)),
        Intent::Puzzle(PuzzleIntent::Ladder(Some(Theme::Fork), None)),
    ]);
    all.extend([
        Intent::Players(PlayersIntent::Add("Cat".into())),
        Intent::Players(PlayersIntent::Switch(0)),
        Intent::Players(PlayersIntent::Remove),
    ]);
    all.extend(Page::VARIANTS.iter().copied().map(Intent::go));
    all.extend(Lesson::VARIANTS.iter().copied().map(LessonIntent::Open).map(Intent::Lesson));
    all.extend(Kind::VARIANTS.iter().map(|&kind| {
        Intent::Game(GameIntent::Choose(Choice {
            setup: Setup { kind, ..setup },
            ..Choice::default()
        }))
    }));
    all.extend(Opponent::all().map(|opponent| {
        Intent::Game(GameIntent::Choose(Choice {
            setup: setup.with_opponent(opponent),
            target: Some(3),
            ..Choice::default()
        }))
    }));
    all.extend(tab.listed().into_iter().flat_map(|it| {
        [
            Intent::History(HistoryIntent::Open(it.clone())),
            Intent::History(HistoryIntent::Delete(it)),
        ]
    }));
    all
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn any_presses_leave_whole_sentences_and_a_session_that_reloads(
        presses in prop::collection::vec((0..5u8, any::<prop::sample::Index>()), 0..60),
    ) {
        let mut tab = Tab::new();
        for (kind, index) in presses {
            let suggestions: Vec<_> = selectors::suggestions(&tab.state).iter().collect();
            tab.intend(match kind {
                0 | 1 => Intent::Move(index.get(&selectors::tiles(&tab.state)).square),
                2 if !suggestions.is_empty() => index.get(&suggestions).meaning().1,
                3 => index.get(&TOOLS).clone(),
                _ => index.get(&choices(&tab)).clone(),
            });
            prop_assert!(tab.suggestions().len() <= 4);
            prop_assert!(!tab.said().contains(['_', '{']), "{}", tab.said());
            prop_assert_ne!(tab.phase(), "thinking");
        }
        let (play, games) = (tab.state.game.current().clone(), tab.history());
        tab.reload();
        prop_assert_eq!((tab.state.game.current(), tab.history()), (&play, games));
    }
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn any_text_is_a_link_that_round_trips_or_is_refused_with_a_cause(
        text in "((board|vs|you|moves|values|puzzle|daily|lesson|lang|game)=\
            (4x4|ultimate|apart|friend|o|on|save|win|ar|today|2026-0[0-3]-[0-3]1|([1-9],){0,6}|.{0,3})&){1,4}",
    ) {
        // `game` alone makes no link.
        let Some(link) = link::parse(&text) else { return Ok(()) };
        match link {
            Ok(opened) if opened.target.is_some() => {
                let written = link::write(&opened);
                prop_assert_eq!(link::write(&link::parse(&written).unwrap().unwrap()), written);
            }
            Ok(opened) => prop_assert!(text.contains("lang"), "{opened:?}"),
            Err(why) => prop_assert!(english(&[why]).starts_with("That link cannot be opened: ")),
        }
    }

    #[test]
    fn any_edit_of_a_copy_restores_to_a_sound_set_of_records_or_is_refused(
        at in any::<prop::sample::Index>(),
        word in "-|gone|0|1|4294967295|4294967296|[a-z0-9, ]{0,4}",
    ) {
        let mut words: Vec<&str> = include_str!("../../tests/fixtures/copy-v3.txt").split(' ').collect();
        *at.get_mut(&mut words) = &word;
        let mut tab = Tab::new();
        tab.restore(&words.join(" "));
        tab.press("Puzzles");
        prop_assert!(read_backup(&tab.backup(BackupScope::Everyone)).unwrap().damaged_lines.is_empty());
        prop_assert_eq!(Tab::over(&tab.shared).history(), tab.history());
    }
}
