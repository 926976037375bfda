//! What Copy writes, and the study that Paste opens.

use rand::RngExt;

use super::*;
use crate::formats::link;
use crate::games::{Arrangement, pick};
use crate::store::sharing::{Format, ShareIntent, Shared};
use crate::store::study::{Study, StudyIntent};
use crate::store::{Activity, Dialog, Event, Intent, MoveList, selectors};
use crate::tests::Tab;

#[test]
fn a_game_or_a_position_that_is_copied_or_linked_reads_back_the_same() {
    for game in games() {
        let position = Arrangement::of(&game).game().unwrap();
        let next = position.position().legal_moves().first().map(|&square| position.after(square));
        for game in [game, position].into_iter().chain(next) {
            assert_eq!(only(&paste::write(std::slice::from_ref(&game))), game);
            let fragment =
                link::write(&Target::Study { game: game.clone(), shows_values: false }.into());
            assert!(!fragment.ends_with('.'));
            assert_eq!(only(&format!("Look (https://example.org/{fragment}).")), game);
        }
    }
}

#[test]
fn a_study_that_is_copied_reads_back_with_all_its_variations() {
    let (random, mut most_lines) = (&mut seeded(33), 0);
    for game in games() {
        let set_up = if random.random_bool(0.5) { random.random_range(0..=game.len()) } else { 0 };
        let start = Arrangement::of(&game.truncated(set_up)).game().unwrap();
        let mut study = Study::new(0, MoveList::whole(start), false);
        for _ in 0..random.random_range(1..16) {
            let line = &study.lines()[random.random_range(0..study.lines().len())];
            let mut line = line.truncated(random.random_range(line.set_up()..=line.len()));
            for _ in 0..random.random_range(1..7) {
                line = pick(&line.position().legal_moves(), random)
                    .map_or(line.clone(), |it| line.after(it));
            }
            study.follow(line);
        }
        let text = paste::write(study.lines());
        let back = lines(&text);
        assert_eq!((&back[0], back.len()), (study.main_line(), study.lines().len()), "{text}");
        assert!(study.lines().iter().all(|line| back.contains(line)), "{text}");
        assert_eq!(paste::write(&back), text);
        most_lines = most_lines.max(back.len());
    }
    assert!(most_lines > 8, "{most_lines}");
}

#[test]
fn a_full_study_of_long_lines_reads_back() {
    let random = &mut seeded(34);
    let mut study = Study::new(0, MoveList::whole(Game::new(Kind::Ultimate)), false);
    while study.follow(random_game_of(Kind::Ultimate, random)) {}
    assert_eq!(lines(&paste::write(study.lines())).len(), Study::MOST_LINES);
}

fn paste(tab: &mut Tab, text: &str) {
    let target = read(text).likely.remove(0).target;
    tab.hear(Event::Link { link: Ok(target.into()), is_pasted: false });
}

fn copied(tab: &mut Tab) -> String {
    tab.intend(Intent::open(Dialog::Share));
    tab.intend(Intent::Share(ShareIntent::Choose(Format::Moves)));
    let Ok(Shared::Text(lines)) = selectors::shared(&tab.state) else { panic!("no text") };
    paste::write(&lines)
}

#[test]
fn a_variation_goes_into_a_study_and_comes_out_again() {
    let (mut tab, text) = (Tab::new(), "classic\n1. 5 1 (1... 2) 2. 9");
    paste(&mut tab, text);
    assert_eq!(tab.picture(), "O../.X./..X");
    tab.reload();
    tab.intend(Intent::Study(StudyIntent::GoTo { line: 1, count: 2 }));
    assert_eq!((tab.picture().as_str(), copied(&mut tab).as_str()), (".O./.X./...", text));
}

#[test]
fn a_game_that_is_pasted_again_keeps_the_variations_that_it_had() {
    let mut tab = Tab::new();
    paste(&mut tab, "classic 5 1 (2) 9");
    paste(&mut tab, "classic 5 1 9 (3)");
    assert_eq!(copied(&mut tab), "classic\n1. 5 1 (1... 2) 2. 9 (2. 3)");
}

#[test]
fn a_position_from_a_pasted_game_is_shared_as_a_study_with_no_answers() {
    let mut tab = Tab::new();
    paste(&mut tab, "classic 5 1");
    assert_eq!(tab.link(), "#position=empty&board=classic&moves=5,1");
    let mut friend = Tab::at("vs=friend");
    friend.press("Values");
    friend.play(&[9]);
    friend.follow(&tab.link());
    assert!(friend.state.activity() == Activity::Study && !friend.has_values());
    assert_eq!(friend.picture(), "O../.X./...");
    friend.press("Play");
    assert_eq!((friend.picture().as_str(), friend.history().len()), (".../.../..X", 1));
}
