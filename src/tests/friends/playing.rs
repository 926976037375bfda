//! Meeting, and a series of games.

use super::*;
use crate::games::{Kind, Mark};
use crate::store::game::Starter;
use crate::store::history::HistoryIntent;
use crate::store::players::PlayersIntent;
use crate::store::study::StudyIntent;
use crate::store::{Dialog, Page};

#[test]
fn opening_an_invitation_sends_and_stores_nothing_until_join() {
    let mut world = World::new();
    let invitation = world[RED].invite("Red");
    world[BLUE].follow(&invitation);
    world.run(60);
    assert_eq!(world[BLUE].state.navigation.dialog(), Some(Dialog::Join));
    assert_eq!(english(&[world[BLUE].state.friends.invitation_title()]), "Red invites you");
    assert_eq!(
        (world.clients[BLUE].subscriptions, world[BLUE].state.records().friends().count()),
        (0, 0)
    );

    world[GREEN].join(&invitation, "Green");
    world.run(1);
    world[RED].says("Green has joined.");
}

#[test]
fn the_score_goes_on_from_board_to_board_whatever_the_names() {
    let mut world = World::new();
    for round in 0..2 {
        let invitation = world[RED].invite("");
        world.replace(BLUE, Tab::new());
        world[BLUE].join(&invitation, "");
        world.run(1);
        world.play(&X_WINS);
        assert_eq!((world[RED].score(), world[BLUE].score()), ([1, 0, 0], [0, 0, 1]), "{round}");
    }
    world[BLUE].intend(Intent::Players(PlayersIntent::Rename("Blue".into())));
    world[BLUE].choose([Change::Board(Kind::Misere), Change::Starter(Starter::Playing(Mark::X))]);
    world.run(1);
    world[RED].says("Blue wants to play Misère.");
    assert_eq!(world[RED].picture(), "XXX/OO./...");
    world[RED].press("Play again");
    world.run(1);
    world.play(&X_WINS);
    assert_eq!((world[RED].score(), world[BLUE].score()), ([2, 0, 0], [0, 0, 2]));
    assert_eq!(world[BLUE].history(), ["misere 1,4,2,5,3", "classic 1,4,2,5,3"]);
}

#[test]
fn an_offer_can_be_withdrawn_or_declined_and_leaves_no_trace() {
    let (mut world, _) = World::of_friends();
    world.play(&X_WINS);
    for (who, button) in [(BLUE, "Withdraw"), (RED, "No thanks")] {
        world[BLUE].press("Play again");
        world[BLUE].play(&[5]);
        world.run(1);
        assert_eq!(world[RED].friend_list(), ["Blue yours Blue wants to play again."]);
        world[who].press(button);
        world.run(1);
        for tab in [&world[RED], &world[BLUE]] {
            assert_eq!(tab.history(), ["classic 1,4,2,5,3"]);
            assert_eq!((tab.picture().as_str(), tab.waiting()), ("XXX/OO./...", 0));
            assert_eq!(tab.suggestions()[0], "Play again");
        }
    }
}

#[test]
fn offers_that_cross_make_one_game() {
    for kind in [Kind::Classic, Kind::Four] {
        let (mut world, _) = World::of_friends();
        world.play(&X_WINS);
        world[RED].press("Play again");
        world[BLUE].choose([Change::Board(kind), Change::Starter(Starter::TakeTurns)]);
        world.run(5);
        if kind != Kind::Classic {
            world[RED].press("Play again");
            world.run(1);
        }
        world.play(&[5, 1]);
        assert_eq!(world[RED].history()[0], format!("{kind} 5,1"));
        assert_eq!(world[RED].history(), world[BLUE].history());
    }
}

