//! The top of the app: the store, its effects, and whichever page and dialog are open.

use std::rc::Rc;

use yew::prelude::*;

use super::StoreProps;
use super::certificate::CertificatePage;
use super::class::ClassPage;
use super::friend_dialog::FriendDialog;
use super::friend_questions::{
    DifferDialog, RemoveFriendDialog, ResignDialog, SeatDialog, WhereDialog,
};
use super::history::HistoryPage;
use super::join_dialog::JoinDialog;
use super::learn::LearnPage;
use super::menu_dialog::MenuDialog;
use super::paste_dialog::PasteDialog;
use super::play::PlayPage;
use super::players_dialog::{ChoosePlayer, PlayersDialog};
use super::progress::ProgressPage;
use super::puzzles::PuzzlesPage;
use super::record_tools::RecordToolsDialog;
use super::room_dialog::MakeRoomDialog;
use super::same_person_dialog::SamePersonDialog;
use super::setup_dialog::SetupDialog;
use super::share_dialog::ShareDialog;
use super::stars_dialogs::{AddStarsDialog, SendStarsDialog};
use super::study_dialog::StudyDialog;
use super::worksheet::WorksheetPage;
use crate::browser::storage;
use crate::components::{Modal, NavBar, Text};
use crate::hooks::*;
use crate::records::{Opponent, Sender, Setting};
use crate::store::friends::FriendsIntent;
use crate::store::navigation::NavigationIntent;
use crate::store::players::Question;
use crate::store::{Activity, Dialog, Intent, Page, puzzle, say, selectors};
use crate::text::Words;

/// The store, and one hook for each of its effects.
///
/// To follow a move: `Tile` emits `on_play`, `PlayPage` dispatches `Intent::Move`, and
/// `State::apply` passes it on to `store/game/turn.rs`, which has the move and the computer's
/// reply.
#[component]
pub fn App() -> Html {
    let persistence = use_mut_ref(storage::persistence);
    let store = use_reducer(|| load_state(&mut persistence.borrow_mut()));
    let words = use_language(&store);
    use_handover(&store, words.is_some());
    use_saving(&store, persistence);
    use_timers(&store);
    use_worker(&store);
    use_relay(&store);
    use_title(&store, words.clone());
    use_address(&store);
    use_date(&store);
    use_sound(&store);
    use_share(&store, words.clone());
    use_backup_download(&store);
    use_speech(&store, words.clone());
    use_focus(&store);
    use_double_tap_guard();

    // The plain HTML board in `index.html` stays until there are words to show.
    let Some(words) = words else { return Html::default() };
    html! {
        <ContextProvider<Rc<Words>> context={words}>
            <Layout {store} />
        </ContextProvider<Rc<Words>>>
    }
}

#[component]
fn Layout(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    // Here and not in `App`, so that no key acts on a board that is not on screen yet.
    use_keys(store);
    let page = store.navigation.page();
    let other_page = match page {
        Page::Play => Html::default(),
        Page::Learn => html! { <LearnPage {store} /> },
        Page::Puzzles => html! { <PuzzlesPage {store} /> },
        Page::History => html! { <HistoryPage {store} /> },
        Page::Progress => html! { <ProgressPage {store} /> },
        Page::Worksheet => html! { <WorksheetPage {store} /> },
        Page::Class => html! { <ClassPage {store} /> },
        Page::Certificate => html! { <CertificatePage {store} /> },
    };
    // With the game in view already, the Play tab leads on to a friend who is waiting.
    let waiting = selectors::waiting_friend(store).map(|friend| friend.topic);
    let next_friend = waiting.filter(|_| store.navigation.is_showing(Activity::Game));
    let on_go = on_intent.reform(move |page| match next_friend {
        Some(topic) if page == Page::Play => Intent::Friends(FriendsIntent::Open(topic)),
        _ => Intent::go(page),
    });
    let class = classes!(
        "app",
        (page != Page::Play).then_some("browsing"),
        (store.activity() == Activity::Study).then_some("studying"),
        store.common.is_on(Setting::Keyboard).then_some("typing"),
    );
    html! {
        <div {class} data-level={store.game.character(&store.common).map(|(level, _)| Opponent::Computer(level).to_string())}>
            <main>
                <h1 class="visually-hidden"><Text msg={say::app_name()} /></h1>
                // Always there. On another page, `.browsing` hides all but its status line.
                <PlayPage {store} />
                { other_page }
            </main>
            <NavBar
                current={selectors::section(store)}
                is_daily_waiting={puzzle::is_daily_waiting(store.records(), store.today())}
                friends_waiting={selectors::waiting_count(store)}
                shows_waiting={waiting.is_some()}
                {on_go}
            />
            <OpenDialog {store} />
        </div>
    }
}

