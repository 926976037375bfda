//! Every message of the page's own. `text/en/page.txt` words them, in the same order. The
//! comments here are notes for translators.

use super::records::{Achievements, Finish, Player, Shape};
use super::{Name, Names, Opponent, Page};
use crate::engine::Level;
use crate::games::{Illegal, Kind, Mark, Square, Unreachable, Value};
use crate::protocol::{Aim, Basis, Day, Lesson, Msg, Pointer, Theme, messages};

messages! {
    app_name();
    app_title();
    // What comes between two phrases of a square's name.
    comma();
    verbatim(text: &str);
    number(number: usize);
    mark(mark: Mark);
    date(date: Day);
    month(month: Day);
    weekday(weekday: Day);

    board_label(board_name: Msg);

    // The top level on Ultimate.
    champion();
    about_perfect_six();
    about_perfect_vanishing();
    about_champion();

    // The players' cards
    you();
    friend();
    player(number: usize);
    // What the first player is called until they give a name.
    first_player();
    stand_in_name();
    // Only a screen reader has this, straight after the number of wins.
    card(mark: Mark, count: usize);
    // Under the number of drawn games.
    draws_label(count: usize);
    streak(number: usize);
    first_to(number: usize);

    pages();
    new_game();
    undo();
    redo();
    hint();
    share();
    menu();
    change_game();
    close();
    back_to_game();
    move_field();
    // The button that plays the number typed.
    enter();
    moves();

    // What a screen reader says of a square, phrase by phrase.
    tile(square: Square);
    row_and_column(row: usize, column: usize);
    tile_free();
    tile_barred();
    tile_sends(number: usize);
    tile_frees();
    tile_last();
    tile_fading();
    tile_winning();
    tile_losing();
    value_win_in(mark: Mark, count: usize);
    value_loss_in(mark: Mark, count: usize);
    value_chance(mark: Mark, number: usize);
    value_unknown();
    // The key to the values drawn on the squares. It must fit on one line.
    legend_win(mark: Mark);
    legend_draw();
    legend_loss(mark: Mark);
    legend_unknown();
    legend_chance(mark: Mark);

    // The status line. {name} is a player's name, or X or O.
    you_start();
    goes_first(name: &str);
    you_played(square: Square);
    played(name: &str, square: Square, place: Msg);
    your_turn();
    turn_of(name: &str);
    thinking(mark: Mark);
    turn_here(mark: Mark);
    no_line_left();
    vanished(mark: Mark, square: Square);
    fading(mark: Mark, square: Square);
    moves_left(count: usize);
    out_of_moves();
    you_win();
    wins(name: &str);
    wins_match(name: Msg, wins: usize, losses: usize);
    drawn();
    made_a_line();
    unscored_link();
    unscored_replay();
    unscored_stand_in();
    invite_friend();
    send_to_friend();
    you_play(mark: Mark);
    digit_typed(number: usize);
    hint_for(mark: Mark);
    coach_thinking();

    // Ultimate
    play_in(number: usize);
    free_choice();
    board_typed(number: usize);
    touch_again();
    would_send(number: usize);
    would_free();
    describe();
    learn_rules();
    boards_won(mark: Mark, count: usize, boards: Vec<Square>);
    boards_drawn(count: usize, boards: Vec<Square>);
    boards_open(count: usize, boards: Vec<Square>);
    in_board(number: usize);
    has_squares(mark: Mark, all: Vec<Square>);
    has_no_squares(mark: Mark);
    free_squares(all: Vec<Square>);

    // Refusals
    off_board(number: usize);
    off_big_board();
    taken(square: Square, mark: Mark);
    still_fading(square: Square);
    wrong_board(number: usize);
    closed_board(number: usize);
    game_over();
    type_a_number();
    not_a_number(text: &str);
    out_of_turn(mark: Mark);
    paused(mark: Mark);
    friends_turn();
    not_ready();
    try_again_first();
    already_solved();
    nothing_to_undo();
    nothing_to_redo();

    // Notices
    undone();
    undone_apart();
    redone();
    kept();
    resumed();
    caught_up();
    link_opened();
    link_not_new();
    link_old();
    link_diverges();
    copied();
    copy_by_hand();
    not_sent();
    language_failed(name: &str);
    not_saving();
    stand_in();
    computer_away();
    coach_away();
    coach_stuck();
    old_save_damaged();
    old_save_newer();
    records_damaged(number: usize);

    // Links that cannot be opened
    link_too_long();
    link_encoding();
    link_board(text: &str);
    link_opponent(text: &str);
    link_side(text: &str);
    link_lesson(text: &str);
    link_puzzle(text: &str);
    link_value(name: &str, text: &str);
    link_date(text: &str);
    link_twice(name: &str);
    link_square(text: &str);
    link_repeats(square: Square);
    link_taken(square: Square);
    link_wrong_board(square: Square);
    link_after_end();

    // The buttons under the status line. Three may share a phone's width.
    play_again();
    new_match();
    see_why();
    review();
    try_level(level: Msg);
    try_board(board_name: Msg);
    finish_draw();
    play_on(mark: Mark);
    way_back();
    send_move();
    send_invitation();
    live();
    about_live(host: &str);
    your_live_name();
    no_live();
    invitation(name: Msg, board: Msg);
    carried_by(host: &str);
    nobody_joined();
    invited_by(name: Msg);
    joined(name: Msg);
    is_here(name: Msg);
    live_turn(name: Msg);
    live_over();
    watching();
    live_no_help();
    move_not_delivered();
    relay_away(host: &str);
    send_by_link();
    resign();
    resign_question();
    keep_playing();
    you_resigned();
    resigned(name: &str);
    both_resigned();
    rematch_asked(name: Msg);
    rematch_wanted(name: Msg);
    show_code();
    allow_stand_in();
    make_room();
    todays_puzzle();
    play_friend();
    play_computer();

    // Review and study
    study();
    study_about();
    study_turn(mark: Mark);
    study_board();
    last_study();
    study_opened(board: Msg);
    study_full(number: usize);
    variation(number: usize);
    delete_variation();
    best_lines();
    line_name(value: Msg);
    tile_best();
    tile_life(count: usize);
    life_dots();
    think_longer();
    stop_thinking();
    depth(count: usize);
    study_more();
    this_position();
    edit_position();
    share_link();
    with_answers();
    share_as_puzzle();
    puzzle_ready();
    copy_game();
    copy_position();
    game_text();
    text_copied();
    text_not_copied();
    print();
    set_up();
    editor_help();
    square_holds(square: Square, content: Msg);
    to_move(mark: Mark);
    clear();
    study_position();
    study_first();
    next_board();
    next_board_implied();
    next_board_any();
    next_side();
    unscored_position();
    unreachable_counts(x: usize, o: usize);
    unreachable_ended();
    unreachable_many(mark: Mark);
    unreachable_board(board: usize);
    unreachable_sent(mark: Mark, board: usize);
    unreachable_closed(board: usize);
    unreachable_order();
    unreachable_unknown();
    position_shape();
    position_ending(text: &str);
    position_board(board: Msg);
    position_ages();
    paste();
    paste_about();
    open();
    paste_choose();
    move_count(count: usize);
    paste_nothing();
    paste_too_long(number: usize);
    paste_not_a_move(text: &str);
    paste_illegal(number: usize, text: &str, board: Msg, why: Msg);
    uttt_shape(number: usize);
    uttt_disagrees();
    best_move(mark: Mark, square: Square);
    line_won(mark: Mark);
    line_drawn();
    line_unproved();
    show_me();
    try_again();
    lesson();
    lesson_about(title: Msg);
    // What each square is worth.
    values();
    best_line();
    rejoin();
    next_note();
    no_key_move();
    back_to_review();
    second_try();
    did_it();
    step_back();
    step_forward();
    timeline();
    start();
    move_plain(number: usize, mark: Mark, square: Square);
    move_praised(number: usize, mark: Mark, square: Square);
    move_faulted(number: usize, mark: Mark, square: Square);

    // Lessons
    course();
    other_boards();
    lesson_card(title: Msg, count: usize);
    step_of(number: usize, total: usize);
    start_lesson();
    watch_again();
    next();
    next_lesson();
    all_lessons();
    strategy();
    basis_proved();
    basis_margin(number: usize);
    passed();
    not_yet();
    exam_not_yet();
    certificate_text();
    for_a_class();
    class_help();
    other_puzzles();
    sheet_name();
    sheet_about();
    sheet_answers();
    sheet_answer(square: Square);
    lesson_finished(count: usize);

    // Puzzles
    puzzle_title();
    puzzle_level(number: usize, total: usize);
    puzzles_solved(number: usize);
    making_puzzle();
    checking_puzzle();
    you_are(mark: Mark);
    goal_win(count: usize);
    goal_save();
    goal_hold();
    goal_best();
    goal_missed(square: Square);
    puzzle_solved();
    show_answer();
    next_puzzle();
    easier();
    harder();
    start_puzzle();
    resume_puzzle();
    own_mistakes();
    own_mistakes_about();
    by_theme();
    by_board();
    theme_misses(number: usize, total: usize);
    missed_most();
    daily_title(number: usize);
    daily_result(tries: usize, hints: usize);
    daily_streak(count: usize);
    daily_to_come(date: Day);
    daily_too_old(date: Day);
    day_solved(date: Day);
    earlier_month();
    later_month();
    send_result();
    boast_title(number: usize, date: Day);

    // History
    pairing(board_name: Msg, level: Msg);
    versus(first: Msg, second: Msg);
    side_won(name: &str);
    unfinished();
    no_games();
    no_such_games();
    result_title();
    filter_any();
    filter_deleted();
    more();
    delete();
    deleted();
    undelete();
    undeleted();
    history_full(number: usize);
    room_made(number: usize);
    record_tools();
    copies_about();
    save_copy();
    save_everyone();
    restore();
    score_line(wins: usize, draws: usize, losses: usize);
    reset();
    unreset();
    score_reset();
    score_is_zero();
    score_back();
    copy_offered(number: usize);
    copy_failed();
    restored();
    restored_players(number: usize);
    restored_games(number: usize);
    restored_results(number: usize);
    restored_puzzles(number: usize);
    restored_dailies(number: usize);
    restored_stars(number: usize);
    restored_level(number: usize, total: usize);
    restored_nothing();
    restored_nothing_else();
    copy_foreign();
    copy_newer();
    copy_cut();
    copy_damaged(number: usize, line: usize);
    copy_rewrapped();
    copy_too_many(number: usize);
    copy_no_room();
    copy_too_big(number: usize);
    copy_unreadable();

    // Dialogs
    choose_game();
    board_title();
    size_title();
    opponent_title();
    who_starts();
    length_title();
    single_games();
    i_start();
    they_start();
    take_turns();
    name_of_player(number: usize);
    start_game();
    show_values();
    sound();
    read_aloud();
    reading_aloud();
    no_voice();
    keyboard();
    language();
    how_to_play();
    help_turns();
    help_line(number: usize);
    help_misere();
    help_vanishing();
    help_ultimate();
    help_hint();
    goal_vanishing();
    goal_ultimate();
    goal_four();
    keys();
    keys_digits();
    keys_arrows();
    keys_letters();
    keys_undo();
    shortcuts();
    scan_to_open();
    link_field();
    code_label();
    code_too_long();
    copy_link();

    // Players
    who_plays();
    change_player();
    new_player();
    add_player();
    rename_player();
    picture_title();
    remove_player(name: Msg);
    removed_players();
    unremove_player(name: Msg);
    now_playing(name: Msg);
    player_removed(name: Msg);
    player_back(name: Msg);
    name_needed();
    name_taken(name: &str);
    last_player();

    // Milestones and Progress
    first_win();
    gold_trophy(name: Msg);
    silver_trophy();
    many_wins(count: usize);
    long_streak(count: usize);
    exam_passed();
    try_next();
    trophy_by_win(name: Msg, board_name: Msg);
    trophy_by_draw(name: Msg, board_name: Msg);
    trophies_title(number: usize, total: usize);
    trophy_clean();
    trophy_helped();
    trophy_open();
    out_of(number: usize, total: usize);
    total_stars();
    total_level();
    total_streak();
    total_best_streak();
    total_games();
    total_wins();
    total_draws();
    total_puzzles();
}

