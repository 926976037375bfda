//! The board's page, for a game, a study, a puzzle or a lesson.

use yew::prelude::*;

use super::StoreProps;
use crate::components::*;
use crate::hooks::{use_language_wait, use_on_intent};
use crate::records::Setting;
use crate::store::lesson::LessonProgress;
use crate::store::settings::SettingsIntent;
use crate::store::study::{EditorIntent, StudyIntent};
use crate::store::{Activity, Dialog, Event, Intent, Page, players, say, selectors};

#[component]
pub fn PlayPage(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    // These three stay the same from render to render, so a move renders only the tiles it changes.
    // `into()` adds the time and a random seed to the action.
    let on_play = use_callback(store.dispatcher(), |square, store| {
        store.dispatch(Intent::Move(square).into());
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
            let is_move = selectors::accepts(&store, &text);
            store.dispatch(Intent::Typed(text).into());
            is_move
        }
    };

    let mut status = selectors::status(store);
    status.warnings.extend(use_language_wait(store));

    let (game, tiles) = (store.shown_game(), selectors::tiles(store));
    let kind = game.kind();
    let [wins, draws, losses] =
        store.game.tally(store.records()).counts.map(|count| count.to_string());
    let (activity, is_study) = (store.activity(), store.activity() == Activity::Study);
    let on_jump = on_intent.reform(move |(line, count)| match is_study {
        true => Intent::Study(StudyIntent::GoTo { line, count }),
        false => Intent::Jump(count),
    });
    html! {
        <>
            // The board comes first, so that it is one Tab away. The styles put the header above
            // it.
            <Board
                {kind}
                tiles={tiles.clone()}
                phase={selectors::phase(store)}
                task={store.progress()}
                ending={store.board.ending()}
                milestone={store.board.milestone()}
                {on_play}
                {on_touch}
                {on_focus}
            >
                <SmallBoards boards={selectors::small_boards(store)} turn={game.turn()} />
                <Strokes class="dotted" {kind} lines={selectors::coach_lines(store)} />
                <Strokes class="strike" {kind} lines={game.position().completed_lines()} />
            </Board>
            <Button class="describe" label={say::describe()} onclick={on_intent.reform(|_| Intent::Describe)} />
            <div class="below-board">
                <Legend {tiles} has_estimates={!kind.spec().is_solved} />
                <StatusBar {status} on_intent={&on_intent} />
                <WaitingFriend friend={selectors::waiting_friend(store).filter(|_| store.navigation.page() != Page::History)} on_intent={&on_intent} />
                if let Some(lines) = store.study.best_lines(&store.board, &store.common).filter(|_| is_study) {
                    <BestLines {kind} {lines} on_follow={on_intent.reform(|moves| Intent::Study(StudyIntent::FollowLine(moves)))} />
                }
            </div>
            <SuggestionBar suggestions={selectors::suggestions(store)} on_intent={&on_intent} />
            <MoveField has_letters={kind.is_lettered()} serial={store.common.notices.serial()} {on_enter} />
            <MoveList branches={selectors::branches(store)} {on_jump} />
            <Header {activity} on_intent={&on_intent}>
                <HeaderTools {store} />
            </Header>
            <div id="score" data-wins={wins} data-draws={draws} data-losses={losses}>
                <AboveBoard {store} />
            </div>
            if let Ok(game) = store.reachable_game() {
                <figure class="printout">
                    <Diagram game={game.clone()} />
                    <figcaption>
                        <b><Text msg={say::board_name(kind)} /></b>
                        <Sentences msgs={selectors::caption(store, &game)} />
                    </figcaption>
                </figure>
            }
        </>
    }
}

/// What the header has for the activity that is on the board.
#[component]
fn HeaderTools(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let send = |intent: Intent| on_intent.reform(move |_| intent.clone());
    let more = html! {
        <Button id="study-more" class="tool" icon={Symbol::Edit} label={say::study_more()} onclick={send(Intent::open(Dialog::Study))} />
    };
    match store.activity() {
        Activity::Game => html! {
            <BoardButton kind={store.kind()} onclick={send(Intent::open(Dialog::Setup))} />
        },
        Activity::Study => html! {
            <div class="study-tools">
                if store.study.has_other_note(&store.board, &store.common) {
                    <Button class="tool" icon={Symbol::Star} label={say::next_note()} repeats=true onclick={send(Intent::Study(StudyIntent::NextNote))} />
                }
                <Button class="tool" icon={Symbol::Happy} label={say::values()} is_on={store.shows_values()} onclick={send(Intent::ToggleValues)} />
                { more }
            </div>
        },
        Activity::Editor => more,
        Activity::Puzzle | Activity::Lesson => html! {
            <Button
                class="tool"
                icon={Symbol::Speech}
                label={say::read_aloud()}
                is_on={store.common.is_on(Setting::ReadAloud)}
                onclick={send(Intent::Settings(SettingsIntent::Toggle(Setting::ReadAloud)))}
            />
        },
    }
}

/// The score of a game, the timeline of a study, or the name of a puzzle or lesson.
#[component]
fn AboveBoard(StoreProps { store }: &StoreProps) -> Html {
    let on_intent = use_on_intent(store);
    let is_in_view = store.navigation.page() == Page::Play;
    let mark = store.attempt().map(|attempt| attempt.puzzle.player());
    match store.activity() {
        Activity::Game => {
            // Someone who plays alone is never asked who they are. Other pages have their own
            // button.
            let asks = is_in_view && !store.records().other_players().is_empty();
            html! { <Scoreboard score={store.game.score(&store.common)} {asks} {on_intent} /> }
        }
        Activity::Study => html! {
            <Timeline
                moves={store.study.moves(&store.common)}
                shown={store.activity_game().len()}
                chances={store.study.chances(&store.common)}
                progress={store.study.review_progress(&store.common)}
                can_undo={selectors::can_undo(store)}
                can_redo={selectors::can_redo(store)}
                {on_intent}
            />
        },
        Activity::Editor => html! {
            <EditorBar arrangement={store.editor.arrangement().clone()} onchange={on_intent.reform(|marks| Intent::Editor(EditorIntent::Arrange(marks)))} />
        },
        Activity::Puzzle => {
            let (title, facts) = store.puzzle.title(store.records());
            let rule = mark.map(|_| say::board_rule(store.kind()));
            let details = Vec::from_iter(rule.into_iter().chain(facts));
            html! { <Banner {mark} {title} {details} /> }
        }
        Activity::Lesson => {
            let run = store.lesson.current();
            let dialog = Dialog::Learner(run.lesson);
            let (step, rating) = match store.lesson.progress(&store.common) {
                LessonProgress::Steps { done, total } => {
                    let step = run.attempt.is_some().then(|| say::step_of(run.step, total));
                    (step, html! { <Dots {done} {total} /> })
                }
                LessonProgress::Finished { stars } => (None, html! { <Stars earned={stars} /> }),
            };
            html! {
                <Banner {mark} title={say::lesson_title(run.lesson)} details={Vec::from_iter(step)}>
                    { rating }
                    if is_in_view && players::must_ask_who(store.records()) {
                        <PlayerButton
                            player={store.records().current_player()}
                            onclick={on_intent.reform(move |_| Intent::open(dialog))}
                        />
                    }
                </Banner>
            }
        }
    }
}
