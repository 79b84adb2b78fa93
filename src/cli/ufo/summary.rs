//! What both `ufo` commands print.

use std::io::Write;

use serde::Serialize;

use crate::cli::output::json_line;
use crate::games::ufo::Scene;

#[derive(Serialize)]
struct Summary {
    score: i32,
    won: bool,
    trials: u32,
    launched: u32,
    hits: u32,
    escapes: u32,
}

pub fn write(scene: &Scene, as_json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    let total = scene.referee().total();
    let summary = Summary {
        score: total.score,
        won: total.is_win() && scene.referee().is_over(),
        trials: scene.referee().trials(),
        launched: total.saucers(),
        hits: total.hits,
        escapes: total.escapes,
    };
    if as_json {
        return Ok(out.write_all(json_line(&summary)?.as_bytes())?);
    }
    let Summary { score, won, trials, launched, hits, escapes } = summary;
    let verdict = if won {
        "Won"
    } else if scene.referee().is_over() {
        "Lost"
    } else {
        "Unfinished"
    };
    writeln!(out, "{verdict} with {score} points after {trials} trials")?;
    Ok(writeln!(out, "{launched} saucers: {hits} hit, {escapes} escaped")?)
}