/// Declares a function for each kind of choice. `page_name(Page::Learn)` is the message
/// `page_name_learn` in `text/en/page.txt`.
macro_rules! names {
    ($($key:ident($type:ty) for $all:expr;)*) => {
        $(pub fn $key(choice: $type) -> Msg {
            Msg::new(format!("{}_{choice}", stringify!($key)))
        })*

        #[cfg(test)]
        pub fn all_names() -> Vec<Msg> {
            use strum::VariantArray;
            let mut all: Vec<Msg> = (1..=9).map(place).collect();
            for &level in Level::ALL {
                all.push(character(level));
                all.extend(Finish::VARIANTS.iter().map(|&finish| quip(level, finish)));
            }
            $(all.extend($all.into_iter().map($key));)*
            all
        }
    };
}

// In Misère, making a line loses. In Vanishing, a fourth mark takes the oldest away. Ultimate is nine
// small boards that make one big one. A fork is two threats at once.
names! {
    board_name(Kind) for Kind::VARIANTS.to_vec();
    board_rule(Kind) for Kind::VARIANTS.to_vec();
    opponent(Opponent) for Opponent::all();
    about_opponent(Opponent) for Opponent::all();
    page_name(Page) for Page::VARIANTS.to_vec();
    tile_pointer(Pointer) for Pointer::VARIANTS.to_vec();
    lesson_title(Lesson) for Lesson::VARIANTS.to_vec();
    theme_name(Theme) for Theme::VARIANTS.to_vec();
    result(Finish) for Finish::VARIANTS.to_vec();
    filter(Finish) for Finish::VARIANTS.to_vec();
    shape(Shape) for Shape::VARIANTS.to_vec();
}

