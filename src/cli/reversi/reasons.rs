//! Says in English what is wrong with a move.

use roundel_core::games::duel::{Graded, Reason, Seat};
use roundel_core::games::reversi::{BLACK, Square};

/// What is wrong with a move, as a sentence. `None` unless it is an inaccuracy or worse.
pub fn explain(graded: &Graded<Square>) -> Option<String> {
    let explanation = graded.explanation.as_ref()?;
    let reason = explanation.reason?;

    let own = capitalised_colour(graded.seat);
    let other = capitalised_colour(graded.seat.other());
    let square = explanation.squares.first().map(Square::to_string).unwrap_or_default();
    let best = graded.assessment.best.first();
    let [count, best_count] = explanation.figures;

    let final_count =
        format!("Counted to the end, {own} gets {count}, where {best} gets {best_count}.");

    let sentence = match reason {
        Reason::Wipeout => format!("It lets {other} take every disc."),
        Reason::XSquare => format!(
            "This X-square, diagonally beside the corner {square}, loses that corner to {other}."
        ),
        Reason::CSquare => format!(
            "This C-square, on the edge beside the corner {square}, loses that corner to {other}."
        ),
        Reason::AllowsWedge => {
            format!("It lets {other} wedge in at {square} and win a corner of that edge.")
        }
        Reason::GivesWedge => {
            format!("It lets {other} wedge in at {square}, between two of {own}'s discs.")
        }
        Reason::GrabsDiscs => format!(
            "It grabs {count} discs where {best} turns only {best_count}, \
             and leaves more open on the outside."
        ),
        Reason::GivesCorner => format!("It lets {other} take the corner {square}."),
        Reason::MissesCorner if explanation.squares == [best] => {
            format!("The corner {square} was there to take.")
        }
        Reason::MissesCorner => format!("It misses the chance to win the corner {square}."),
        Reason::MustPass => format!("{own} soon has no move, and {other} plays twice in a row."),
        Reason::GivesLastMove => {
            format!("It gives {other} the last move in the region of {square}.")
        }
        Reason::GivesEdge => {
            format!("It lets {other} play {square}, and take over that edge.")
        }
        Reason::AllowsSqueeze => format!(
            "It lets {other} answer at {square}, which leaves {own} fewer moves than {best} would."
        ),
        Reason::GivesStable => {
            format!("It lets {other} gain {count} discs that can never be turned back.")
        }
        Reason::FewMoves => {
            format!("It cuts {own}'s choice of moves to {count}, where {best} keeps {best_count}.")
        }
        Reason::GivesMoves => format!(
            "It raises {other}'s choice of moves to {count}, where {best} allows {best_count}."
        ),
        Reason::OpensWall => format!(
            "It leaves {count} of {own}'s discs open on the outside, \
             where {best} leaves {best_count}."
        ),
        Reason::GivesSquare => {
            format!("It lets {other} take {square}, the square that {own} needed.")
        }
        Reason::GivesTempo => {
            format!("It gives {other} a free move at {square}, which opens nothing new for {own}.")
        }
        Reason::SpendsTempo => {
            format!("It spends {square}, a spare move that {own} could have kept for later.")
        }
        Reason::UnbalancedEdge => {
            "It makes an unbalanced edge: five in a row, which invites a wedge.".into()
        }
        Reason::OpensReply => {
            format!("It opens {square} to {other}, where {best} keeps it closed.")
        }
        Reason::AllowsQuietMove => {
            format!(
                "It gives {other} a quiet move at {square}, which turns at most one outside disc."
            )
        }
        Reason::LosesEnding => final_count.clone(),
        Reason::AllowsReply => format!("It lets {other} answer strongly at {square}."),

        // A review explains only bad moves, and these are reasons for good ones.
        Reason::TakesCorner
        | Reason::Wedges
        | Reason::WinsCorner
        | Reason::ForcesPass
        | Reason::GuardsCorners
        | Reason::GainsStable
        | Reason::TakesLastMove
        | Reason::LimitsMoves
        | Reason::Quiet
        | Reason::CountsOut
        | Reason::KeepsInside
        | Reason::TakesSquare
        | Reason::KeepsMoves => return None,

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

    let adds_count = explanation.is_counted_out && reason != Reason::LosesEnding;
    Some(if adds_count { format!("{sentence} {final_count}") } else { sentence })
}

fn capitalised_colour(seat: Seat) -> &'static str {
    if seat == BLACK { "Black" } else { "White" }
}
