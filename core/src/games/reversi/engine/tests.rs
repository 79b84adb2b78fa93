use proptest::prelude::*;

use super::evaluation::{Evaluation, linear, network};
use super::kernel::{AnyKernel, Kernel};
use super::node::{DISC, Node, WIPE_OUT};
use super::{Engine, SearchLimits, probcut};
use crate::games::duel::{Computer, Position, ladder};
use crate::games::random::Random;
use crate::games::reversi::{BLACK, Bitboard, Board, Square};
use crate::testing::timed_cancel;

fn minimax(board: &Board) -> i32 {
    let values = board.moves().squares().map(|square| -minimax(&board.after(square)));
    values.max().unwrap_or_else(|| board.pass().map_or(board.final_lead(), |next| -minimax(&next)))
}

/// Minimax with nothing but alpha-beta cuts, for positions that are too large without them.
fn plain_search(board: &Board, mut alpha: i32, beta: i32) -> i32 {
    if board.moves().is_empty() {
        return board.pass().map_or(board.final_lead(), |next| -plain_search(&next, -beta, -alpha));
    }
    for square in board.moves().squares() {
        alpha = alpha.max(-plain_search(&board.after(square), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

fn any_move(board: &Board, random: &mut Random) -> Option<Square> {
    random.pick(&Vec::from_iter(board.legal().squares()))
}

fn random_game_until(empties: i32, seed: u64) -> Board {
    let (mut board, mut random) = (Board::default(), Random::new(seed, 0));
    while let Some(square) = any_move(&board, &mut random).filter(|_| board.empty().len() > empties)
    {
        board = board.play(square).unwrap();
    }
    board.after_forced_pass()
}

/// Discs at random. Where one side has few, there are many passes and wipe-outs.
fn scattered(empties: usize, black_share: f64, seed: u64) -> Board {
    let (mut random, mut squares) = (Random::new(seed, 0), Vec::from_iter(Square::all()));
    random.shuffle(&mut squares);
    let mut discs = [Bitboard::default(); 2];
    for &square in &squares[empties..] {
        let side = &mut discs[usize::from(!random.chance(black_share))];
        *side = *side | square.into();
    }
    Board::new(discs[0], discs[1], BLACK).after_forced_pass()
}

fn assert_solves(board: &Board, truth: impl Fn(&Board) -> i32) {
    let lead = truth(board);
    for threads in [1, 2] {
        let found =
            Engine::new(1 << 16, threads).search(board, &SearchLimits::exact(), &timed_cancel());
        let Some(found) = found else { return assert_eq!(board.turn(), None) };
        assert_eq!(
            (found.score, found.is_exact),
            (DISC * lead, true),
            "{threads} threads\n{board}"
        );
        assert_eq!(-truth(&board.after(found.best)), lead, "{threads} threads\n{board}");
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
        assert_solves(&scattered(15, 0.06, seed), |board| plain_search(board, -65, 65));
    }
    for seed in 0..6 {
        let (board, limits) = (random_game_until(16, seed), SearchLimits::exact());
        let solve = |threads| {
            Engine::new(1 << 20, threads)
                .search(&board, &limits, &timed_cancel())
                .map(|found| found.score)
        };
        assert_eq!(solve(3), solve(1), "seed {seed}");
    }
}

#[test]
fn every_kernel_visits_the_same_nodes() {
    let (node, limits) = (Node::of(&random_game_until(40, 1)), SearchLimits::to_depth(6));
    let results = Vec::from_iter(AnyKernel::available().map(|(_, any)| {
        let mut engine = Engine::new(1 << 16, 1);
        (
            with_kernel!(any, |kernel| engine.search_with(kernel, node, &limits, &timed_cancel())),
            engine.nodes(),
        )
    }));
    assert!(
        results.iter().all(|result| result.0.is_some() && *result == results[0]),
        "{results:?}"
    );
}

#[test]
fn the_evaluation_is_the_same_from_every_side_of_the_board() {
    let reflections: [fn(Square) -> Option<Square>; 2] =
        [|at| Square::at(at.row(), at.column()), |at| Square::at(7 - at.column(), at.row())];
    for (seed, reflect) in (0..50).zip(reflections.into_iter().cycle()) {
        let node = Node::of(&random_game_until(5 + seed, seed as u64));
        let reflected = |discs: Bitboard| {
            discs.squares().flat_map(reflect).fold(Bitboard::default(), |set, at| set | at.into())
        };
        let other = Node { mine: reflected(node.mine), theirs: reflected(node.theirs) };
        let gap = |evaluation: Evaluation<'_>| {
            let value = |node| {
                with_kernel!(AnyKernel::best(), |it| evaluation.of(it, node, it.moves(node)))
            };
            (value(node) - value(other)).abs()
        };
        assert_eq!(gap(Evaluation::LINEAR), 0);
        // The network has only learned this, from positions in every orientation.
        assert!(gap(Evaluation::NETWORK) <= 3 * DISC, "seed {seed}");
    }
}

#[test]
fn no_evaluation_claims_a_wipe_out() {
    let node = Node::of(&Board::default());
    for sign in [1, -1] {
        let bytes = vec![(100 * sign) as u8; linear::WEIGHT_BYTES];
        let linear = Evaluation::Linear(linear::Weights(bytes[..].try_into().unwrap()));
        let network = Evaluation::Network(&network::SHIPPED, [sign * 2 * WIPE_OUT; 2]);
        for evaluation in [linear, network] {
            let value =
                with_kernel!(AnyKernel::best(), |it| evaluation.of(it, node, it.moves(node)));
            assert_eq!(value, sign * (WIPE_OUT - 1));
        }
    }
}

/// A position of a fairly close game: that of two players of level 5.
fn played_until(empties: i32, seed: u64) -> Board {
    let (mut board, mut random) = (random_game_until(54, seed), Random::new(seed, 1));
    while board.empty().len() > empties
        && let Some(square) = board.reply(5, &mut random, &timed_cancel())
    {
        board = board.after(square).after_forced_pass();
    }
    board
}

/// How far a `shallow` search is from a `deep` one, in discs: the root mean square.
fn miss(mut engine: Engine<'_>, boards: &[Board], shallow: i32, deep: i32) -> f64 {
    let misses = Vec::from_iter(boards.iter().filter_map(|board| {
        let mut discs = |depth| {
            Some(engine.search(board, &SearchLimits::to_depth(depth), &timed_cancel())?.discs())
        };
        Some((discs(shallow)? - discs(deep)?).powi(2))
    }));
    (misses.iter().sum::<f64>() / misses.len() as f64).sqrt()
}

#[test]
fn the_network_misses_the_exact_value_by_less_than_the_linear_evaluation() {
    let boards = Vec::from_iter((0..150).map(|seed| played_until(14, seed)));
    let [network, linear] =
        [Engine::new(1 << 16, 1), Engine::rough(1 << 16)].map(|it| miss(it, &boards, 1, 64));
    assert!(network < 0.85 * linear, "{network:.2} against {linear:.2}");
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn probcut_deviations() {
    for empties in [50, 43, 36, 29, 22] {
        let boards = Vec::from_iter((0..200).map(|seed| played_until(empties, seed)));
        for (shallow, deep) in [(1, 3), (1, 5), (2, 6), (3, 7), (2, 10)] {
            let found = miss(Engine::new(1 << 20, 1), &boards, shallow, deep);
            let assumed = f64::from(probcut::midgame_deviation(empties, shallow, deep));
            println!("{empties} empty, {shallow} for {deep}: {found:.2}, assumed {assumed:.2}");
            assert!((0.7..1.4).contains(&(found / assumed)));
        }
    }
}

#[test]
fn the_weights_know_who_is_winning() {
    let errors = (0..100).filter_map(|seed| {
        let board = random_game_until(10, seed);
        let mut engine = Engine::new(1 << 16, 1);
        let mut discs = |limits| Some(engine.search(&board, &limits, &timed_cancel())?.discs());
        Some((discs(SearchLimits::to_depth(1))? - discs(SearchLimits::exact())?).abs())
    });
    assert!(errors.sum::<f64>() / 100.0 < 6.0);
}

#[test]
fn a_budget_of_nodes_is_kept() {
    let mut engine = Engine::new(1 << 16, 1);
    engine.search(
        &random_game_until(40, 1),
        &SearchLimits { nodes: 20_000, ..SearchLimits::default() },
        &timed_cancel(),
    );
    assert!((20_000..21_000).contains(&engine.nodes()), "{}", engine.nodes());
}

#[test]
fn a_cancelled_search_gives_no_move_and_does_next_to_nothing() {
    let (cancel, board) = (timed_cancel(), random_game_until(30, 1));
    cancel.cancel();
    assert_eq!(board.reply(8, &mut Random::new(1, 0), &cancel), None);
    assert_eq!(board.hint(&mut Random::new(1, 0), &cancel), None);
    let mut engine = Engine::new(1 << 16, 2);
    assert!(engine.search(&board, &SearchLimits::exact(), &cancel).is_some());
    assert!(engine.nodes() < 2_000);
}

/// Panics on one thread: the one that made it, or any other.
#[derive(Clone, Copy)]
struct Faulty(std::thread::ThreadId, bool);

impl Kernel for Faulty {
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        assert_ne!(self.0 == std::thread::current().id(), self.1, "on purpose");
        work()
    }

    fn moves(self, node: Node) -> Bitboard {
        node.mine.moves(node.theirs)
    }

    fn flips(self, node: Node, square: Square) -> Bitboard {
        node.mine.flips(node.theirs, square)
    }
}

#[test]
fn a_panic_on_any_thread_ends_the_search_with_that_panic() {
    for on_own_thread in [true, false] {
        let kernel = Faulty(std::thread::current().id(), on_own_thread);
        let (node, limits) = (Node::of(&random_game_until(40, 1)), SearchLimits::default());
        let search = || Engine::new(1 << 16, 2).search_with(kernel, node, &limits, &timed_cancel());
        assert!(std::panic::catch_unwind(search).is_err());
    }
}

#[test]
fn a_late_hint_is_exact() {
    let board = random_game_until(9, 3);
    assert_eq!(
        board.hint(&mut Random::new(1, 0), &timed_cancel()).unwrap().exact_lead,
        Some(minimax(&board))
    );
}

#[test]
fn games_vary_and_a_seed_repeats_one() {
    let play = |seed| {
        ladder::play_out(seed, |board: &Board, _, random| {
            board.reply(5, random, &timed_cancel()).unwrap()
        })
    };
    assert_eq!(play(1), play(1));
    assert_ne!(play(1), play(2));
}

#[test]
fn each_of_the_weak_levels_beats_the_one_two_below() {
    for level in [3, 4, 5] {
        assert!(ladder::share::<Board>(level, level - 2, 20) >= 0.75, "level {level}");
    }
}

#[test]
fn the_top_levels_open_from_the_book_and_level_9_repeats() {
    let reply = |board: &Board, level| board.reply(level, &mut Random::new(1, 0), &timed_cancel());
    let (start, later) = (Board::default().after(Square::at(5, 4).unwrap()), played_until(30, 1));
    let chosen = super::book::choose(&start, &mut Random::new(1, 0)).unwrap().best;
    assert_eq!([reply(&start, 9), reply(&start, 10)], [Some(chosen); 2]);
    assert_eq!(reply(&later, 9).unwrap(), reply(&later, 9).unwrap());
}

#[test]
fn level_10_plays_an_endgame_perfectly() {
    let board = played_until(12, 2);
    let square = board.reply(10, &mut Random::new(1, 0), &timed_cancel()).unwrap();
    assert_eq!(-plain_search(&board.after(square), -65, 65), plain_search(&board, -65, 65));
}

#[test]
#[ignore = "takes minutes unless it is optimised"]
fn ladder() {
    let against_chance = ladder::share_of(200, |board: &Board, is_own, random| {
        if is_own { board.reply(1, random, &timed_cancel()) } else { any_move(board, random) }
            .unwrap()
    });
    let shares = [2, 3, 4, 5, 6, 7, 8].map(|level| ladder::share::<Board>(level, level - 1, 200));
    println!(
        "Reversi, level 1 against chance: {against_chance:.3}; 2 to 8 against the one below: {shares:.3?}"
    );
    assert!((0.55..=0.75).contains(&against_chance));
    assert!(shares.iter().all(|share| (0.65..=0.9).contains(share)));
}
