//! Names and stars in a link: from a tablet to the teacher, and back.

use super::{Tab, english};
use crate::formats::link;
use crate::protocol::Lesson;
use crate::records::{Avatar, Member, Name, Pupil, Pupils, Sender, Shape};
use crate::store::players::{PlayersIntent, Question};
use crate::store::sharing::Target;
use crate::store::{Dialog, Intent, Page};

fn with_class(list: &str) -> Tab {
    let mut tab = Tab::new();
    tab.intend(Intent::Players(PlayersIntent::AddClass(list.into())));
    tab
}

fn learn(tab: &mut Tab, name: &str) {
    tab.follow("lesson=block");
    if tab.state.navigation.dialog().is_some() {
        tab.switch_to(name);
    }
    tab.do_block_lesson();
}

fn add(tab: &mut Tab, link: &str) {
    tab.follow(link);
    tab.intend(Intent::Players(PlayersIntent::AddStars));
}

/// What the open link would add, as each name with its new stars.
fn preview(tab: &Tab) -> Vec<String> {
    let news = tab.state.players.offered(tab.state.records()).into_iter();
    news.map(|news| format!("{} {}", news.pupil.name.as_str(), news.new_stars)).collect()
}

#[test]
fn a_link_shows_what_it_would_add_adds_it_at_one_tap_and_twice_changes_nothing() {
    let mut tablet = with_class("Red, Blue");
    learn(&mut tablet, "Red");
    tablet.follow("vs=friend&moves=5");
    let (link, mut teacher) = (tablet.stars_link(), Tab::new());
    teacher.follow(&link);
    assert_eq!(preview(&teacher), ["Red 3", "Blue 0"]);
    assert_eq!(teacher.players(), ["Me"]);

    teacher.intend(Intent::Players(PlayersIntent::AddStars));
    teacher.says("Players added: 2. Stars added: 3.");
    assert_eq!((teacher.state.navigation.page(), teacher.class()), (Page::Class, tablet.class()));
    assert_eq!(teacher.player("Red").avatar, tablet.player("Red").avatar);
    assert_eq!(teacher.state.records().of(teacher.player("Red").id).history_len(), 0);

    let once = teacher.shared.copy();
    add(&mut teacher, &link);
    assert_eq!((preview(&teacher).len(), teacher.shared.copy()), (0, once));
}

#[test]
fn one_list_pasted_on_every_device_gives_one_row_for_each_child() {
    let list = "Red, Blue, Green";
    let (mut teacher, mut one, mut other) = (with_class(list), with_class(list), with_class(list));
    learn(&mut one, "Red");
    learn(&mut other, "Blue");
    for tablet in [&one, &other, &one] {
        add(&mut teacher, &tablet.stars_link());
        assert_eq!(teacher.state.navigation.dialog(), None);
    }
    assert_eq!(teacher.class(), ["Blue 3", "Green 0", "Red 3"]);
}

#[test]
fn stars_go_to_a_namesake_who_has_some_only_when_the_teacher_says_so() {
    for (is_same, rows) in [(true, &["Red 3"][..]), (false, &["Red (2) 3", "Red 3"])] {
        let mut teacher = Tab::new();
        for _ in 0..2 {
            let mut home = Tab::new();
            home.rename("Red");
            learn(&mut home, "Red");
            add(&mut teacher, &home.stars_link());
        }
        teacher.say_same(is_same);
        assert_eq!(teacher.class(), rows);
        let class = teacher.state.records().class();
        assert!(is_same || class[0].avatar != class[1].avatar);
    }
}

#[test]
fn a_tablet_that_has_forgotten_everything_gets_its_pupils_back_and_they_stay_the_same_people() {
    let (mut teacher, mut tablet) = (with_class("Red, Blue"), with_class("Red, Blue"));
    learn(&mut tablet, "Red");
    add(&mut teacher, &tablet.stars_link());

    // One that has forgotten nothing is left as it is.
    add(&mut tablet, &teacher.link_from(Sender::Teacher));
    let mut wiped = Tab::new();
    add(&mut wiped, &teacher.link_from(Sender::Teacher));
    assert_eq!([tablet.class(), wiped.class()], [["Blue 0", "Red 3"]; 2]);

    learn(&mut wiped, "Blue");
    add(&mut teacher, &wiped.stars_link());
    assert_eq!((teacher.class(), teacher.state.navigation.dialog()), (wiped.class(), None));
}

#[test]
fn a_child_who_hands_in_with_no_name_and_then_with_one_has_one_row() {
    let (mut teacher, mut home) = (with_class("Red"), Tab::new());
    learn(&mut home, "Me");
    add(&mut teacher, &home.stars_link());
    assert_eq!(teacher.class(), ["No name 3", "Red 0"]);
    home.rename("Red");
    add(&mut teacher, &home.stars_link());
    assert_eq!(teacher.class(), ["Red 3"]);
}

