//! Games whose moves travel in links alone, on a site with no relay.

use super::*;
use crate::formats::friend::write_message;
use crate::games::{Game, Kind};
use crate::store::Dialog;

/// X's device and O's, and each link that was sent, after these moves.
fn exchange(board: &str, moves: &[usize]) -> ([Tab; 2], Vec<String>) {
    let mut tabs = [Tab::at(&format!("board={board}&vs=apart")), Tab::new()];
    let mut links = Vec::new();
    for (turn, &square) in moves.iter().enumerate() {
        tabs[turn % 2].play(&[square]);
        tabs[turn % 2].press("Send by link");
        links.push(tabs[turn % 2].link());
        match turn {
            0 => tabs[1].join(&links[0], "Blue"),
            _ => tabs[1 - turn % 2].follow(&links[turn]),
        }
    }
    (tabs, links)
}

#[test]
fn each_device_keeps_one_game_and_counts_it_once() {
    let ([x, mut o], links) = exchange("classic", &X_WINS);
    o.follow(&links[4]);
    o.reload();
    assert_eq!((x.score(), o.score()), ([1, 0, 0], [0, 0, 1]));
    assert_eq!([x.history(), o.history()], [["classic 1,4,2,5,3"]; 2]);
    assert_eq!(x.state.friends.connection().subscription(), None);
}

#[test]
fn play_again_leads_after_a_game_and_its_link_can_carry_the_first_move() {
    let ([mut x, mut o], _) = exchange("classic", &X_WINS);
    x.reload();
    assert_eq!(x.suggestions(), ["Play again", "Send by link", "Review"]);
    assert_eq!(o.suggestions(), ["Play again", "Other game", "Review"]);
    o.press("Play again");
    o.play(&[5]);
    x.follow(&o.share());
    x.press("Play again");
    x.play(&[1]);
    o.follow(&x.share());
    assert_eq!([x.history(), o.history()], [["classic 5,1", "classic 1,4,2,5,3"]; 2]);
}

#[test]
fn an_old_link_or_ones_own_is_explained_and_changes_nothing() {
    let ([mut x, _], links) = exchange("classic", &[1, 4, 2, 5]);
    for link in &links[1..] {
        x.follow(link);
        x.says("This link has no new move.");
        x.says("Your turn");
        assert_eq!(x.history(), ["classic 1,4,2,5"]);
    }
}

#[test]
fn a_link_survives_a_chat_app_and_one_that_is_cut_or_changed_says_so() {
    let mut red = Tab::new();
    let link = red.invite("É&moves=5#<b>?%");
    for text in
        [format!("{}).", link.replace('&', "&amp;")), format!("{}?utm=1", link.replace('.', "%2E"))]
    {
        let title = Tab::at(&text).state.friends.invitation_title();
        assert_eq!(english(&[title]), "É&moves=5#<b>?% invites you");
    }
    let other_topic = format!("{}{}", &link[..link.len() - 32], "0".repeat(32));
    for text in
        [&link[..100], &link[..link.len() - 1], &link.replace("classic", "misere"), &other_topic]
    {
        let tab = Tab::at(text);
        tab.says("it is cut short or damaged");
        assert_eq!(tab.state.navigation.dialog(), None);
    }
}

#[test]
fn the_longest_link_is_well_within_what_a_link_and_the_relay_can_hold() {
    let (mut world, _) = World::of_friends();
    let mut friend = world[RED].friend().clone();
    let mut game = Game::new(Kind::Ultimate);
    while let Some(&square) = game.position().legal_moves().last() {
        game = game.after(square);
    }
    let unplayed = 2 * (225 - game.len()) * 4 / 3;
    friend.act(|series, role| {
        series.round.game = game.clone();
        series.offer(role, game.turn(), game);
    });
    friend.own.people.iter_mut().for_each(|it| it.name = Name::new(&"😀".repeat(16)));
    let text = write_message(&friend.message(false).unwrap());
    assert!(text.len() + unplayed < 1_200, "{}", text.len());
    world[GREEN].follow(&text);
    assert_eq!(world[GREEN].state.navigation.dialog(), Some(Dialog::Join));
}

