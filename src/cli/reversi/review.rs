//! `roundel-cli reversi review`

use std::io::Write;

use anyhow::Context;
use serde_json::{Value, json};

use super::input::Input;
use super::reasons::explain;
use super::text::{colour, heading};
use crate::cli::output::json_line;
use crate::platform::clock;
use roundel_core::base::Cancel;
use roundel_core::games::duel::{Grade, Graded, Review, Reviewable, Seat};
use roundel_core::games::reversi::notation::GameRecord;
use roundel_core::games::reversi::{BLACK, Board, Square, WHITE};

/// Grade each move of a game
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> anyhow::Result<()> {
        let cancel = clock::timed_cancel();

        self.input.describe_games(out, |game, number| {
            let review = review_in_full(game, &cancel)?;

            if self.json {
                Ok(json_line(&as_json(&review))?)
            } else {
                Ok(heading(game, number) + &as_table(&review))
            }
        })
    }
}

/// Makes every pass. It refuses a game of anti-Reversi.
pub fn review_in_full(game: &GameRecord, cancel: &Cancel) -> anyhow::Result<Review<Board>> {
    game.ordinary()?;
    Review::of((game.start, &game.moves), game.given, Board::PASSES, cancel, |_| ())
        .context("the engine has stopped")
}

fn as_json(review: &Review<Board>) -> Value {
    let moves: Vec<Value> = review.moves.iter().map(move_as_json).collect();

    json!({
        "moves": moves,
        "accuracy": {
            "black": review.written_accuracy(BLACK),
            "white": review.written_accuracy(WHITE),
        },
        "turning_point": review.turning_point().map(|ply| ply + 1),
    })
}

fn move_as_json(graded: &Graded<Square>) -> Value {
    let assessment = &graded.assessment;
    let refutation = graded.explanation.as_ref().map(|explanation| names(&explanation.line));

    json!({
        "move": assessment.played.first().to_string(),
        "best": assessment.best.first().to_string(),
        "loss": assessment.loss(),
        "exact": assessment.is_exact,
        "side": colour(graded.seat),
        "grade": graded.grade,
        "value": assessment.played.value,
        "reason": graded.explanation.as_ref().and_then(|explanation| explanation.reason),
        "why": explain(graded),
        "line": names(&assessment.best.line),
        "refutation": refutation.unwrap_or_else(|| names(&[assessment.played.first()])),
    })
}

fn names(squares: &[Square]) -> Vec<String> {
    squares.iter().map(Square::to_string).collect()
}

/// A row for each move, and then each side's accuracy.
fn as_table(review: &Review<Board>) -> String {
    let turning_point = review.turning_point();

    let mut table = String::new();
    for (ply, graded) in review.moves.iter().enumerate() {
        table += &move_as_row(ply + 1, graded);
        if turning_point == Some(ply) {
            table += "  <- turning point";
        }
        table.push('\n');
    }

    let black = accuracy_in_words(review, BLACK);
    let white = accuracy_in_words(review, WHITE);
    table + &format!("accuracy: black {black}, white {white}\n")
}

fn accuracy_in_words(review: &Review<Board>, seat: Seat) -> String {
    match review.accuracy(seat) {
        Some(accuracy) => format!("{accuracy} %"),
        None => "none".into(),
    }
}

/// The move and its value, with a `~` unless that is exact. A move that isn't the best also gets
/// its grade, the better move and any explanation.
fn move_as_row(number: usize, graded: &Graded<Square>) -> String {
    let assessment = &graded.assessment;
    let played = assessment.played.first();
    let estimate_mark = if assessment.is_exact { "" } else { "~" };
    let value = format!("{estimate_mark}{:+}", assessment.played.value);
    let mut row = format!("{number:2}. {} {played} {value:>6}", colour(graded.seat));

    if let Some(grade) = graded.grade
        && grade != Grade::Best
    {
        let grade = format!("{grade:?}").to_lowercase();
        let best = assessment.best.first();
        row += &format!("  {grade}: {best} is better by {}", assessment.loss());
    }
    if let Some(sentence) = explain(graded) {
        row += &format!(". {sentence}");
    }
    row
}
