//! Two people at one board: their names, their score, their match, and whose games these are.

use super::X_WINS;
use crate::games::{Kind, Mark};
use crate::persistence::Storage;
use crate::records::{BackupScope, Name, Setup, Turns};
use crate::store::game::{Choice, GameIntent};
use crate::store::players::PlayersIntent;
use crate::store::settings::SettingsIntent;
use crate::store::{Intent, Language, selectors};
use crate::tests::{Memory, Tab};

const O_WINS: [usize; 6] = [1, 4, 2, 5, 9, 6];

/// The wins on the two cards.
fn cards(tab: &Tab) -> [usize; 2] {
    tab.state.game.score(&tab.state.common).seats.map(|seat| seat.wins)
}

/// Plays a game that this seat wins.
fn win(tab: &mut Tab, seat: usize) {
    let is_x = (tab.state.game.current().setup.you == Mark::X) == (seat == 0);
    tab.play(if is_x { &X_WINS } else { &O_WINS });
}

fn play_games(tab: &mut Tab, winners: &[usize]) {
    for &seat in winners {
        win(tab, seat);
        tab.press("Play again");
    }
}

fn at_two_nil() -> Tab {
    let mut tab = Tab::new();
    tab.seat(["Cat", "Dgo"], Some(3));
    play_games(&mut tab, &[0, 0]);
    tab
}

