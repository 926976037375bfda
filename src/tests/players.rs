//! Players on one device, and two people at one board.

use super::Tab;
use crate::games::Mark;
use crate::protocol::Lesson;
use crate::records::{BackupScope, FIRST_PLAYER, Name, Setup, Shape, Turns};
use crate::store::game::{Choice, GameIntent};
use crate::store::players::PlayersIntent;
use crate::store::puzzle::PuzzleIntent;
use crate::store::settings::SettingsIntent;
use crate::store::{Intent, Language, Page, selectors};

const X_WINS: [usize; 5] = [1, 4, 2, 5, 3];

fn add(tab: &mut Tab, name: &str) {
    tab.intend(Intent::Players(PlayersIntent::Add(name.into())));
}

fn names(tab: &Tab) -> Vec<String> {
    let players = tab.state.records().players().into_iter().filter(|it| !it.is_removed());
    players.map(|player| player.name.as_str().to_owned()).collect()
}

/// A game won, a lesson finished, a level climbed and the daily solved.
fn earn(tab: &mut Tab) {
    tab.follow("lesson=block");
    tab.press("My turn");
    for square in [9, 8, 7, 2, 7] {
        tab.play(&[square]);
        tab.press("Next");
    }
    tab.intend(Intent::Puzzle(PuzzleIntent::Ladder(None, None)));
    tab.press("Harder");
    tab.follow("daily=today");
    while tab.task() == "open" {
        tab.play_hint();
    }
    tab.follow("vs=friend");
    tab.play(&X_WINS);
}

fn earned(tab: &mut Tab) -> [usize; 5] {
    tab.follow("vs=friend");
    let records = tab.state.records();
    let (stars, step) = (records.stars(Lesson::Block) as usize, records.rating().step().into());
    [tab.history().len(), tab.score()[0] as usize, stars, step, records.daily_streak(tab.today)]
}

const ALL: [usize; 5] = [1, 1, 3, 1, 1];

#[test]
fn each_player_has_their_own_of_everything() {
    let mut tab = Tab::new();
    earn(&mut tab);
    add(&mut tab, "Cat");
    tab.reload();
    assert_eq!(earned(&mut tab), [0; 5]);
    earn(&mut tab);
    tab.intend(Intent::Players(PlayersIntent::Switch(FIRST_PLAYER)));
    assert_eq!(earned(&mut tab), ALL);
    add(&mut tab, " cAT ");
    tab.says("cAT plays here already.");
    assert_eq!((earned(&mut tab), names(&tab)), (ALL, vec!["".into(), "Cat".into()]));
}

#[test]
fn switching_keeps_the_page_and_finds_the_game_that_was_left() {
    let mut tab = Tab::at("board=4x4&vs=friend");
    tab.play(&[6]);
    tab.press("Learn");
    add(&mut tab, "Cat");
    assert_eq!((tab.state.navigation.page(), tab.picture().as_str()), (Page::Learn, ".../.../..."));
    assert!(!selectors::can_undo(&tab.state));
    tab.reload();
    tab.intend(Intent::Players(PlayersIntent::Switch(FIRST_PLAYER)));
    assert_eq!(tab.picture(), "..../.X../..../....");
}

#[test]
fn another_tab_plays_on_as_its_own_player_even_if_they_are_removed() {
    let mut busy = Tab::at("vs=friend");
    busy.play(&X_WINS[..4]);
    let mut other = Tab::over(&busy.shared);
    add(&mut other, "Cat");
    other.intend(Intent::Players(PlayersIntent::Switch(FIRST_PLAYER)));
    other.intend(Intent::Players(PlayersIntent::Remove));
    busy.catch_up();
    busy.reload();
    busy.play(&[3]);
    other.catch_up();
    assert_eq!((busy.score(), other.history().len()), ([1, 0, 0], 0));
}

