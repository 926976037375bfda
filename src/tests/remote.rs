//! Two players on two devices, whose moves travel in links.

use super::Tab;
use crate::store::Intent;
use crate::store::history::HistoryIntent;

/// X's device and O's, and each link that was sent, after these moves.
fn exchange(moves: &[usize]) -> ([Tab; 2], Vec<String>) {
    exchange_on("classic", moves)
}

fn exchange_on(board: &str, moves: &[usize]) -> ([Tab; 2], Vec<String>) {
    let mut tabs = [Tab::at(&format!("board={board}&vs=apart")), Tab::new()];
    let mut links = Vec::new();
    for (turn, &square) in moves.iter().enumerate() {
        tabs[turn % 2].play(&[square]);
        assert_eq!(tabs[turn % 2].suggestions()[0], "Send your move");
        links.push(tabs[turn % 2].link());
        tabs[1 - turn % 2].follow(&links[turn]);
    }
    (tabs, links)
}

#[test]
fn each_device_keeps_one_game_and_counts_it_once() {
    let ([x, mut o], links) = exchange(&[1, 4, 2, 5, 3]);
    o.follow(&links[4]);
    o.reload();
    assert_eq!((x.score(), o.score()), ([1, 0, 0], [0, 0, 1]));
    assert_eq!([x.history(), o.history()], [["classic 1,4,2,5,3"]; 2]);
}

#[test]
fn the_receiver_is_told_their_side_and_plays_only_that() {
    let ([_, mut o], _) = exchange(&[5]);
    o.says("You are O. Send the link back");
    o.play(&[1, 2]);
    o.says("friend’s turn");
    assert_eq!(o.picture(), "O../.X./...");
}

#[test]
fn an_old_link_or_ones_own_is_explained_and_changes_nothing() {
    let ([mut x, _], links) = exchange(&[1, 4, 2, 5]);
    for (link, words) in [(1, "old one"), (2, "old one"), (3, "no new move")] {
        x.follow(&links[link]);
        x.says(words);
        x.says("Your turn");
        assert_eq!(x.history(), ["classic 1,4,2,5"]);
    }
}

#[test]
fn a_diverging_link_is_explained_and_both_games_are_kept() {
    let ([mut x, _], links) = exchange(&[1, 4, 2, 5]);
    x.follow(&links[3].replace("2,5", "2,3"));
    x.says("differ");
    assert_eq!(x.history(), ["classic 1,4,2,3", "classic 1,4,2,5"]);
}

#[test]
fn a_game_that_is_ended_in_two_ways_counts_once() {
    let ([mut x, _], links) = exchange(&[1, 4, 2, 5, 3]);
    x.follow(&links[3].replace("2,5", "2,5,9,6"));
    assert_eq!((x.score(), x.history().len()), ([1, 0, 0], 2));
}

#[test]
fn opening_the_friends_invitation_by_mistake_does_not_swap_sides_for_good() {
    let (mut sender, mut friend) = (Tab::at("vs=apart&you=o"), Tab::new());
    let invitation = sender.link();
    sender.press("New game");
    sender.follow(&invitation);
    friend.follow(&invitation);
    friend.play(&[5]);
    sender.follow(&friend.link());
    sender.says("You are O. Send the link back");
    sender.play(&[1]);
    assert_eq!(sender.picture(), "O../.X./...");
}

#[test]
fn only_a_move_of_ones_own_can_be_taken_back_and_the_friend_must_be_told() {
    let ([mut x, mut o], _) = exchange(&[1, 4]);
    x.press("Undo");
    x.says("no move to undo");
    o.press("Undo");
    o.says("tell your friend");
    assert_eq!([x.picture(), o.picture()], ["X../O../...", "X../.../..."]);
}

#[test]
fn the_last_link_asks_for_no_move_and_the_rematch_swaps_sides() {
    let ([_, mut o], _) = exchange(&[1, 4, 2, 5, 3]);
    assert!(o.said().starts_with("You are O. Friend played 3, top right."), "{}", o.said());
    o.press("Play again");
    o.play(&[5]);
    assert_eq!(o.picture(), ".../.X./...");
}

#[test]
fn one_tap_finishes_a_draw_only_for_the_side_that_will_then_be_asked_to_send_it() {
    let ([mut x, mut o], _) = exchange_on("4x4", &[1, 2, 7, 5, 10, 12, 16, 15, 6, 4, 13, 11]);
    x.says("Nobody can make a line");
    assert_eq!(x.suggestions()[0], "New game");
    x.play(&[3]);
    o.follow(&x.link());
    o.press("Finish the draw");
    x.follow(&o.link());
    assert_eq!([&o, &x].map(|tab| tab.suggestions().remove(0)), ["Send your move", "Play again"]);
    assert_eq!([x.score(), o.score()], [[0, 1, 0]; 2]);
}

#[test]
fn ones_own_last_link_to_a_win_that_was_deleted_is_still_a_win() {
    for is_cleared in [false, true] {
        let ([mut x, _], links) = exchange(&[1, 4, 2, 5, 3]);
        x.press("History");
        x.press("Delete");
        if is_cleared {
            x.intend(Intent::History(HistoryIntent::MakeRoom));
        }
        x.follow(&links[4]);
        x.says("You win!");
        assert_eq!((x.score(), x.history().len()), ([1, 0, 0], 1));
    }
}

#[test]
fn values_do_not_travel_with_a_move() {
    let mut tab = Tab::at("vs=apart&values=on");
    tab.play(&[5]);
    assert!(!Tab::at(&tab.link()).has_values());
}

#[test]
fn two_presses_of_play_again_make_one_game() {
    let ([mut x, mut o], _) = exchange(&[1, 4, 2, 5, 3]);
    x.press("Play again");
    o.press("Play again");
    o.follow(&x.link());
    o.play(&[5]);
    x.follow(&o.link());
    x.play(&[1]);
    o.follow(&x.link());
    assert_eq!([x.history(), o.history()], [["classic 5,1", "classic 1,4,2,5,3"]; 2]);
    x.resume(1);
    x.press("Play again");
    assert_eq!(x.picture(), "O../.X./...");
}