/// What to expect of an opponent. Perfect is said never to lose only where that is proved.
pub fn about_opponent_on(who: Opponent, kind: Kind) -> Msg {
    match (who, kind) {
        (Opponent::Computer(Level::Perfect), Kind::Six) => about_perfect_six(),
        (Opponent::Computer(Level::Perfect), Kind::Vanishing) => about_perfect_vanishing(),
        (Opponent::Computer(Level::Perfect), _) if !kind.is_solved() => about_champion(),
        _ => about_opponent(who),
    }
}

/// Why the rules forbid a move, and what to do instead.
pub fn illegal(why: Illegal, kind: Kind) -> Msg {
    match why {
        Illegal::OffBoard if kind.has_small_boards() => off_big_board(),
        Illegal::OffBoard => off_board(kind.last_number()),
        Illegal::Taken(square, mark) => taken(square, mark),
        Illegal::Fading(square) => still_fading(square),
        Illegal::WrongBoard(board) => wrong_board(board),
        Illegal::ClosedBoard(board) => closed_board(board),
        Illegal::GameOver => game_over(),
    }
}

pub fn unreachable(why: Unreachable) -> Msg {
    match why {
        Unreachable::Counts(x, o) => unreachable_counts(x, o),
        Unreachable::EndedSooner => unreachable_ended(),
        Unreachable::TooMany(mark) => unreachable_many(mark),
        Unreachable::BoardEndedSooner(board) => unreachable_board(board),
        Unreachable::Unanswered(mark, board) => unreachable_sent(mark, board),
        Unreachable::Closed(board) => unreachable_closed(board),
        Unreachable::NoOrder => unreachable_order(),
        Unreachable::NoOrderFound => unreachable_unknown(),
    }
}

