//! `roundel-cli ufo simulate`

use std::io::Write;
use std::path::PathBuf;

use super::summary;
use crate::platform::{self, files};
use roundel_core::games::ufo::{Difficulty, Mode, MotionKind, Options, Settings, SimulatedPlayer};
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
        if !self.mode.difficulties().contains(&self.difficulty) {
            anyhow::bail!("only rush can be gentle");
        }

        let settings = Settings { difficulty: self.difficulty, motion: self.motion };
        let options = Options { mode: self.mode, settings, ..Options::default() };
        let scene = self.player.finish(options.bout(self.seed, false).first);

        if let Some(path) = &self.replay {
            let file = encode_replay(platform::fresh_id(), &scene.replay());
            files::write_file(path, file.as_bytes())?;
        }
        summary::write(&scene, self.json, out)
    }
}
