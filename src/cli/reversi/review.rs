//! `roundel-cli reversi review`

use std::io::Write;

use anyhow::Context;
use serde_json::{Value, json};

use super::input;
use super::show::{colour, heading};
use crate::cli::output::json_line;
use crate::platform::clock;
use roundel_core::games::duel::{
    Explanation, Grade, Graded, Reason, Review, Reviewable, Seat, spelt,
};
use roundel_core::games::reversi::{BLACK, Board, Square};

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
        let cancel = clock::timed_cancel();
        input::for_each_game(&self.input, out, |game, number| {
            game.ordinary()?;
            let review = Review::of((game.start, &game.moves), 0, Board::PASSES, &cancel, |_| ());
            let review = review.context("the engine has stopped")?;
            let text = || heading(game, number) + &as_table(&review);
            Ok(if self.json { json_line(&as_json(&review))? } else { text() })
        })
    }
}

/// The reason for a move's grade, as a sentence.
fn why(graded: &Graded<Square>) -> Option<String> {
    let Explanation { reason, squares, figures: [figure, instead], .. } =
        graded.explanation.as_ref()?;
    let [own, other] = [graded.seat, graded.seat.other()]
        .map(|seat| if seat == BLACK { "Black" } else { "White" });
    let (square, best) = (spelt(&squares[..squares.len().min(1)]), graded.assessment.best.first());
    Some(match (*reason)? {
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
            format!("It lets {other} gain {figure} discs that can never be turned back.")
        }
        Reason::FewMoves => {
            format!(
                "It soon cuts {own}'s choice of moves to {figure}, where {best} keeps {instead}."
            )
        }
        Reason::GivesMoves => format!(
            "It soon gives {other} {figure} moves to choose from, where {best} allows {instead}."
        ),
        Reason::OpensWall => format!(
            "It soon leaves {figure} of {own}'s discs open on the outside, where {best} leaves {instead}."
        ),
        Reason::GivesSquare => {
            format!("It lets {other} take {square}, the square that {own} needed.")
        }
        _ => return None,
    })
}

fn as_json(review: &Review<Board>) -> Value {
    let describe = |graded: &Graded<Square>| {
        json!({
            "move": graded.assessment.played.first().to_string(),
            "best": graded.assessment.best.first().to_string(),
            "loss": graded.assessment.loss(),
            "exact": graded.assessment.is_exact,
            "side": colour(graded.seat),
            "grade": graded.grade,
            "value": graded.assessment.played.value,
            "reason": graded.explanation.as_ref().and_then(|it| it.reason),
            "why": why(graded),
            "line": Vec::from_iter(graded.assessment.best.line.iter().map(ToString::to_string)),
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
        let (assessment, grade) = (&graded.assessment, graded.grade.unwrap_or(Grade::Best));
        let (played, best, loss) =
            (assessment.played.first(), assessment.best.first(), assessment.loss());
        let value =
            format!("{}{:+}", if assessment.is_exact { "" } else { "~" }, assessment.played.value);
        let advice = format!("  {grade:?}: {best} is better by {loss}").to_lowercase();
        let advice = if grade == Grade::Best { "" } else { &advice };
        let why = why(graded).map(|why| format!(". {why}")).unwrap_or_default();
        let turn = if turning_point == Some(ply) { "  <- turning point" } else { "" };
        format!("{:2}. {} {played} {value:>6}{advice}{why}{turn}\n", ply + 1, colour(graded.seat))
    };
    let [black, white] = Seat::BOTH.map(|seat| review.accuracy(seat));
    String::from_iter(review.moves.iter().enumerate().map(line))
        + &format!("accuracy: black {black} %, white {white} %\n")
}