#[test]
fn forty_players_have_forty_pictures_and_a_visit_reads_the_games_of_one() {
    let mut tab = Tab::new();
    for number in 1..40 {
        add(&mut tab, &format!("Child {number}"));
        tab.play(&[5]);
    }
    let records = Tab::over(&tab.shared).state.records().clone();
    let mut avatars: Vec<_> = records.players().iter().map(|player| player.avatar).collect();
    avatars.sort();
    avatars.dedup();
    assert_eq!((avatars.len(), records.all().filter(|it| it.0.contains("game")).count()), (40, 1));
}

#[test]
fn renaming_and_removing_keep_everything() {
    let mut tab = Tab::new();
    tab.intend(Intent::Players(PlayersIntent::Remove));
    tab.says("only player");
    add(&mut tab, "Cat");
    earn(&mut tab);
    let cat = tab.state.records().owner();
    tab.intend(Intent::Players(PlayersIntent::Rename("<b>Kitten".into())));
    tab.intend(Intent::Players(PlayersIntent::ChangePicture(Shape::Fish)));
    tab.intend(Intent::Players(PlayersIntent::Remove));
    tab.reload();
    assert_eq!((earned(&mut tab), names(&tab).len()), ([0; 5], 1));
    tab.intend(Intent::Players(PlayersIntent::Unremove(cat)));
    tab.intend(Intent::Players(PlayersIntent::Rename("<B>kitten".into())));
    tab.says("Another player is called");
    add(&mut tab, "\u{202E} ");
    tab.says("Type a name first.");
    tab.intend(Intent::Players(PlayersIntent::Switch(cat)));
    assert_eq!(earned(&mut tab), ALL);
}

#[test]
fn a_copy_holds_one_player_or_all_and_never_makes_a_second_of_anyone() {
    let mut tab = Tab::new();
    tab.intend(Intent::Players(PlayersIntent::Rename("Cat".into())));
    earn(&mut tab);
    let cat = tab.backup(BackupScope::Player);
    tab.intend(Intent::Players(PlayersIntent::Rename("Kitten".into())));
    add(&mut tab, "Dog");
    let (dog, everyone) = (tab.backup(BackupScope::Player), tab.backup(BackupScope::Everyone));
    assert!(!dog.contains("game") && !dog.contains("Kitten"));

    let mut other = Tab::new();
    other.restore(&cat);
    assert_eq!(earned(&mut other), ALL, "a new device turns to the player who arrives");
    for copy in [&everyone, &cat, &dog, &everyone] {
        other.restore(copy);
    }
    assert_eq!(names(&other), ["", "Dog", "Kitten"]);
    tab.restore(&other.backup(BackupScope::Everyone));
    tab.says("here already");
}

#[test]
fn a_score_belongs_to_its_pair_whichever_way_round_they_sit() {
    let mut tab = Tab::new();
    tab.seat(["Cat", "Dog"], None);
    tab.play(&X_WINS);
    tab.says("Cat wins!");
    for (names, score) in
        [(["Owl", "Fox"], [0; 3]), (["dog", "CAT"], [0, 0, 1]), (["Cat", "Dog"], [1, 0, 0])]
    {
        tab.seat(names, None);
        tab.reload();
        assert_eq!(tab.score(), score, "{names:?}");
    }
}

#[test]
fn a_name_given_in_the_middle_of_a_game_keeps_it_and_another_name_starts_another() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&[1]);
    tab.seat(["Cat", "Dog"], None);
    tab.says("Dog’s turn");
    tab.seat(["Cat", "Owl"], None);
    assert_eq!((tab.picture().as_str(), tab.history().len()), (".../.../...", 1));
}

#[test]
fn a_match_counts_first_endings_through_reloads_and_has_an_ending_of_its_own() {
    let mut tab = Tab::new();
    tab.seat(["Cat", "Dog"], Some(3));
    // They take turns to start, and whoever starts wins.
    for game in 1..5 {
        tab.play(&X_WINS);
        tab.says(if game % 2 == 1 { "Cat wins!" } else { "Dog wins!" });
        tab.press("Undo");
        tab.play(&[9, 6]);
        tab.reload();
        tab.press("Play again");
    }
    tab.play(&X_WINS);
    tab.says("Cat wins the match, 3–2!");
    tab.press("New match");
    assert_eq!(
        (tab.state.game.score(&tab.state.common).seats.map(|seat| seat.wins), tab.score()),
        ([0, 0], [3, 0, 2])
    );
}

