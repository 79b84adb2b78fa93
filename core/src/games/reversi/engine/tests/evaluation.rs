//! The evaluations are sound, and as accurate as the search assumes.

use super::positions::{close_game_until, random_game_until};
use crate::games::reversi::engine::evaluation::{Evaluation, linear, shipped};
use crate::games::reversi::engine::kernel::{AnyKernel, Kernel};
use crate::games::reversi::engine::node::{DISC, Node, Score, WIPE_OUT};
use crate::games::reversi::engine::{Engine, SearchLimits, probcut};
use crate::games::reversi::{Board, Square};
use crate::testing::timed_cancel;

fn evaluate(evaluation: Evaluation<'_>, board: &Board) -> Score {
    let node = Node::of(board);
    with_kernel!(AnyKernel::best(), |kernel| evaluation.of(kernel, node, kernel.moves(node)))
}

/// How far a `shallow` search is from a `deep` one, in discs. It is `None` if there is no move.
fn error(engine: &mut Engine<'_>, board: &Board, shallow: i32, deep: i32) -> Option<f64> {
    let estimate = engine.search(board, &SearchLimits::to_depth(shallow), &timed_cancel())?;
    let truth = engine.search(board, &SearchLimits::to_depth(deep), &timed_cancel())?;
    Some(estimate.discs() - truth.discs())
}

/// The root mean square of [`error`] over `boards`.
fn rms_error(mut engine: Engine<'_>, boards: &[Board], shallow: i32, deep: i32) -> f64 {
    let errors = boards.iter().filter_map(|board| error(&mut engine, board, shallow, deep));
    let squares: Vec<f64> = errors.map(|error| error.powi(2)).collect();
    (squares.iter().sum::<f64>() / squares.len() as f64).sqrt()
}

#[test]
fn the_evaluation_is_the_same_from_every_side_of_the_board() {
    let transposed = |square: Square| Square::at(square.row(), square.column()).unwrap();

    for seed in 0..50 {
        let board = random_game_until(5 + seed, seed as u64);
        let reflected =
            if seed % 2 == 0 { board.mapped(transposed) } else { board.mapped(Square::mirrored) };
        let gap =
            |evaluation| (evaluate(evaluation, &board) - evaluate(evaluation, &reflected)).abs();

        assert_eq!(gap(Evaluation::linear()), 0);
        // The network isn't symmetrical by design. It learned from positions in every orientation.
        assert!(gap(Evaluation::network()) <= 3 * DISC, "seed {seed}");
    }
}

#[test]
fn no_evaluation_claims_a_wipe_out() {
    for sign in [1, -1] {
        let huge_weights = vec![(100 * sign) as u8; linear::WEIGHT_BYTES];
        let linear = Evaluation::Linear(linear::Weights(huge_weights[..].try_into().unwrap()));
        let huge_correction = [sign * 2 * WIPE_OUT; 2];
        let network = Evaluation::Network(shipped::network(), huge_correction);

        for evaluation in [linear, network] {
            assert_eq!(evaluate(evaluation, &Board::default()), sign * (WIPE_OUT - 1));
        }
    }
}

#[test]
fn the_network_misses_the_exact_value_by_less_than_the_linear_evaluation() {
    let boards: Vec<Board> = (0..150).map(|seed| close_game_until(14, seed)).collect();

    let network = rms_error(Engine::new(1 << 16, 1), &boards, 1, 64);
    let linear = rms_error(Engine::rough(1 << 16), &boards, 1, 64);
    assert!(network < 0.85 * linear, "{network:.2} against {linear:.2}");
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn probcut_deviations() {
    for empties in [50, 43, 36, 29, 22] {
        let boards: Vec<Board> = (0..200).map(|seed| close_game_until(empties, seed)).collect();

        for (shallow, deep) in [(1, 3), (1, 5), (2, 6), (3, 7), (2, 10)] {
            let found = rms_error(Engine::new(1 << 20, 1), &boards, shallow, deep);
            let assumed = f64::from(probcut::midgame_deviation(empties, shallow, deep));
            println!("{empties} empty, {shallow} for {deep}: {found:.2}, assumed {assumed:.2}");
            assert!((0.7..1.4).contains(&(found / assumed)));
        }
    }
}

#[test]
fn the_weights_know_who_is_winning() {
    let mut total_error = 0.0;
    for seed in 0..100 {
        let board = random_game_until(10, seed);
        if let Some(error) = error(&mut Engine::new(1 << 16, 1), &board, 1, 64) {
            total_error += error.abs();
        }
    }

    assert!(total_error / 100.0 < 6.0);
}