#[test]
fn a_move_can_be_taken_back_and_if_the_friend_had_it_either_can_mend_the_difference() {
    let ([mut x, mut o], _) = exchange("classic", &[1, 4]);
    x.press("Undo");
    assert_eq!(x.picture(), "X../O../...");
    o.press("Undo");
    o.says("tell your friend");
    o.play(&[5]);
    assert_eq!(o.history(), ["classic 1,5"]);
    x.follow(&o.share());
    x.says("Your board and Blue’s differ.");
    x.tell(FriendsIntent::TakeTheirs);
    assert_eq!((x.history(), x.remedies().len()), (o.history(), 0));
}

#[test]
fn one_tap_finishes_a_draw_for_the_side_that_has_the_last_move() {
    let ([mut x, mut o], _) = exchange("4x4", &[1, 2, 7, 5, 10, 12, 16, 15, 6, 4, 13, 11]);
    assert!(!x.offers("Finish the draw"));
    x.play(&[3]);
    o.follow(&x.share());
    o.press("Finish the draw");
    x.follow(&o.share());
    assert_eq!([x.score(), o.score()], [[0, 1, 0]; 2]);
}

#[test]
fn an_invitation_that_was_never_used_is_forgotten() {
    let mut tab = Tab::at("vs=apart");
    assert_eq!(tab.suggestions()[0], "Invite your friend");
    tab.follow("#vs=easy");
    assert!(!tab.shared.copy().keys().any(|key| key.contains("friend")));
}

#[test]
fn plain_links_play_a_game_until_the_friend_signs_one() {
    let mut tab = Tab::at("vs=apart&game=7&you=o&moves=1");
    tab.play(&[4]);
    tab.follow("#vs=apart&game=7&you=o&moves=1,4,2");
    tab.play(&[5]);
    tab.follow("#vs=apart&game=7&you=o&moves=1,4,2,5&resigned=x");
    assert_eq!((tab.score(), tab.history()), ([1, 0, 0], vec!["classic 1,4,2,5".into()]));

    let ([mut x, _], _) = exchange("classic", &[1, 4, 2]);
    x.follow(&format!("#vs=apart&game={}&moves=1,4,2,9", x.state.game.current().id));
    assert_eq!(x.picture(), "XX./O../...");
}

#[test]
fn on_a_shared_device_a_move_goes_to_the_player_whose_game_it_is() {
    let ([mut x, mut o], _) = exchange("classic", &[1, 4]);
    o.add_player("Pink");
    x.play(&[2]);
    o.follow(&x.share());
    assert_eq!(o.state.records().current_player().name.as_str(), "Blue");
    assert_eq!(o.picture(), "XX./O../...");
}

#[test]
fn both_are_told_when_a_change_of_board_calls_off_first_moves() {
    let (mut red, mut blue) = (Tab::new(), Tab::new());
    red.invite("Red");
    red.play(&[1]);
    blue.join(&red.share(), "Blue");
    blue.play(&[4]);
    red.choose([Change::Board(crate::games::Kind::Misere)]);
    red.follow(&blue.share());
    red.says("The board was changed");
    blue.follow(&red.share());
    blue.says("The board was changed");
}

#[test]
fn back_has_a_pasted_move_to_close_and_an_offer_can_be_sent_before_its_first_move() {
    let (mut red, mut blue) = (Tab::new(), Tab::new());
    blue.join(&red.invite("Red"), "Blue");
    red.follow(&blue.share());
    red.play(&[1]);
    let depth = blue.state.navigation.depth();
    blue.follow(&red.share());
    assert_eq!(blue.state.navigation.depth(), depth + 1);

    blue.tell(FriendsIntent::Resign);
    blue.press("Play again");
    assert!(blue.offers("Send by link"), "{:?}", blue.suggestions());
}
