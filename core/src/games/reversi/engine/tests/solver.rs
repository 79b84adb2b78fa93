//! An exact search gives the true result.

use proptest::prelude::*;

use super::positions::{random_game_until, scattered};
use super::reference::{alpha_beta, minimax};
use crate::games::duel::Position;
use crate::games::reversi::Board;
use crate::games::reversi::engine::{DISC, Engine, SearchLimits};
use crate::testing::timed_cancel;

/// Checks the engine's score and move against `true_lead`, on one thread and on two.
fn assert_solves(board: &Board, true_lead: impl Fn(&Board) -> i32) {
    let lead = true_lead(board);
    for threads in [1, 2] {
        let mut engine = Engine::new(1 << 16, threads);
        let Some(found) = engine.search(board, &SearchLimits::exact(), &timed_cancel()) else {
            assert_eq!(board.turn(), None);
            return;
        };

        assert_eq!(found.score, DISC * lead, "{threads} threads\n{board}");
        assert!(found.is_exact, "{threads} threads\n{board}");
        assert_eq!(-true_lead(&board.after(found.best)), lead, "{threads} threads\n{board}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn the_solver_agrees_with_minimax_late_in_a_game(empties in 1..=8, seed: u64) {
        assert_solves(&random_game_until(empties, seed), minimax);
    }

    #[test]
    fn the_solver_agrees_with_minimax_through_passes_and_wipe_outs(
        empties in 1..=7usize,
        black_share in prop::sample::select(vec![0.03, 0.1, 0.5, 0.9, 0.97]),
        seed: u64,
    ) {
        assert_solves(&scattered(empties, black_share, seed), minimax);
    }
}

#[test]
fn the_solver_is_right_where_threads_share_its_work() {
    for seed in 0..3 {
        assert_solves(&scattered(15, 0.06, seed), alpha_beta);
    }

    for seed in 0..6 {
        let board = random_game_until(16, seed);
        let score_with = |threads| {
            let mut engine = Engine::new(1 << 20, threads);
            let found = engine.search(&board, &SearchLimits::exact(), &timed_cancel());
            found.map(|found| found.score)
        };
        assert_eq!(score_with(3), score_with(1), "seed {seed}");
    }
}