/// Opens the chooser, makes a change, and presses Let's play.
fn choose(tab: &mut Tab, change: impl FnOnce(&mut Choice)) {
    let mut choice = tab.state.game.choice(tab.state.records());
    change(&mut choice);
    tab.intend(Intent::Game(GameIntent::Choose(choice)));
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
    assert_eq!((cards(&tab), tab.score()), ([0, 0], [3, 0, 2]));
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
fn a_first_name_between_two_games_keeps_the_match() {
    let mut tab = Tab::new();
    tab.seat(["", ""], Some(3));
    tab.play(&X_WINS);
    tab.seat(["Cat", ""], Some(3));
    assert_eq!(cards(&tab), [1, 0]);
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
    assert_eq!(cards(&tab), [2, 1]);
}

#[test]
fn a_match_outlasts_swapping_or_correcting_the_names() {
    for (names, score) in [
        (["Dgo", "Cat"], [0, 2]),
        (["Cat", "Dog"], [2, 0]),
        (["Dog", "Cats"], [0, 2]),
        (["Cat", "Owl"], [0, 0]),
    ] {
        let mut tab = at_two_nil();
        choose(&mut tab, |choice| choice.names = names.map(Name::new));
        tab.reload();
        assert_eq!(cards(&tab), score, "{names:?}");
    }
}

#[test]
fn the_players_can_overrule_the_guess_of_whether_they_are_the_same_two() {
    for (name, is_kept) in [("Puppy", true), ("Dog", false), ("Dgo", false)] {
        let mut tab = at_two_nil();
        choose(&mut tab, |it| (it.names[1], it.keeps_score) = (Name::new(name), Some(is_kept)));
        tab.press("New game");
        assert_eq!(cards(&tab), [if is_kept { 2 } else { 0 }, 0], "{name}");
    }
}

#[test]
fn a_match_outlasts_being_made_longer_and_a_visit_to_another_board_or_the_computer() {
    let mut tab = at_two_nil();
    choose(&mut tab, |choice| choice.target = Some(5));
    play_games(&mut tab, &[0]);
    assert_eq!(cards(&tab), [3, 0]);
    choose(&mut tab, |choice| choice.setup.kind = Kind::Vanishing);
    assert_eq!(cards(&tab), [0, 0]);
    play_games(&mut tab, &[1]);
    choose(&mut tab, |choice| choice.setup.kind = Kind::Classic);
    assert_eq!(cards(&tab), [3, 0]);

    tab.follow("vs=easy");
    tab.reload();
    tab.press("Play a friend");
    tab.press("Here with me");
    play_games(&mut tab, &[0]);
    win(&mut tab, 0);
    tab.says("Cat wins the match, 5–0!");
}

#[test]
fn a_match_in_two_tabs_counts_the_games_of_both() {
    let mut one = at_two_nil();
    let mut other = Tab::over(&one.shared);
    win(&mut other, 1);
    one.catch_up();
    win(&mut one, 0);
    one.says("Cat wins the match, 3–1!");
    other.catch_up();
    assert_eq!(cards(&other), [3, 1]);
}

#[test]
fn names_that_are_added_at_two_one_keep_the_score_here_and_in_a_backup() {
    for target in [None, Some(3)] {
        let mut tab = Tab::new();
        tab.seat(["", ""], target);
        play_games(&mut tab, &[0, 1, 0]);
        let before = tab.backup(BackupScope::Player);
        choose(&mut tab, |choice| choice.names = ["Cat", "Dog"].map(Name::new));
        tab.restore(&before);
        tab.reload();
        assert_eq!((cards(&tab), tab.history().len()), ([2, 1], 3));
    }
}

#[test]
fn one_name_for_both_seats_is_refused() {
    let mut tab = Tab::new();
    tab.seat(["Cat", " cat"], None);
    tab.says("Both players are called Cat.");
    assert!(tab.state.game.current().setup.opponent.is_computer());
}

#[test]
fn a_game_between_two_of_the_players_is_in_both_their_histories_and_no_other() {
    let mut tab = Tab::new();
    for name in ["Cat", "Dog", "Owl"] {
        tab.add_player(name);
    }
    tab.seat(["cat", "Dog"], Some(3));
    tab.says("Now playing: Cat.");
    play_games(&mut tab, &[1]);
    tab.play(&[5]);

    // Either can go on with it, under a new name too.
    tab.switch_to("Dog");
    tab.rename("Puppy");
    tab.play(&[1, 2, 4, 8]);
    tab.press("Play again");
    tab.says("Cat goes first");
    assert_eq!(
        (cards(&tab), &tab.state.game.current().pair.names[1]),
        ([0, 2], &Name::new("Puppy"))
    );
    tab.reload();
    for (name, games) in [("Cat", 2), ("Puppy", 2), ("Owl", 0)] {
        tab.switch_to(name);
        assert_eq!(tab.history().len(), games, "{name}");
    }
    tab.press("Play a friend");
    tab.press("Here with me");
    tab.says("Player 1 goes first");
}

#[test]
fn a_visitor_whose_name_is_typed_needs_no_player() {
    let mut tab = Tab::new();
    tab.add_player("Cat");
    tab.seat(["Visitor", "Cat"], None);
    win(&mut tab, 0);
    assert_eq!((tab.history().len(), tab.players()), (1, vec!["Cat".into(), "Me".into()]));
}

#[test]
fn a_match_that_was_under_way_in_format_3_goes_on() {
    let stored = || {
        let shared = Memory::default();
        let game =
            |you, time| format!("classic friend {you} on 1,4,2,5,3 5 x-won once {time} 20812");
        for (id, you, wins) in [(1, "x", "0,0"), (2, "o", "1,0"), (3, "x", "1,1")] {
            let value = format!("{} names=Cat,Dog match=3,{wins}", game(you, id));
            shared.set(&format!("noughts2 game {id} 2541651190"), Some(&value));
        }
        let next = "4 classic friend o on - 0 unfinished once 0 20812 names=Cat,Dog match=3,2,1";
        shared.set("noughts2.desk", Some(&format!("later {next} off - play")));
        Tab::over(&shared)
    };
    let mut tab = stored();
    play_games(&mut tab, &[1]);
    tab.reload();
    win(&mut tab, 0);
    tab.says("Cat wins the match, 3–2!");

    let mut tab = stored();
    choose(&mut tab, |choice| choice.names.reverse());
    assert_eq!(cards(&tab), [1, 2]);
    let mut tab = stored();
    tab.resume(2);
    tab.press("Play again");
    assert_eq!(cards(&tab), [2, 1]);
}

#[test]
fn new_names_take_no_games_that_may_be_someone_elses() {
    let mut tab = Tab::new();
    tab.seat(["", ""], None);
    play_games(&mut tab, &[0, 0]);
    tab.today.0 += 7;
    play_games(&mut tab, &[1]);
    tab.seat(["Cat", "Dog"], None);
    assert_eq!(cards(&tab), [0, 1], "last week's games were anyone's");
    tab.seat(["Cat", "Hog"], None);
    assert_eq!(cards(&tab), [0, 0]);

    tab.intend(Intent::Players(PlayersIntent::AddClass("Red, Blue".into())));
    tab.resume(2);
    tab.seat(["Red", "Blue"], None);
    assert_eq!((cards(&tab), tab.history().len()), ([0, 0], 0));
}

#[test]
fn a_reset_is_for_both_players() {
    let mut tab = Tab::new();
    tab.add_player("Cat");
    tab.add_player("Dog");
    tab.seat(["Cat", "Dog"], Some(3));
    play_games(&mut tab, &[0, 0]);
    tab.press("Reset score");
    play_games(&mut tab, &[0]);
    tab.switch_to("Cat");
    assert_eq!(cards(&tab), [1, 0]);
}

#[test]
fn names_that_become_players_have_their_next_game_in_their_histories() {
    let mut tab = Tab::new();
    tab.seat(["Cat", "Dog"], None);
    win(&mut tab, 0);
    tab.intend(Intent::Players(PlayersIntent::AddClass("Cat, Dog".into())));
    tab.press("Play again");
    win(&mut tab, 0);
    for name in ["Me", "Cat", "Dog"] {
        tab.switch_to(name);
        assert_eq!(tab.history().len(), 1, "{name}");
    }
}
