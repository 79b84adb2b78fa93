//! The summary of a game, which both `ufo` commands print.

use std::io::{self, Write};

use crate::cli::output::json_line;
use roundel_core::games::ufo::{MOST_STARS, Mode, Scene};

/// What `--json` prints.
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
    #[serde(skip_serializing_if = "Option::is_none")]
    stage: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stars: Option<u8>,
}

/// Writes how the game in `scene` went, as text or as one line of JSON.
pub fn write(scene: &Scene, as_json: bool, out: &mut impl Write) -> anyhow::Result<()> {
    if as_json {
        let line = json_line(&summarise(scene))?;
        out.write_all(line.as_bytes())?;
    } else {
        write_text(scene, out)?;
    }
    Ok(())
}

fn summarise(scene: &Scene) -> Summary {
    let referee = scene.referee();
    let total = referee.total();

    Summary {
        score: total.score,
        won: referee.is_over() && referee.is_win(),
        trials: referee.trials(),
        launched: total.saucers(),
        hits: total.hits,
        escapes: total.escapes,
        mode: scene.mode(),
        seconds: scene.seconds(),
        stage: scene.settings().stage,
        stars: referee.stars(),
    }
}

fn write_text(scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    let Summary { score, won, trials, launched, hits, escapes, mode, seconds, stage, stars } =
        summarise(scene);

    let verdict = if won {
        "Won"
    } else if scene.referee().is_over() {
        "Lost"
    } else {
        "Unfinished"
    };
    let length = match mode {
        Mode::Classic => format!("{trials} trials"),
        Mode::Tour => format!("{seconds:.0} seconds"),
        Mode::Rush | Mode::Endless => format!("{trials} waves in {seconds:.0} seconds"),
    };

    writeln!(out, "{verdict} with {score} points after {length}")?;
    writeln!(out, "{launched} saucers: {hits} hit, {escapes} escaped")?;
    if let Some((stage, stars)) = stage.zip(stars) {
        writeln!(out, "Stage {stage}: {stars} of {MOST_STARS} stars")?;
    }
    Ok(())
}
