//! What is open, as one stack. Opening something pushes it, and the browser's Back button pops it.
//!
//! An empty stack is the game in play. Choosing a lesson on Learn and then opening the menu gives
//! `[Page(Learn), Board(Lesson), Dialog(Menu)]`.

mod places;

use std::rc::Rc;

pub use places::{Activity, Dialog, Page};

use super::Session;

/// How many pasted links Back can undo.
const MOST_LINKS: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NavigationIntent {
    /// Open a page. `Page::Play` returns to the game in play.
    Go(Page),
    OpenDialog(Dialog),
    CloseDialog,
    Back,
}

#[derive(Clone)]
enum Place {
    /// Any page but Play, and how many pixels it is scrolled by. It hides the board.
    Page(Page, i32),
    Board(Activity),
    /// The game from a pasted link, with the session that it replaced. These are always at the
    /// bottom of the stack.
    Link(Rc<Session>),
    Dialog(Dialog),
}

impl Place {
    const fn page(&self) -> Option<Page> {
        if let Self::Page(page, _) = *self { Some(page) } else { None }
    }

    const fn activity(&self) -> Option<Activity> {
        match *self {
            Self::Board(activity) => Some(activity),
            Self::Link(_) => Some(Activity::Game),
            Self::Page(..) | Self::Dialog(_) => None,
        }
    }
}

#[derive(Clone, Default)]
pub struct Navigation {
    stack: Vec<Place>,
    /// The stack as it was before the last puzzle opened, in case that puzzle cannot be made.
    checkpoint: Vec<Place>,
}

// Selectors.
impl Navigation {
    /// The page in view.
    pub fn page(&self) -> Page {
        self.stack[self.board_end()..].iter().rev().find_map(Place::page).unwrap_or(Page::Play)
    }

    /// What is on the board, even if a page hides it.
    pub fn activity(&self) -> Activity {
        self.stack.iter().rev().find_map(Place::activity).unwrap_or(Activity::Game)
    }

    pub fn dialog(&self) -> Option<Dialog> {
        if let Place::Dialog(dialog) = *self.stack.last()? { Some(dialog) } else { None }
    }

    /// Whether this activity is on the board, and no page hides it.
    pub fn is_showing(&self, activity: Activity) -> bool {
        self.activity() == activity && self.page() == Page::Play
    }

    /// Whether Back leads from the board to a study.
    pub fn is_over_study(&self) -> bool {
        matches!(self.stack[..self.board_end()], [.., Place::Board(Activity::Study), _])
    }

    /// Every page in the stack, in view or not.
    pub fn open_pages(&self) -> Vec<Page> {
        self.stack.iter().filter_map(Place::page).collect()
    }

    /// How far a page was scrolled when the player last pressed something on it.
    pub fn scroll(&self, page: Page) -> i32 {
        let scroll_of = |place: &Place| match *place {
            Place::Page(open, scroll) if open == page => Some(scroll),
            _ => None,
        };
        self.stack.iter().find_map(scroll_of).unwrap_or(0)
    }

    /// How many presses of Back have something to close.
    pub const fn depth(&self) -> usize {
        self.stack.len()
    }

    /// The length of the stack without the pages and the dialog that lie over the board.
    fn board_end(&self) -> usize {
        self.end_of(|place| place.activity().is_some())
    }

    /// The length of the stack without all that lies over the game in play.
    fn game_end(&self) -> usize {
        self.end_of(|place| place.activity() == Some(Activity::Game))
    }

    /// How many links lie at the bottom of the stack.
    fn links_end(&self) -> usize {
        self.end_of(|place| matches!(place, Place::Link(_)))
    }

    /// The length of the stack up to the last place that matches, or 0 if none does.
    fn end_of(&self, matches: impl Fn(&Place) -> bool) -> usize {
        self.stack.iter().rposition(matches).map_or(0, |index| index + 1)
    }
}

// The reducer.
impl Navigation {
    /// If Back undoes a link, it returns the session to restore.
    pub fn reduce(&mut self, intent: NavigationIntent) -> Option<Session> {
        match intent {
            NavigationIntent::Go(page) => self.go(page),
            NavigationIntent::OpenDialog(dialog) => {
                self.close_dialog();
                self.stack.push(Place::Dialog(dialog));
            }
            NavigationIntent::CloseDialog => self.close_dialog(),
            NavigationIntent::Back => {
                if let Place::Link(session) = self.stack.pop()? {
                    return Some(Rc::unwrap_or_clone(session));
                }
            }
        }
        None
    }

    /// Goes back to a page that is in the stack. Any other page replaces those in view.
    fn go(&mut self, page: Page) {
        if page == Page::Play {
            self.stack.truncate(self.game_end());
        } else if self.open_pages().contains(&page) {
            self.stack.truncate(self.end_of(|place| place.page() == Some(page)));
        } else {
            match page.parent() {
                Page::Play if self.activity() == Activity::Game => self.close_all(),
                Page::Play => self.stack.truncate(self.board_end()),
                parent => self.go(parent),
            }
            self.stack.push(Place::Page(page, 0));
        }
    }

    pub fn close_dialog(&mut self) {
        self.stack.pop_if(|place| matches!(place, Place::Dialog(_)));
    }

    /// Puts an activity on the board in place of any other, and brings the board into view. If it
    /// was chosen on a page, Back returns to that page. With `keeps_study`, Back returns to the
    /// study that it was chosen in.
    pub fn show(&mut self, activity: Activity, keeps_study: bool) {
        self.close_dialog();
        if self.page() != Page::Play {
            self.clear_board();
        }
        let is_replaced = |place: &mut Place| match place.activity() {
            None | Some(Activity::Game) => false,
            Some(Activity::Study) => !keeps_study,
            Some(_) => true,
        };
        while self.stack.pop_if(is_replaced).is_some() {}
        if !self.is_showing(activity) {
            self.stack.push(Place::Board(activity));
        }
    }

    /// Leaves just the game on the board. The page and the dialog in view stay open.
    pub fn clear_board(&mut self) {
        self.stack.drain(self.game_end()..self.board_end());
    }

    /// Leaves just the game, in view.
    pub fn close_all(&mut self) {
        self.stack.truncate(self.links_end());
    }

    /// Lets Back undo a link that has replaced this session.
    pub fn push_link(&mut self, replaced: Session) {
        if self.links_end() < MOST_LINKS {
            self.stack.insert(self.links_end(), Place::Link(Rc::new(replaced)));
        }
    }

    /// Leaves just the game on the board, with nothing under it for Back to return to.
    pub fn forget_all_but_page(&mut self) {
        self.stack.drain(..self.board_end());
    }

    pub fn set_scroll(&mut self, page: Page, scroll: i32) {
        // The press that opens a puzzle sets the checkpoint first, and reports the scroll after.
        for place in self.stack.iter_mut().chain(&mut self.checkpoint) {
            if place.page() == Some(page) {
                *place = Place::Page(page, scroll);
            }
        }
    }

    pub fn set_checkpoint(&mut self) {
        self.checkpoint.clone_from(&self.stack);
    }

    pub fn return_to_checkpoint(&mut self) {
        self.stack = std::mem::take(&mut self.checkpoint);
        self.close_dialog();
    }
}