#[test]
fn a_choice_of_who_starts_holds() {
    for (you, name) in [(Mark::X, "Cat"), (Mark::O, "Dog")] {
        let mut tab = Tab::new();
        tab.seat(["Cat", "Dog"], None);
        let setup = Setup { you, turns: Turns::Never, ..tab.state.game.current().setup };
        tab.intend(Intent::Game(GameIntent::Choose(Choice {
            setup,
            ..tab.state.game.choice(tab.state.records())
        })));
        tab.play(&X_WINS);
        tab.press("Play again");
        tab.says(&format!("{name} goes first"));
    }
}

#[test]
fn a_change_of_language_does_not_change_who_is_playing() {
    let mut tab = Tab::new();
    tab.seat(["Cat", "Dog"], None);
    tab.play(&X_WINS);
    tab.seat(["Owl", "Fox"], None);
    tab.resume(0);
    tab.press("Play again");
    tab.intend(Intent::Settings(SettingsIntent::ChooseLanguage(Language::ENGLISH)));
    tab.says("Dog goes first");
    assert_eq!(tab.state.game.choice(tab.state.records()).names, ["Cat", "Dog"].map(Name::new));
}

#[test]
fn a_picture_with_no_name_comes_back_from_a_copy() {
    let (mut tab, mut other) = (Tab::new(), Tab::new());
    tab.intend(Intent::Players(PlayersIntent::ChangePicture(Shape::Fish)));
    other.restore(&tab.backup(BackupScope::Player));
    assert_eq!(other.state.records().current_player().avatar.shape, Shape::Fish);
}

#[test]
fn a_player_who_is_brought_back_can_be_told_from_a_namesake() {
    let mut tab = Tab::new();
    add(&mut tab, "Cat");
    let first = tab.state.records().current_player();
    tab.intend(Intent::Players(PlayersIntent::Remove));
    add(&mut tab, "Cat");
    assert_ne!(tab.state.records().current_player().avatar, first.avatar);
}

#[test]
fn a_teacher_who_gathers_a_class_does_not_become_a_pupil() {
    let mut tablet = Tab::new();
    add(&mut tablet, "Cat");
    add(&mut tablet, "Dog");
    for (scope, page) in
        [(BackupScope::Player, Page::Class), (BackupScope::Everyone, Page::History)]
    {
        let mut teacher = Tab::new();
        teacher.intend(Intent::go(page));
        teacher.restore(&tablet.backup(scope));
        assert!(teacher.state.records().owner() == FIRST_PLAYER && names(&teacher).len() > 1);
    }
}

#[test]
fn a_first_name_between_two_games_keeps_the_match() {
    let mut tab = Tab::new();
    tab.seat(["", ""], Some(3));
    tab.play(&X_WINS);
    tab.seat(["Cat", ""], Some(3));
    assert_eq!(tab.state.game.score(&tab.state.common).seats.map(|seat| seat.wins), [1, 0]);
}

#[test]
fn a_match_goes_on_from_its_latest_game_when_an_earlier_one_is_opened() {
    let mut tab = Tab::new();
    tab.seat(["Cat", "Dog"], Some(3));
    for _ in 0..3 {
        tab.play(&X_WINS);
        tab.press("Play again");
    }
    assert_eq!(selectors::suggestions(&tab.state).main, None);
    tab.resume(2);
    tab.press("Play again");
    assert_eq!(tab.state.game.score(&tab.state.common).seats.map(|seat| seat.wins), [2, 1]);
}

#[test]
fn restore_says_whose_the_records_are_if_they_are_not_the_current_players() {
    let mut tab = Tab::at("vs=friend");
    tab.play(&X_WINS);
    let copy = tab.backup(BackupScope::Player);
    add(&mut tab, "Cat");
    tab.restore(&copy);
    tab.says("under another player: Me.");
}
