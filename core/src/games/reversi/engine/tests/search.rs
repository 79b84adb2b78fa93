//! A search is the same on every kernel, and stops when it should.

use std::thread::{self, ThreadId};

use super::positions::random_game_until;
use crate::games::duel::Computer;
use crate::games::random::Random;
use crate::games::reversi::engine::kernel::{AnyKernel, Kernel};
use crate::games::reversi::engine::node::Node;
use crate::games::reversi::engine::{Engine, SearchLimits};
use crate::games::reversi::{Bitboard, Square};
use crate::testing::timed_cancel;

#[test]
fn every_kernel_visits_the_same_nodes() {
    let node = Node::of(&random_game_until(40, 1));
    let limits = SearchLimits::to_depth(6);

    let mut results = Vec::new();
    for (name, any) in AnyKernel::available() {
        let mut engine = Engine::new(1 << 16, 1);
        let cancel = timed_cancel();
        let found = with_kernel!(any, |kernel| engine.search_with(kernel, node, &limits, &cancel));
        assert!(found.is_some(), "{name}");
        results.push((found, engine.nodes()));
    }

    assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
}

#[test]
fn a_budget_of_nodes_is_kept() {
    let limits = SearchLimits { nodes: 20_000, ..SearchLimits::default() };
    let mut engine = Engine::new(1 << 16, 1);

    engine.search(&random_game_until(40, 1), &limits, &timed_cancel());
    assert!((20_000..21_000).contains(&engine.nodes()), "{}", engine.nodes());
}

#[test]
fn a_cancelled_search_gives_no_move_and_does_next_to_nothing() {
    let board = random_game_until(30, 1);
    let cancel = timed_cancel();
    cancel.cancel();

    assert_eq!(board.reply(8, &mut Random::new(1, 0), &cancel), None);
    assert_eq!(board.hint(&mut Random::new(1, 0), &cancel), None);

    let mut engine = Engine::new(1 << 16, 2);
    assert!(engine.search(&board, &SearchLimits::exact(), &cancel).is_some());
    assert!(engine.nodes() < 2_000);
}

/// A kernel that panics either on the thread that starts the search, or on every other.
#[derive(Clone, Copy)]
struct FaultyKernel {
    main_thread: ThreadId,
    panics_on_main_thread: bool,
}

impl Kernel for FaultyKernel {
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        let is_main_thread = thread::current().id() == self.main_thread;
        if is_main_thread == self.panics_on_main_thread {
            panic!("on purpose");
        }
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
    let node = Node::of(&random_game_until(40, 1));
    let limits = SearchLimits::default();

    for panics_on_main_thread in [true, false] {
        let kernel = FaultyKernel { main_thread: thread::current().id(), panics_on_main_thread };
        let search = || Engine::new(1 << 16, 2).search_with(kernel, node, &limits, &timed_cancel());
        assert!(std::panic::catch_unwind(search).is_err());
    }
}
