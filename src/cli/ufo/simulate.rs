//! `roundel-cli ufo simulate`

use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;

use super::summary;
use crate::platform::{self, files};
use roundel_core::games::ufo::{
    Difficulty, Mode, MotionKind, Options, STAGES, Settings, SimulatedPlayer,
};
use roundel_core::store::encode_replay;

/// Have a simulated player play a whole game
#[derive(clap::Args)]
pub struct Args {
    /// Decides the saucers, and the simulated player's errors
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// What to play
    #[arg(long, default_value = "classic")]
    mode: Mode,
    /// Which stage of the Tour to play, from 1 to 24
    #[arg(long, value_name = "N", required_if_eq("mode", "tour"))]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(STAGES)))]
    stage: Option<u8>,
    /// How many saucers come, how long they fly, and what an escape costs
    #[arg(long, default_value = "normal")]
    difficulty: Difficulty,
    /// In Classic: an impulse and gravity, or a straight path at a steady speed
    #[arg(long, default_value = "physics")]
    motion: MotionKind,
    /// Who plays. People with a mouse aim at about 3.7 to 4.9 bits a second
    #[arg(long, value_name = "perfect|idle|spray|BITS_PER_SECOND", default_value = "perfect")]
    player: SimulatedPlayer,
    /// Also write the game's replay to this file, such as game.hitufo
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        self.check()?;

        let settings =
            Settings { difficulty: self.difficulty, motion: self.motion, stage: self.stage };
        let options = Options { mode: self.mode, settings, ..Options::default() };
        let scene = self.player.finish(options.bout(self.seed, false).first);

        if let Some(path) = &self.replay {
            let file = encode_replay(platform::fresh_id(), &scene.replay());
            files::write_file(path, file.as_bytes())?;
        }
        summary::write(&scene, self.json, out)
    }

    /// Fails if the mode has no such stage or difficulty.
    fn check(&self) -> anyhow::Result<()> {
        if self.mode == Mode::Tour {
            ensure!(self.difficulty == Difficulty::Normal, "the tour has no difficulty but normal");
        } else {
            ensure!(self.stage.is_none(), "--stage goes with --mode tour");
            ensure!(self.mode.difficulties().contains(&self.difficulty), "only rush can be gentle");
        }
        Ok(())
    }
}