#[component]
fn OpenDialog(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let (id, title, content) = match store.navigation.dialog() {
        None => return Html::default(),
        Some(Dialog::Setup) => ("setup", say::choose_game(), html! { <SetupDialog {store} /> }),
        Some(Dialog::Menu) => ("more", say::app_name(), html! { <MenuDialog {store} /> }),
        Some(Dialog::Share) => ("sharing", say::share(), html! { <ShareDialog {store} /> }),
        Some(Dialog::Players) => ("who", say::who_plays(), html! { <PlayersDialog {store} /> }),
        Some(Dialog::Learner(_)) => ("who", say::who_plays(), html! { <ChoosePlayer {store} /> }),
        Some(Dialog::SamePerson) => {
            let title = Question::first(store.records())
                .map_or_else(say::same_person, |it| it.title(store.records()));
            ("same-person", title, html! { <SamePersonDialog {store} /> })
        }
        Some(Dialog::HandIn) => (
            "hand-in",
            say::hand_in(),
            html! { <SendStarsDialog {store} sender={Sender::Tablet} /> },
        ),
        Some(Dialog::SendToTablet) => (
            "send-to-tablet",
            say::send_to_tablet(),
            html! { <SendStarsDialog {store} sender={Sender::Teacher} /> },
        ),
        Some(Dialog::AddStars) => {
            ("add-stars", say::add_stars(), html! { <AddStarsDialog {store} /> })
        }
        Some(Dialog::MakeRoom) => {
            ("make-room", say::make_room(), html! { <MakeRoomDialog {store} /> })
        }
        Some(Dialog::RecordTools) => {
            ("record-tools", say::record_tools(), html! { <RecordToolsDialog {store} /> })
        }
        Some(Dialog::Where) => ("where", say::where_is_friend(), html! { <WhereDialog {store} /> }),
        Some(Dialog::Join) => {
            ("join", store.friends.invitation_title(), html! { <JoinDialog {store} /> })
        }
        Some(Dialog::Friend) => {
            ("friend", say::you_and_friend(), html! { <FriendDialog {store} /> })
        }
        Some(Dialog::RemoveFriend) => (
            "remove-friend",
            say::remove_friend_question(),
            html! { <RemoveFriendDialog {store} /> },
        ),
        Some(Dialog::Seat) => ("seat", say::which_seat(), html! { <SeatDialog {store} /> }),
        Some(Dialog::Differ) => ("differ", say::which_board(), html! { <DifferDialog {store} /> }),
        Some(Dialog::Resign) => {
            ("resign", say::resign_question(), html! { <ResignDialog {store} /> })
        }
        Some(Dialog::Paste) => ("paste-game", say::paste(), html! { <PasteDialog {store} /> }),
        Some(Dialog::Study) => {
            ("this-position", say::this_position(), html! { <StudyDialog {store} /> })
        }
    };
    html! {
        <Modal
            key={id}
            {id}
            {title}
            notices={store.common.notices.all()}
            serial={store.common.notices.serial()}
            on_close={on_intent.reform(|()| Intent::Navigation(NavigationIntent::CloseDialog))}
        >
            { content }
        </Modal>
    }
}