#[test]
fn a_game_with_no_moves_is_called_off_and_one_with_moves_is_resigned() {
    let (mut world, _) = World::of_friends();
    world[BLUE].press("Call off");
    world.run(1);
    world[RED].says("called off");
    world[RED].press("Play again");
    world.run(1);
    assert_eq!((world[RED].score(), world[RED].history().len()), ([0; 3], 0));

    world[BLUE].play(&[5]);
    world[BLUE].press("New game");
    assert_eq!(world[BLUE].state.navigation.dialog(), Some(Dialog::Resign));
    world[BLUE].tell(FriendsIntent::Resign);
    world.run(1);
    world[RED].says("Blue resigned. You win!");
    assert_eq!(world[BLUE].score(), [0, 0, 1]);
}

#[test]
fn the_chooser_does_not_end_a_game_that_is_under_way() {
    let (mut world, _) = World::of_friends();
    world.play(&[5]);
    world[RED].choose([Change::Board(Kind::Four)]);
    world[RED].says("Finish your game with Blue first");
    world[RED].choose([Change::Board(Kind::Four), Change::SameFriend(false)]);
    world[RED].share();
    assert_eq!(world[RED].friend_list().len(), 2);
}

#[test]
fn an_invitation_still_leads_to_its_sender_after_they_change_their_choices() {
    let mut world = World::new();
    let invitation = world[RED].invite("Red");
    world[RED].play(&[5]);
    let they_start = Change::Starter(Starter::Playing(Mark::O));
    world[RED].choose([Change::Board(Kind::Four), they_start, Change::OwnName(Name::new("Pink"))]);
    world[BLUE].join(&invitation, "Blue");
    world.run(1);
    world.play(&[6]);
    world[BLUE].says("Pink’s turn.");
    assert_eq!([world[RED].history(), world[BLUE].history()], [["4x4 6"]; 2]);
}

#[test]
fn a_move_made_before_the_host_connects_is_in_history() {
    let mut world = World::new();
    world[RED].follow("#vs=live&you=o");
    let invitation = world[RED].share();
    world.close(RED);
    world[BLUE].join(&invitation, "Blue");
    world[BLUE].play(&[5]);
    world[BLUE].follow("#vs=easy");
    assert_eq!(world[BLUE].history(), ["classic 5"]);
    world.run(5);
    world.reopen(RED);
    world.run(1);
    assert_eq!(world[RED].picture(), ".../.X./...");
}

#[test]
fn play_again_on_an_earlier_game_leads_to_the_next_one_with_that_friend() {
    let (mut world, _) = World::of_friends();
    world.play(&X_WINS);
    world.rematch();
    world.play(&[7, 4, 8, 5, 9]);
    world[RED].resume(1);
    world.run(1);
    assert_eq!(world[RED].picture(), "XXX/OO./...");
    world[RED].press("Play again");
    world[RED].play(&[5]);
    world.run(1);
    world[BLUE].press("Play again");
    assert_eq!(world[BLUE].picture(), ".../.X./...");
}

#[test]
fn help_waits_until_the_game_is_over() {
    let (mut world, _) = World::of_friends();
    world.play(&[1, 4, 2]);
    for intent in
        [Intent::Hint, Intent::Undo, Intent::Study(StudyIntent::Open), Intent::ToggleValues]
    {
        world[RED].intend(intent);
        world[RED].says("wait until a friend’s game is over");
        assert!(world[RED].picture() == "XX./O../..." && !world[RED].has_values());
    }
    world.play(&[5, 3]);
    world[BLUE].intend(Intent::Undo);
    assert_eq!(world[BLUE].picture(), "XX./OO./...");
    world[BLUE].intend(Intent::go(Page::Play));
    world[BLUE].intend(Intent::History(HistoryIntent::ResetScore));
    world[BLUE].says("your friend’s too");
}

#[test]
fn a_game_goes_on_while_storage_is_full_and_is_stored_once_there_is_room() {
    let mut world = World::new();
    let invitation = world[RED].invite("Red");
    world[BLUE].shared.quota.set(Some(0));
    world[BLUE].join(&invitation, "Blue");
    world.run(1);
    world.play(&[5, 1]);
    assert!(world[BLUE].state.records().is_unsaved());
    world[BLUE].shared.quota.set(None);
    world.play(&[9]);
    world.reopen(BLUE);
    assert_eq!(world[BLUE].friend_list(), ["Red yours Your turn."]);
}
