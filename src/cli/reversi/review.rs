//! `roundel-cli reversi review`

use std::io::Write;

use anyhow::Context;
use serde_json::{Value, json};

use super::input::Input;
use super::text::{colour, heading};
use crate::cli::output::json_line;
use crate::platform::clock;
use roundel_core::games::duel::{Grade, Graded, Reason, Review, Reviewable, Seat};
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
            // Anti-Reversi games are refused.
            game.ordinary()?;
            let review = Review::of((game.start, &game.moves), 0, Board::PASSES, &cancel, |_| ())
                .context("the engine has stopped")?;

            if self.json {
                Ok(json_line(&as_json(&review))?)
            } else {
                Ok(heading(game, number) + &as_table(&review))
            }
        })
    }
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
    let best_line: Vec<String> = assessment.best.line.iter().map(Square::to_string).collect();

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
        "line": best_line,
    })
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

/// What is wrong with a move, as a sentence. `None` if the review has found no reason.
fn explain(graded: &Graded<Square>) -> Option<String> {
    let explanation = graded.explanation.as_ref()?;
    let reason = explanation.reason?;

    let own = capitalised_colour(graded.seat);
    let other = capitalised_colour(graded.seat.other());
    let square = explanation.squares.first().map(Square::to_string).unwrap_or_default();
    let best = graded.assessment.best.first();
    let [count, best_count] = explanation.figures;

    let sentence = match reason {
        Reason::Wipeout => format!("It lets {other} take every disc."),
        Reason::AllowsWedge => {
            format!("It lets {other} wedge in at {square} and win a corner of that edge.")
        }
        Reason::GivesCorner => format!("It lets {other} take the corner {square}."),
        Reason::MissesCorner => format!("It misses the chance to win the corner {square}."),
        Reason::MustPass => format!("{own} soon has no move, and {other} plays twice in a row."),
        Reason::GivesLastMove => {
            format!("It gives {other} the last move in the region of {square}.")
        }
        Reason::GivesStable => {
            format!("It lets {other} gain {count} discs that can never be turned back.")
        }
        Reason::FewMoves => format!(
            "It soon cuts {own}'s choice of moves to {count}, where {best} keeps {best_count}."
        ),
        Reason::GivesMoves => format!(
            "It soon gives {other} {count} moves to choose from, where {best} allows {best_count}."
        ),
        Reason::OpensWall => format!(
            "It soon leaves {count} of {own}'s discs open on the outside, \
             where {best} leaves {best_count}."
        ),
        Reason::GivesSquare => {
            format!("It lets {other} take {square}, the square that {own} needed.")
        }

        // A review explains only bad moves, and these are reasons for good ones.
        Reason::TakesCorner
        | Reason::Wedges
        | Reason::WinsCorner
        | Reason::ForcesPass
        | Reason::GuardsCorners
        | Reason::GainsStable
        | Reason::TakesLastMove
        | Reason::LimitsMoves
        | Reason::Quiet => return None,

        // These belong to the games of three in a row.
        Reason::MissesWin
        | Reason::MissesBlock
        | Reason::MissesFork
        | Reason::AllowsFork
        | Reason::MissesBoard
        | Reason::GivesBoard
        | Reason::FreeChoice
        | Reason::Wins
        | Reason::Blocks
        | Reason::Forks
        | Reason::Threatens
        | Reason::StopsFork
        | Reason::WinsBoard
        | Reason::SendsSafely => return None,
    };
    Some(sentence)
}

fn capitalised_colour(seat: Seat) -> &'static str {
    if seat == BLACK { "Black" } else { "White" }
}
