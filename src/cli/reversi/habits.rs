//! `roundel-cli reversi habits`

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::bail;
use serde_json::json;

use super::input::{Input, describe_some};
use super::review::review_in_full;
use crate::cli::output::json_line;
use crate::platform::clock;
use roundel_core::base::text::inert;
use roundel_core::games::duel::{Habit, Habits, Seat};
use roundel_core::games::reversi::notation::GameRecord;
use roundel_core::games::reversi::{BLACK, WHITE};
use roundel_core::history::folded;

/// Add up what each kind of mistake costs a player
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// The player's name, as the games have it
    #[arg(long, value_name = "NAME")]
    player: String,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let games = self.input.read_games()?;
        let is_theirs = |game: &GameRecord| !seats_of(&self.player, game).is_empty();
        if !games.iter().any(is_theirs) {
            bail!("no player is called \"{}\". {}", inert(&self.player), list_players(&games));
        }

        let cancel = clock::timed_cancel();
        let mut habits = Habits::default();
        let outcome = describe_some(&games, is_theirs, out, |game, _| {
            let review = review_in_full(game, &cancel)?;
            for seat in seats_of(&self.player, game) {
                habits.add(&review.faults(seat));
            }
            Ok(String::new())
        });

        // The valid games count even if others were left out.
        for habit in habits.costliest_first() {
            out.write_all(self.line(habit)?.as_bytes())?;
        }
        outcome
    }

    fn line(&self, Habit { reason, moves, loss }: Habit) -> anyhow::Result<String> {
        let discs = loss as u32;
        if self.json {
            return Ok(json_line(&json!({ "reason": reason, "moves": moves, "discs": discs }))?);
        }

        let code = serde_json::to_value(reason)?;
        let code = code.as_str().unwrap_or_default();
        Ok(format!("{code:<17} moves {moves:>4}  discs {discs:>5}\n"))
    }
}

/// The sides that a player has in a game. Capitals, and spaces around a name, don't matter.
fn seats_of(player: &str, game: &GameRecord) -> Vec<Seat> {
    let wanted = folded(player);

    let mut seats = Vec::new();
    for (seat, name) in [(BLACK, &game.tags.black), (WHITE, &game.tags.white)] {
        if !wanted.is_empty() && folded(name) == wanted {
            seats.push(seat);
        }
    }
    seats
}

/// A sentence that names every player in the games.
fn list_players(games: &[GameRecord]) -> String {
    let mut names = BTreeSet::new();
    for game in games {
        names.insert(game.tags.black.trim());
        names.insert(game.tags.white.trim());
    }
    names.remove("");

    if names.is_empty() {
        return "These games name no players".into();
    }
    let names: Vec<&str> = names.into_iter().collect();
    format!("The players are: {}", inert(&names.join(", ")))
}
