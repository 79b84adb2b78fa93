//! Checks that the reason for a mistake is its cause, where the cause is known.

use super::features::{Line, mobility};
use super::{BLACK, Bitboard, Board, Square, notation};
use crate::base::Cancel;
use crate::games::duel::{
    BestMove, Computer, Examiner, Explanation, Habits, Judgement, Position, Reason, Review,
    Reviewable,
};
use crate::games::random::Random;

const GAME_A: &str = "f5d6c5b6b5f4f3a5e6g5c7f2g6d7c8f6d3h6f7c2e3c3g1d8a7e2b4a3c6a4g7f1h4e7e8h1g4h5\
    d2c4h7h8b3f8b1a2h3h2d1b8b7c1b2g3g8a8g2a1a6e1";
const GAME_B: &str = "f5d6c4g5c6c5d7d3b4c3e3f3e2c2g4a4d2e6b3d1a5a6b5e1f4f2c1b1g3h3h4b6h6f6c7a3e7g6\
    f7h5h2g7b7a8a7b8c8g8g1e8d8f8h8";

fn moves(text: &str) -> Vec<Square> {
    notation::read_text(text).unwrap().remove(0).moves
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// The board before the move with this number, and that move.
fn turn(game: &str, number: usize) -> (Board, Square) {
    let moves = moves(game);
    (Board::default().after_line(&moves[..number - 1]).unwrap(), moves[number - 1])
}

fn fault(game: &str, number: usize) -> Explanation<Square> {
    let (board, played) = turn(game, number);
    let assessment = board.assess(played, Board::PASSES - 1, &Cancel::never()).unwrap();
    board.fault(&assessment).unwrap()
}

#[test]
fn an_x_square_is_blamed_for_the_corner_that_it_loses_later() {
    let fault = fault(GAME_A, 51);
    assert_eq!(fault.reason, Some(Reason::XSquare));
    assert_eq!(fault.squares, [square("a8")]);
    assert_eq!(fault.line.last(), Some(&square("a8")));
}

#[test]
fn a_corner_that_was_there_to_take_comes_before_any_count() {
    let fault = fault(GAME_A, 38);
    assert_eq!(fault.reason, Some(Reason::MissesCorner));
    assert_eq!(fault.line[0], square("h5"));
    assert_eq!(fault.better, [square("h8")]);
}

#[test]
fn an_ending_is_counted() {
    let fault = fault(GAME_B, 53);
    let [discs, best_discs] = fault.figures;

    assert_eq!(fault.reason, Some(Reason::GivesLastMove));
    assert_eq!(fault.line.len(), 8);
    // The move loses eight, so four discs change sides.
    assert_eq!(best_discs - discs, 4);
}

#[test]
fn the_count_of_an_ending_gives_the_empty_squares_to_the_winner() {
    // White ends with 55 discs either way, but h7 leaves two squares empty.
    let squares = "OOOOOOOOOOOOOOOOOXOXOOOXOOOXOOX-OOOOOX--OXOOOX--OOOXXXX-OOOOOOO-";
    let board = Board::set_up(&format!("{squares} O")).unwrap();

    let assessment = board.assess(square("h8"), 0, &Cancel::never()).unwrap();
    assert_eq!(board.fault(&assessment).unwrap().figures, [55, 57]);
}

#[test]
fn a_wrong_answer_is_explained_without_the_right_one() {
    for (number, best, reason) in [(38, "h8", Reason::MissesCorner), (51, "g8", Reason::XSquare)] {
        let (board, played) = turn(GAME_A, number);
        let examiner = BestMove(square(best));
        let Judgement { is_right, explanation } =
            examiner.judge(&board, played, &Cancel::never()).unwrap();

        assert!(!is_right);
        assert_eq!(explanation.reason, Some(reason));
        assert_eq!(explanation.line[0], played);
        assert_eq!(explanation.better, []);
        assert!(!explanation.squares.contains(&square("h8")));
    }
}

#[test]
fn a_reason_waits_for_the_last_pass_and_then_stays() {
    let mut reports = Vec::new();
    let keep = |review: &Review<Board>| reports.push(review.clone());
    let game = moves(GAME_A);
    let review = Review::of((Board::default(), &game[..32]), 0, 2, &Cancel::never(), keep).unwrap();

    assert!(review.moves.iter().any(|graded| graded.explanation.is_some()));
    for report in reports {
        for (early, last) in report.moves.iter().zip(&review.moves) {
            assert!(early.explanation.is_none() || early.explanation == last.explanation);
        }
    }
}

/// Given a board and the move of a sound player, it gives the move of one with a bad habit.
type BadHabit = fn(&Board, Square) -> Square;

fn takes_x_squares(board: &Board, sound: Square) -> Square {
    let beside_corners = (Bitboard::CORNERS & board.empty()).spread();
    let is_inside = |square: &Square| square.column() % 7 != 0 && square.row() % 7 != 0;
    (board.legal() & beside_corners).squares().find(is_inside).unwrap_or(sound)
}

/// It flips the most discs that it can, short of giving a corner away.
fn grabs_discs(board: &Board, sound: Square) -> Square {
    let mut greediest = (0, sound);
    for square in board.legal().squares() {
        let moves = [square];
        let step = Line::new(board.after_forced_pass(), &moves).unwrap().steps[0];
        let offers = mobility(&step.after, step.seat.other()) & Bitboard::CORNERS;

        if step.corner_beside().is_empty() && offers.is_empty() {
            greediest = greediest.max((step.flips().len(), square));
        }
    }
    if Bitboard::CORNERS.contains(sound) { sound } else { greediest.1 }
}

fn ignores_corners(board: &Board, sound: Square) -> Square {
    if !Bitboard::CORNERS.contains(sound) {
        return sound;
    }
    (board.legal() & !Bitboard::CORNERS).first().unwrap_or(sound)
}

/// The costliest habit that six games show, in which a simulated player has Black against level 3.
fn costliest_habit(bad_habit: BadHabit) -> Reason {
    let mut habits = Habits::default();

    for seed in 0..6 {
        let mut random = Random::new(seed, 0);
        let mut board = Board::default();
        let mut moves = Vec::new();

        while let Some(seat) = board.turn() {
            let level = if seat == BLACK { 4 } else { 3 };
            let sound = board.reply(level, &mut random, &Cancel::never()).unwrap();
            let square = if seat == BLACK { bad_habit(&board, sound) } else { sound };
            moves.push(square);
            board = board.play(square).unwrap();
        }

        let review = Review::of((Board::default(), &moves), 0, 1, &Cancel::never(), |_| ());
        habits.add(&review.unwrap().faults(BLACK));
    }

    let habits = habits.costliest_first();
    println!("{habits:?}");
    habits[0].reason
}

#[test]
fn a_player_who_takes_x_squares_is_told_so() {
    assert_eq!(costliest_habit(takes_x_squares), Reason::XSquare);
}

#[test]
fn a_player_who_grabs_discs_is_told_so() {
    assert_eq!(costliest_habit(grabs_discs), Reason::GrabsDiscs);
}

#[test]
fn a_player_who_ignores_corners_is_told_so() {
    assert_eq!(costliest_habit(ignores_corners), Reason::MissesCorner);
}
