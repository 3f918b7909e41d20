//! The course of a game.

use spelhyllan::common::seed::Seed;
use spelhyllan::games::connect_four::rules::{IllegalMove, Level, Outcome, Player, Seat, Seats, Table};

use crate::{column, game, game_between};

const EASY: Seat = Seat::Computer(Level::Easy);

#[test]
fn a_move_after_a_win_changes_nothing() {
    let mut won = game("7171717");
    assert_eq!(won.outcome(), Some(Outcome::Win(Player::One)));
    assert_eq!(won.play(column(3)), Err(IllegalMove::GameOver));
    assert_eq!(won, game("7171717"));
}

#[test]
fn five_in_line_marks_four_with_the_last_among_them() {
    let four = game("112244553").winning_four().unwrap();
    assert_eq!(four.map(|disc| (disc.column.number(), disc.row)), [(2, 0), (3, 0), (4, 0), (5, 0)]);
}

#[test]
fn the_42nd_disc_can_win_or_draw() {
    let won = game("557353756357262164721166463253473447421112");
    assert_eq!((won.moves().len(), won.outcome()), (42, Some(Outcome::Win(Player::Two))));
    let drawn = game("245622534663746752634115751745124637233171");
    assert_eq!((drawn.outcome(), drawn.winning_four()), (Some(Outcome::Draw), None));
}

#[test]
fn a_full_column_leaves_the_same_player_to_move() {
    let mut game = game("111111");
    assert_eq!(game.play(column(1)), Err(IllegalMove::ColumnFull(column(1))));
    assert_eq!(game.to_move(), Some(Player::One));
}

#[test]
fn undo_and_redo_stop_at_a_humans_turn() {
    // Seats, moves, after undo.
    let cases = [
        ([Seat::Human, Seat::Human], "4453", "445"),
        ([Seat::Human, EASY], "4453", "44"),
        ([Seat::Human, EASY], "445", "44"),
        ([EASY, Seat::Human], "445", "4"),
        ([EASY, Seat::Human], "4", "4"),
        ([EASY, EASY], "4453", "4453"),
    ];
    for (seats, moves, undone) in cases {
        let mut game = game_between(seats, moves);
        assert_eq!(game.can_undo(), moves != undone);
        game.undo();
        assert_eq!(game.move_string(), undone);
        game.redo();
        assert_eq!(game.move_string(), moves);
    }
}

#[test]
fn a_new_move_ends_redo() {
    let mut game = game("4453");
    game.undo();
    game.play(column(1)).unwrap();
    assert_eq!((game.move_string().as_str(), game.can_redo()), ("4451", false));
}

#[test]
fn players_take_turns_to_begin_and_change_from_the_next_game() {
    let mut table = Table::new(Seed::new("a"));
    table.next_seats.set(Player::Two, Seat::Human);
    assert_eq!((table.game.to_move(), table.game.seats()), (Some(Player::One), Seats([Seat::Human, EASY])));
    for first in [Player::Two, Player::One, Player::Two] {
        table.new_game(Seed::new("b"));
        assert_eq!((table.game.to_move(), table.game.seats()), (Some(first), Seats([Seat::Human; 2])));
    }
}
