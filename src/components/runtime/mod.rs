//! Runs the store in a browser: feeds it what happens, and carries out what it asks.
//!
//! An action is applied and saved at once, before anything is drawn, so that a tab may be closed
//! at any moment.

mod bands;
mod effects;
mod focus;
mod language;
mod listen;
mod rehearsal;

use std::cell::{Cell, OnceCell, RefCell};
use std::pin::Pin;
use std::rc::Rc;

use yew::Callback;

use bands::Bands;
pub use effects::Code;
use focus::FocusKeeper;
use language::Translator;

use super::ui::Ui;
use crate::browser::address::Address;
use crate::browser::{self, Alarms, Handover, Speaker, Timer, Worker, now, storage};
use crate::formats::{BATCH, Keeper};
use crate::store::{Action, Event, Intent, State, View};

/// How long the live region is on the page before it gets news. Any sooner is not spoken.
const LIVE_MS: u32 = 100;

/// It lasts as long as the page, so it is passed about as `&'static`.
pub struct Runtime {
    state: RefCell<State>,
    keeper: RefCell<Keeper>,
    address: Address,
    worker: OnceCell<Rc<Worker>>,
    alarms: Alarms,
    speaker: Speaker,
    translator: Translator,
    focus: FocusKeeper,
    bands: Bands,
    /// The last link that was shown as a QR code.
    code: RefCell<(String, Code)>,
    /// Draws the page for the first time, and then again.
    mount: Cell<Option<fn(&'static Self)>>,
    draw: OnceCell<Callback<()>>,
    /// Spaces out the reading of a long History, and of another tab's changes.
    reading: Timer,
    is_live: Cell<bool>,
}

impl PartialEq for Runtime {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Runtime {
    /// Opens what was saved and any link, and calls `mount` once it has the words to show them in.
    pub fn start(mount: fn(&'static Self)) {
        let (keeper, mut state) = Keeper::open(storage::shared(), storage::of_this_tab(), now());
        state.preferred_language = browser::preferred_language();
        let this: &'static Self = Box::leak(Box::new(Self {
            state: RefCell::new(state),
            keeper: RefCell::new(keeper),
            address: Address::new(),
            worker: OnceCell::new(),
            alarms: Alarms::default(),
            speaker: Speaker::default(),
            translator: Translator::new(),
            focus: FocusKeeper::new(Handover::focused()),
            bands: Bands::default(),
            code: RefCell::default(),
            draw: OnceCell::new(),
            mount: Cell::new(Some(mount)),
            reading: Timer::default(),
            is_live: Cell::new(false),
        }));
        this.listen();
        this.open_link(false);
        let tapped = Handover::tapped().filter(|_| this.state.borrow().is_first_screen());
        match tapped {
            Some(square) => this.intend(Intent::Square(square)),
            None => this.follow_up(),
        }
    }

    /// It is drawn at once, as a script may read the page straight after a press.
    pub fn intend(&'static self, intent: Intent) {
        self.apply(Action::Intent(intent));
        self.redraw();
    }

    /// It is drawn in the next task, so that a tap can come between.
    fn hear(&'static self, event: Event) {
        self.apply(Action::Event(event));
        self.redraw_soon();
    }

    fn apply(&'static self, action: Action) {
        self.change(&|keeper, state| keeper.read_on(state, usize::MAX));
        self.state.borrow_mut().apply(action, now());
        self.carry_out();
    }

    fn change(&self, change: &dyn Fn(&mut Keeper, &mut State) -> bool) -> bool {
        change(&mut self.keeper.borrow_mut(), &mut self.state.borrow_mut())
    }

    fn follow_up(&'static self) {
        self.carry_out();
        self.redraw();
    }

    /// Brings storage, the worker, the address bar and the language into line with the state.
    fn carry_out(&'static self) {
        let mut state = self.state.borrow_mut();
        self.keeper.borrow_mut().save(&mut state);
        let (effects, request) = (std::mem::take(&mut state.effects), state.request());
        self.address.deepen(state.depth());
        let language = state.language();
        drop(state);

        self.worker().want(request);
        for effect in effects {
            self.run(effect);
        }
        if self.translate(language) {
            self.mount.take().into_iter().for_each(|mount| mount(self));
        }
    }

    fn redraw(&self) {
        self.alarms.drawing.cancel();
        self.draw.get().into_iter().for_each(|draw| draw.emit(()));
    }

    fn redraw_soon(&'static self) {
        self.alarms.drawing.set(0, Box::new(|| self.redraw()));
    }

    pub fn draw_with(&self, draw: Callback<()>) {
        self.draw.get_or_init(|| draw);
    }

    /// What to draw.
    pub fn screen(&'static self) -> (View, Ui) {
        let mut view = self.state.borrow().view();
        self.bands.limit(&mut view.board);
        self.focus.before_drawing(&view);
        if !self.is_live.get() {
            view.status.notices.clear();
        }
        (view, Ui { runtime: self, words: self.translator.words() })
    }

    /// Does what had to wait for the page to be drawn.
    pub fn drawn(&'static self, is_first: bool) {
        if is_first {
            Handover::finish();
            self.read_on();
            self.alarms.rehearsal.set(0, Box::new(rehearsal::rehearse));
            self.alarms.going_live.set(
                LIVE_MS,
                Box::new(|| {
                    self.is_live.set(true);
                    self.redraw();
                }),
            );
        }
        self.focus.show_sheet();
        if self.bands.are_to_come() {
            self.redraw_soon();
        } else {
            self.focus.after_drawing();
        }
    }

    /// Reads the rest of a long History, a little at a time.
    fn read_on(&'static self) {
        self.reading.set(
            0,
            Box::new(|| {
                if self.change(&|keeper, state| keeper.read_on(state, BATCH)) {
                    self.read_on();
                } else {
                    self.follow_up();
                }
            }),
        );
    }

    /// Whether entering `text` would make a move.
    pub fn accepts(&self, text: &str) -> bool {
        self.state.borrow().accepts(text)
    }
}

/// It takes a boxed task, so that the page holds one copy of the code that starts one.
#[inline(never)]
fn spawn(task: Pin<Box<dyn Future<Output = ()>>>) {
    yew::platform::spawn_local(task);
}
