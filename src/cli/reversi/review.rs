//! `roundel-cli reversi review`

use std::io::Write;

use anyhow::Context;
use serde_json::{Value, json};

use super::input;
use super::show::{colour, heading};
use crate::cli::output::json_line;
use crate::games::duel::{Grade, Graded, Review, Reviewable, Seat};
use crate::games::reversi::{Board, Square};
use crate::platform::Cancel;

/// Grade each move of a game
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: input::Input,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let cancel = Cancel::default();
        input::for_each_game(&self.input, out, |game, number| {
            let review = Review::of(game.start, &game.moves, Board::PASSES, &cancel, |_| ());
            let review = review.context("the engine has stopped")?;
            let text = || heading(game, number) + &as_table(&review);
            Ok(if self.json { json_line(&as_json(&review))? } else { text() })
        })
    }
}

fn as_json(review: &Review<Board>) -> Value {
    let describe = |graded: &Graded<Square>| {
        json!({
            "move": graded.played.to_string(),
            "best": graded.assessment.best.to_string(),
            "loss": graded.assessment.loss(),
            "exact": graded.assessment.is_exact,
            "side": colour(graded.seat),
            "grade": graded.grade,
            "value": graded.assessment.played_value,
        })
    };
    let [black, white] = Seat::BOTH.map(|seat| review.accuracy(seat));
    json!({
        "moves": Vec::from_iter(review.moves.iter().map(describe)),
        "accuracy": {"black": black, "white": white},
        "turning_point": review.turning_point().map(|ply| ply + 1),
    })
}

fn as_table(review: &Review<Board>) -> String {
    let turning_point = review.turning_point();
    let line = |(ply, graded): (usize, &Graded<Square>)| {
        let Graded { seat, played, assessment, grade, .. } = graded;
        let (value, best, loss) = (assessment.played_value, assessment.best, assessment.loss());
        let value =
            if assessment.is_exact { format!("{value:+}") } else { format!("~{value:+.1}") };
        let advice = format!("  {grade:?}: {best} is better by {loss:.1}").to_lowercase();
        let advice = if *grade == Grade::Best { "" } else { &advice };
        let turn = if turning_point == Some(ply) { "  <- turning point" } else { "" };
        format!("{:2}. {} {played} {value:>6}{advice}{turn}\n", ply + 1, colour(*seat))
    };
    let [black, white] = Seat::BOTH.map(|seat| review.accuracy(seat));
    String::from_iter(review.moves.iter().enumerate().map(line))
        + &format!("accuracy: black {black} %, white {white} %\n")
}