pub fn squares_held(mark: Mark, squares: Vec<Square>) -> Msg {
    if squares.is_empty() { has_no_squares(mark) } else { has_squares(mark, squares) }
}

/// What a puzzle asks for, after so many of the player's moves.
pub fn goal(aim: Aim, moves_made: usize) -> Msg {
    match aim {
        Aim::WinIn(moves) => goal_win(usize::from(moves).saturating_sub(moves_made)),
        Aim::Save => goal_save(),
        Aim::Hold => goal_hold(),
        Aim::Best | Aim::Send(_) | Aim::Capture => goal_best(),
    }
}

pub fn exam_result(has_passed: bool) -> Msg {
    if has_passed { passed() } else { not_yet() }
}

pub fn basis(basis: Basis) -> Msg {
    match basis {
        Basis::Proved => basis_proved(),
        Basis::Margin(points) => basis_margin(points.into()),
    }
}

/// What a move is worth to `mark`.
pub fn value(mark: Mark, value: Value) -> Msg {
    match value {
        Value::Win(Some(moves)) => value_win_in(mark, moves.into()),
        Value::Loss(Some(moves)) => value_loss_in(mark, moves.into()),
        Value::Win(None) => legend_win(mark),
        Value::Loss(None) => legend_loss(mark),
        Value::Draw => legend_draw(),
        Value::Chance(percent) => value_chance(mark, percent.into()),
        Value::Unknown => value_unknown(),
    }
}

