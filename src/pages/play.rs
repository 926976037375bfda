//! The board's page, for a game, a study, a puzzle or a lesson.

use yew::prelude::*;

use super::StoreProps;
use crate::components::*;
use crate::hooks::{use_language_wait, use_on_intent};
use crate::records::Setting;
use crate::store::selectors::LessonProgress;
use crate::store::{Activity, Dialog, Event, Intent, Page, say};

#[component]
pub fn PlayPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    // These three stay the same from render to render, so a move renders only the tiles it changes.
    // `into()` adds the time and a random seed to the action.
    let on_play = use_callback(store.dispatcher(), |square, store| {
        store.dispatch(Intent::Play(square).into());
    });
    let on_touch = use_callback(store.dispatcher(), |square, store| {
        store.dispatch(Intent::Touch(square).into());
    });
    let on_focus = use_callback(store.dispatcher(), |square, store| {
        store.dispatch(Event::Focused(square).into());
    });
    let on_enter = {
        let store = store.clone();
        move |text: String| {
            let is_move = store.accepts(&text);
            store.dispatch(Intent::Typed(text).into());
            is_move
        }
    };

    let mut status = store.status();
    status.warnings.extend(use_language_wait(store));

    let (game, tiles) = (store.shown_game(), store.tiles());
    let kind = game.kind();
    let [wins, draws, losses] = store.tally().counts.map(|count| count.to_string());
    let (is_study, is_editor) =
        (store.activity().study().is_some(), store.activity().editor().is_some());
    let tools = (is_study || is_editor).then(|| html! { <StudyTools {store} /> });
    let on_jump =
        on_intent.reform(
            move |(line, count)| {
                if is_study { Intent::TurnTo(line, count) } else { Intent::Jump(count) }
            },
        );
    html! {
        <>
            // The board comes first, so that it is one Tab away. The styles put the header above it.
            <Board
                {kind}
                tiles={tiles.clone()}
                phase={store.phase()}
                task={store.progress()}
                ending={store.fresh_ending()}
                milestone={store.milestone()}
                is_numbered={store.is_coach_speaking()}
                {on_play}
                {on_touch}
                {on_focus}
            >
                <SmallBoards boards={store.small_boards()} turn={game.turn()} />
                <Strokes class="dotted" {kind} lines={store.coach_lines()} />
                <Strokes class="strike" {kind} lines={game.position().completed_lines()} />
            </Board>
            <div class="below-board">
                <Legend {tiles} has_estimates={!kind.spec().is_solved} />
                <StatusBar {status} />
                if let Some(lines) = store.best_lines() {
                    <BestLines {lines} on_follow={on_intent.reform(Intent::FollowLine)} />
                }
                <SuggestionBar suggestions={store.suggestions()} on_intent={&on_intent} />
            </div>
            <Button class="describe" label={say::describe()} onclick={on_intent.reform(|_| Intent::Describe)} />
            <Toolbar
                tools={match store.activity() {
                    Activity::Play | Activity::Study(_) => Tools::Game,
                    Activity::Edit(_) => Tools::Editor(kind),
                    Activity::Puzzle(_) | Activity::Lesson(_) => Tools::Task { reads_aloud: store.is_on(Setting::ReadAloud) },
                }}
                can_undo={store.can_undo()}
                can_redo={store.can_redo()}
                on_intent={&on_intent}
            >
                <MoveField {on_enter} />
            </Toolbar>
            <MoveList branches={store.branches()} {on_jump} />
            <Header {kind} can_leave={!store.activity().is_play()} has_sound={store.is_on(Setting::Sound)} {tools} on_intent={&on_intent} />
            <div id="score" data-wins={wins} data-draws={draws} data-losses={losses}>
                <AboveBoard {store} />
            </div>
            if let Ok(game) = store.reachable_game() {
                <figure class="printout">
                    <Diagram game={game.clone()} />
                    <figcaption>
                        <b><Text msg={say::board_name(kind)} /></b>
                        <Sentences msgs={store.caption(&game)} />
                    </figcaption>
                </figure>
            }
        </>
    }
}

/// The tools of a study or of the editor, in the header.
#[component]
fn StudyTools(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    html! {
        <>
            if let Some(lesson) = store.note_lesson() {
                <Button
                    icon={Symbol::Learn}
                    label={say::lesson()}
                    name={say::lesson_about(say::lesson_title(lesson))}
                    onclick={on_intent.reform(move |_| Intent::Lesson(lesson))}
                />
            }
            if store.has_review() {
                <Button
                    icon={Symbol::Star}
                    label={say::next_note()}
                    is_idle={store.key_move().is_none()}
                    repeats=true
                    onclick={on_intent.reform(|_| Intent::KeyMove)}
                />
            }
            if store.activity().study().is_some() {
                <Button
                    icon={Symbol::Happy}
                    label={say::values()}
                    is_on={store.shows_values()}
                    onclick={on_intent.reform(|_| Intent::Toggle(Setting::Values))}
                />
            }
            <Button id="study-more" icon={Symbol::Edit} label={say::study_more()} onclick={on_intent.reform(|_| Intent::Open(Dialog::Study))} />
        </>
    }
}

/// The score of a game, the timeline of a study, or the name of a puzzle or lesson.
#[component]
fn AboveBoard(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let mark = store.session().player();
    match store.activity() {
        Activity::Play => {
            // Someone who plays alone is never asked who they are. Other pages have their own button.
            let asks = store.records().is_shared() && store.navigation().page() == Page::Play;
            let avatar = asks.then(|| store.records().current_player().avatar);
            html! { <Scoreboard score={store.score()} {avatar} {on_intent} /> }
        }
        Activity::Study(_) => html! {
            <Timeline
                moves={store.moves()}
                shown={store.moves_shown()}
                chances={store.chances()}
                can_undo={store.can_undo()}
                can_redo={store.can_redo()}
                {on_intent}
            />
        },
        Activity::Edit(editor) => html! {
            <EditorBar arrangement={editor.arrangement().clone()} onchange={on_intent.reform(Intent::Arrange)} />
        },
        Activity::Puzzle(run) => {
            let (title, details) = store.puzzle_title(run);
            html! { <Banner {mark} {title} {details} /> }
        }
        Activity::Lesson(run) => {
            let (step, rating) = match store.lesson_progress(run) {
                LessonProgress::Steps { done, total } => {
                    let step = run.attempt.is_some().then(|| say::step_of(run.step, total));
                    (step, html! { <Dots {done} {total} /> })
                }
                LessonProgress::Finished { stars } => (None, html! { <Stars earned={stars} /> }),
            };
            html! {
                <Banner {mark} title={say::lesson_title(run.lesson)} details={Vec::from_iter(step)}>
                    { rating }
                </Banner>
            }
        }
    }
}
