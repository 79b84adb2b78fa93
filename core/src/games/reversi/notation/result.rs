//! The ways to write how a game has ended. Each is read as Black's share of 64 discs.

use std::cmp::Ordering;

use crate::games::duel::Seat;
use crate::games::reversi::board::{BLACK, WHITE};

const DISCS: u8 = 64;
pub const DRAW: u8 = DISCS / 2;

/// A win with no count, as by resignation or on time, is scored as if the winner had every disc.
pub fn won_by(winner: Seat) -> u8 {
    match winner {
        BLACK => DISCS,
        WHITE => 0,
    }
}

/// The result for these counts of discs. The empty squares go to the winner, so `1-0` is a win too.
pub fn from_counts(black: u8, white: u8) -> Option<u8> {
    let counted = black.checked_add(white)?;
    if counted == 0 || counted > DISCS {
        return None;
    }

    Some(match black.cmp(&white) {
        Ordering::Greater => DISCS - white,
        Ordering::Equal => DRAW,
        Ordering::Less => black,
    })
}

/// The result for Black's lead in discs. The least lead still wins.
pub fn from_lead(lead: f32) -> Option<u8> {
    let half_lead = (lead.abs() / 2.0).ceil().copysign(lead);
    if lead.abs() <= f32::from(DISCS) { Some((f32::from(DRAW) + half_lead) as u8) } else { None }
}

/// Reads a score with Black first, such as `40-24` or `0-1`, or a winner, such as `W+R` or `B+12`.
pub fn read(text: &str) -> Option<u8> {
    let text = text.trim().to_lowercase();
    if matches!(text.as_str(), "0" | "draw" | "1/2-1/2" | "½-½") {
        return Some(DRAW);
    }

    if let Some((black, white)) = text.split_once(['-', '–', ':']) {
        return from_counts(black.trim().parse().ok()?, white.trim().parse().ok()?);
    }

    let (winner, margin) = text.split_once(['+', ' '])?;
    let (winner, sign) = match winner {
        "b" | "black" => (BLACK, 1.0),
        "w" | "white" => (WHITE, -1.0),
        _ => return None,
    };
    match margin {
        "r" | "resign" | "t" | "time" | "f" | "forfeit" | "wins" | "won" | "" => {
            Some(won_by(winner))
        }
        "resigns" | "resigned" => Some(won_by(winner.other())),
        _ => from_lead(sign * margin.parse::<f32>().ok()?),
    }
}

/// A result among other words. Only a full count or a chess-like score can be told from a date.
pub fn find(text: &str) -> Option<u8> {
    for word in text.split([' ', '\t', '(', ')', ',']) {
        let Some((black, white)) = word.split_once('-') else { continue };

        if let (Ok(black), Ok(white)) = (black.parse::<u8>(), white.parse::<u8>())
            && matches!(black.checked_add(white), Some(1 | DISCS))
        {
            return from_counts(black, white);
        }
    }
    None
}