pub fn player_name(player: &Player) -> Msg {
    player.name.given().map_or_else(first_player, verbatim)
}

/// Two people by their names, or else as Player 1 and Player 2.
pub fn seat_names(names: &Names) -> [Msg; 2] {
    [0, 1].map(|seat| names[seat].given().map_or_else(|| player(seat + 1), verbatim))
}

pub fn friend_name(name: &Name) -> Msg {
    name.given().map_or_else(friend, verbatim)
}

/// A board, and who played on it.
pub fn game_title(kind: Kind, who: Opponent, names: &Names) -> Msg {
    let [first, second] = seat_names(names);
    let first = if who == Opponent::Apart { you() } else { first };
    let is_named = names.iter().any(|name| name.given().is_some());
    pairing(board_name(kind), if is_named { versus(first, second) } else { opponent_on(who, kind) })
}

/// The name of a level's character: a chick, a puppy, a fox and an owl.
pub fn character(level: Level) -> Msg {
    Msg::new(format!("character_{}", Opponent::Computer(level)))
}

/// What a character says when a game ends in this way for it. It must fit on one short line.
pub fn quip(level: Level, finish: Finish) -> Msg {
    let ending = match finish {
        Finish::Win => "won",
        Finish::Draw => "drew",
        Finish::Loss => "lost",
    };
    Msg::new(format!("{ending}_{}", Opponent::Computer(level)))
}

/// What it takes to earn a trophy.
pub fn trophy_goal(kind: Kind, level: Level) -> Msg {
    let is_draw = Achievements::goal(kind, level) == Finish::Draw;
    (if is_draw { trophy_by_draw } else { trophy_by_win })(character(level), board_name(kind))
}

/// Where a square is on its board, or in its small board.
pub fn place_of(kind: Kind, square: Square) -> Msg {
    let (row, column) = kind.locate(square);
    match kind.side() {
        3 | 9 => place(row % 3 * 3 + column % 3 + 1),
        _ => row_and_column(row + 1, column + 1),
    }
}

/// A board's rule in one sentence, for a puzzle.
pub fn board_goal(kind: Kind) -> Msg {
    match kind {
        Kind::Classic | Kind::Misere => board_help(kind),
        Kind::Vanishing => goal_vanishing(),
        Kind::Four | Kind::Five | Kind::Six => goal_four(),
        Kind::Ultimate => goal_ultimate(),
    }
}

fn place(number: usize) -> Msg {
    Msg::new(format!("place_{number}"))
}

/// On a board that nobody has solved, the top level is not called Perfect.
pub fn opponent_on(who: Opponent, kind: Kind) -> Msg {
    let is_champion = who == Opponent::Computer(Level::Perfect) && !kind.is_solved();
    if is_champion { champion() } else { opponent(who) }
}

pub fn board_help(kind: Kind) -> Msg {
    match kind {
        Kind::Classic => help_line(3),
        Kind::Misere => help_misere(),
        Kind::Vanishing => help_vanishing(),
        Kind::Four | Kind::Five | Kind::Six => help_line(4),
        Kind::Ultimate => help_ultimate(),
    }
}