#[test]
fn a_link_that_is_cut_changed_or_too_long_gets_the_reason_and_adds_nothing() {
    let link = with_class("Red, Blue").stars_link();
    let reason = |text: &str| english(&[link::parse(text).unwrap().unwrap_err()]);
    for end in "#stars=".len()..link.len() {
        assert!(reason(&link[..end]).contains("cut short"), "{end}");
        let other = if link[end..].starts_with('0') { "v" } else { "0" };
        assert!(reason(&[&link[..end], other, &link[end + 1..]].concat()).contains("damaged"));
    }
    assert!(reason(&format!("{link}{}", "0".repeat(2_000))).contains("too long"));

    let mut tab = Tab::at(&link[..30]);
    assert_eq!((tab.state.navigation.dialog(), tab.class().len()), (None, 0));
    for text in [link.to_uppercase(), format!("{link})."), format!("{link}?from_app=1")] {
        tab.follow(&text);
        assert_eq!(
            (tab.state.navigation.dialog(), preview(&tab).len()),
            (Some(Dialog::AddStars), 2)
        );
    }
}

#[test]
fn thirty_pupils_with_russian_names_and_every_star_fit_in_one_link() {
    let all = <Lesson as strum::VariantArray>::VARIANTS.iter().map(|&it| (it, 3));
    let pupil = |number: u32| Pupil {
        name: Name::new("Ученица 10"),
        avatar: Avatar::default(),
        members: vec![
            Member { identity: u32::MAX - number, stars: Vec::new() },
            Member { identity: u32::MAX / 2 - number, stars: all.clone().collect() },
        ],
    };
    let pupils = Pupils { sender: Sender::Teacher, pupils: (0..30).map(pupil).collect() };
    let sent = crate::store::sharing::Link { language: None, target: Some(Target::Pupils(pupils)) };
    assert_eq!(link::parse(&link::write(&sent)), Some(Ok(sent)));
}

/// Every later release must open this link, so no lesson or picture may change its place.
#[test]
fn the_format_is_fixed() {
    let stars = vec![(Lesson::Win, 1), (Lesson::Exam, 3), (Lesson::UltimateOpening, 2)];
    let pupil = Pupil {
        name: Name::new("Réd"),
        avatar: Avatar { frame: 2, shape: Shape::Umbrella },
        members: vec![Member { identity: 300, stars }],
    };
    let pupils = Pupils { sender: Sender::Teacher, pupils: vec![pupil] };
    assert_eq!(crate::formats::pupils::write(&pupils), "040g212ioekm8bg1lg18364022hf18m9");
}

#[test]
fn of_two_namesakes_on_the_list_neither_gets_stars_by_a_guess() {
    let (mut teacher, mut home) = (with_class("Red, Red"), Tab::new());
    home.rename("red");
    learn(&mut home, "red");
    let picture = teacher.player("Red (2)").avatar;
    add(&mut teacher, &home.stars_link());
    while let Some(question) = Question::first(teacher.state.records()) {
        teacher.say_same(question.known == teacher.player("Red (2)").id);
    }
    assert_eq!(teacher.class(), ["Red (2) 3", "Red 0"]);
    assert_eq!(teacher.player("Red (2)").avatar, picture);
}

#[test]
fn a_wrong_join_can_be_undone_after_its_link_has_been_to_a_tablet_and_back() {
    let (mut teacher, mut tablet, mut wiped) = (Tab::new(), with_class("Red, Blue"), Tab::new());
    learn(&mut tablet, "Blue");
    add(&mut teacher, &tablet.stars_link());
    let ids = ["Red", "Blue"].map(|name| teacher.player(name).id);
    teacher.intend(Intent::Players(PlayersIntent::Join(ids)));
    for device in [&mut tablet, &mut wiped] {
        add(device, &teacher.link_from(Sender::Teacher));
    }
    teacher.intend(Intent::Players(PlayersIntent::Separate(ids)));
    for device in [&tablet, &wiped] {
        add(&mut teacher, &device.stars_link());
    }
    assert_eq!([teacher.class(), tablet.class()], [["Blue 3", "Red 0"]; 2]);
}

#[test]
fn only_the_teachers_link_corrects_a_name_or_brings_back_a_removed_pupil() {
    let (mut teacher, mut tablet) = (with_class("Rde, Blue, Green"), Tab::new());
    add(&mut tablet, &teacher.link_from(Sender::Teacher));
    for (device, name) in [(&mut teacher, "Green"), (&mut tablet, "Blue")] {
        device.switch_to(name);
        device.intend(Intent::Players(PlayersIntent::Remove));
    }
    teacher.switch_to("Rde");
    teacher.rename("Red");
    add(&mut teacher, &tablet.stars_link());
    add(&mut tablet, &teacher.link_from(Sender::Teacher));
    assert_eq!(teacher.class(), ["Blue 0", "Red 0"]);
    assert_eq!(tablet.class(), ["Blue 0", "Green 0", "Red 0"]);
}
