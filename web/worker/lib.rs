//! The program of a Web Worker, which runs one job at a time. `web/site/worker.js` calls it.

#![cfg(target_family = "wasm")]

use std::time::Duration;

use roundel_core::base::Cancel;
use roundel_core::games::reversi::engine::{self, Engine, SearchLimits};
use roundel_core::games::reversi::notation;
use roundel_core::jobs;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The milliseconds since the worker started.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    /// Sends a value that a later one will improve on to the page.
    #[wasm_bindgen(js_name = postMessage)]
    fn post_report(value: &str);
}

fn uptime() -> Duration {
    Duration::from_secs_f64(now() / 1000.0)
}

/// Takes the weights of Reversi's engine. Returns whether they are whole.
#[wasm_bindgen(js_name = supplyWeights)]
pub fn supply_weights(files: &[u8]) -> bool {
    engine::supply_weights(files)
}

/// Runs a job to its end. The page stops one by ending the worker.
#[wasm_bindgen]
pub fn run(name: &str, job: &str) -> Option<String> {
    jobs::runner(name)?(job, &Cancel::new(uptime), &|value| post_report(&value))
}

/// For the benchmark: searches a position to `depth`, or else solves it. Returns the nodes and the seconds.
#[wasm_bindgen(js_name = timeSearch)]
pub fn time_search(position: &str, depth: Option<i32>, table_bytes: usize) -> Option<Vec<f64>> {
    let board = notation::read_text(position).ok()?.first()?.outcome().ok()?;
    let limits = depth.map_or_else(SearchLimits::exact, SearchLimits::to_depth);
    let mut engine = Engine::new(table_bytes, 1);

    let started = uptime();
    engine.search(&board, &limits, &Cancel::never())?;
    Some(vec![engine.nodes() as f64, (uptime() - started).as_secs_f64()])
}
