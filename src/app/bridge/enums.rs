//! The enums that Rust and the views both have.

use super::ui;
use crate::games::duel::{Grade, Reason, Seat};
use crate::games::reversi::notation::Format;
use crate::games::ufo::{Bias, Colour, Difficulty, Kind, Medal, Mode, MotionKind, Occasion};
use crate::games::{Game, Scoring};
use crate::history::badges::Badge;
use crate::history::rankings::Ranking;
use crate::history::{Outcome, Role};
use crate::platform::Device;
use crate::store::Theme;

/// Converts both ways between two enums. It doesn't compile if either has another variant.
macro_rules! mirror {
    ($own:ty, $shown:ty: $($variant:ident)*) => {
        impl From<$own> for $shown {
            fn from(value: $own) -> Self {
                match value { $(<$own>::$variant => Self::$variant,)* }
            }
        }

        impl From<$shown> for $own {
            fn from(value: $shown) -> Self {
                match value { $(<$shown>::$variant => Self::$variant,)* }
            }
        }
    };
}

mirror!(Game, ui::GameId: Tictactoe Ultimate Reversi Ufo);
mirror!(Scoring, ui::Scoring: Outcome Lead Points);
mirror!(Outcome, ui::Outcome: Win Draw Loss);
mirror!(Ranking, ui::Ranking: Scores Players Pairs);
mirror!(Role, ui::Role: Player Friend);
mirror!(Theme, ui::ThemeChoice: System Light Dark);
mirror!(Grade, ui::Grade: Best Good Inaccuracy Mistake Blunder);
mirror!(Reason, ui::Reason:
    Wipeout AllowsWedge GivesCorner MissesCorner MustPass GivesLastMove GivesStable FewMoves GivesMoves OpensWall GivesSquare
    TakesCorner Wedges WinsCorner ForcesPass GuardsCorners GainsStable TakesLastMove LimitsMoves Quiet
    MissesWin MissesBlock MissesFork AllowsFork MissesBoard GivesBoard FreeChoice
    Wins Blocks Forks Threatens StopsFork WinsBoard SendsSafely);
mirror!(Format, ui::Format: Transcript Ggf Pgn);
mirror!(Mode, ui::Mode: Rush Endless Classic);
mirror!(Occasion, ui::Occasion: Solo Friends Daily Practice);
mirror!(Kind, ui::Kind: Plain Shielded Splitter Bomb Clock Balloon Mothership);
mirror!(Difficulty, ui::Difficulty: Gentle Easy Normal Hard);
mirror!(MotionKind, ui::Motion: Physics Kinematic);
mirror!(Colour, ui::Colour: Red Green Blue Yellow Purple);
mirror!(Medal, ui::Medal: Gold Silver Bronze);

mirror!(Bias, ui::Bias: Even Behind Ahead High Low);
mirror!(Badge, ui::Badge:
    FirstWin AllRounder WinningRun FriendlyWin Rivals Learner TictactoeHard TictactoeDraw
    UltimateHard UltimateExpert Reversi2 Reversi4 Reversi6 Reversi8 Corners Wipeout Comeback Precise
    UfoWin UfoHard PerfectRound PerfectFinale Sharpshooter DailyWeek Mothership HotStreak Survivor);

pub fn seat(seat: Option<Seat>) -> ui::Seat {
    seat.map_or(ui::Seat::None, |seat| [ui::Seat::First, ui::Seat::Second][seat as usize])
}

impl From<ui::Seat> for Seat {
    fn from(seat: ui::Seat) -> Self {
        if seat == ui::Seat::Second { Self::Second } else { Self::First }
    }
}

pub fn device(filter: ui::DeviceFilter) -> Option<Device> {
    match filter {
        ui::DeviceFilter::Any => None,
        ui::DeviceFilter::Mouse => Some(Device::Mouse),
        ui::DeviceFilter::Touch => Some(Device::Touch),
        ui::DeviceFilter::Keyboard => Some(Device::Keyboard),
    }
}
