//! What both `ufo` commands print.

use std::io::Write;

use crate::cli::output::json_line;
use roundel_core::games::ufo::{Mode, Scene, Tally};

pub fn write(scene: &Scene, as_json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    #[derive(serde::Serialize)]
    struct Summary {
        score: i32,
        won: bool,
        trials: u32,
        launched: u32,
        hits: u32,
        escapes: u32,
        mode: Mode,
        seconds: f64,
    }
    let (referee, total) = (scene.referee(), scene.referee().total());
    let (Tally { score, hits, escapes, .. }, launched) = (total, total.saucers());
    let (won, trials) = (referee.is_win() && referee.is_over(), referee.trials());
    if as_json {
        let summary = Summary {
            score,
            won,
            trials,
            launched,
            hits,
            escapes,
            mode: scene.mode(),
            seconds: scene.seconds(),
        };
        return Ok(out.write_all(json_line(&summary)?.as_bytes())?);
    }
    let verdict = if referee.is_win() { "Won" } else { "Lost" };
    let verdict = if referee.is_over() { verdict } else { "Unfinished" };
    let length = match scene.mode() {
        Mode::Classic => format!("{trials} trials"),
        _ => format!("{trials} waves in {:.0} seconds", scene.seconds()),
    };
    writeln!(out, "{verdict} with {score} points after {length}")?;
    Ok(writeln!(out, "{launched} saucers: {hits} hit, {escapes} escaped")?)
}
