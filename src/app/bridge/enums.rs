//! The enums that Rust and the views both have.

use super::convert::{ToCore, ToView};
use super::ui;
use roundel_core::games::Scoring;
use roundel_core::games::duel::{Grade, Reason, Seat};
use roundel_core::games::reversi::goals::Goal;
use roundel_core::games::reversi::notation::Format;
use roundel_core::games::ufo::{Bias, Colour, Difficulty, Kind, Medal, Mode, MotionKind, Occasion};
use roundel_core::history::Device;
use roundel_core::history::badges::Badge;
use roundel_core::history::rankings::Ranking;
use roundel_core::history::{Outcome, Role, Theme};

/// Converts both ways between two enums. It doesn't compile if either has another variant.
macro_rules! mirror {
    ($own:ty, $shown:ty: $($variant:ident)*) => {
        impl ToView for $own {
            type View = $shown;

            fn to_view(self) -> $shown {
                match self { $(Self::$variant => <$shown>::$variant,)* }
            }
        }

        impl ToCore for $shown {
            type Core = $own;

            fn to_core(self) -> $own {
                match self { $(Self::$variant => <$own>::$variant,)* }
            }
        }
    };
}
pub(super) use mirror;

mirror!(Scoring, ui::Scoring: Outcome Lead Points);
mirror!(Outcome, ui::Outcome: Win Draw Loss);
mirror!(Ranking, ui::Ranking: Scores Players Pairs);
mirror!(Role, ui::Role: Player Friend);
mirror!(Theme, ui::ThemeChoice: System Light Dark);
mirror!(Grade, ui::Grade: Best Good Inaccuracy Mistake Blunder);
mirror!(Reason, ui::Reason:
    Wipeout XSquare CSquare AllowsWedge GivesCorner MissesCorner MustPass GivesLastMove GivesStable
    FewMoves GivesMoves OpensWall GivesSquare GivesTempo UnbalancedEdge OpensReply LosesEnding
    AllowsReply SpendsTempo GivesEdge AllowsQuietMove AllowsSqueeze GivesWedge GrabsDiscs
    TakesCorner Wedges WinsCorner ForcesPass GuardsCorners GainsStable TakesLastMove LimitsMoves
    Quiet CountsOut KeepsInside TakesSquare KeepsMoves
    MissesWin MissesBlock MissesFork AllowsFork MissesBoard GivesBoard FreeChoice
    Wins Blocks Forks Threatens StopsFork WinsBoard SendsSafely);
mirror!(Goal, ui::Goal:
    AnyMove MostFlips FewestFlips ForcePass TakeCorner WinCorner GiveNoCorner AvoidXSquare
    AvoidCSquare AvoidWipeout FewestReplies MostMoves AvoidPass Quiet TakeSharedSquare
    AllowNoQuietMove FreeMove Wedge AllowNoWedge KeepBalance GainStable OddRegion Win);
mirror!(Format, ui::Format: Transcript Ggf Pgn Svg);
mirror!(Mode, ui::Mode: Rush Tour Endless Classic);
mirror!(Occasion, ui::Occasion: Solo Friends Daily Practice);
mirror!(Kind, ui::Kind: Plain Shielded Splitter Bomb Clock Balloon Airship Mothership);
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
    match seat {
        None => ui::Seat::None,
        Some(Seat::First) => ui::Seat::First,
        Some(Seat::Second) => ui::Seat::Second,
    }
}

impl ToCore for ui::Seat {
    type Core = Seat;

    fn to_core(self) -> Seat {
        match self {
            Self::None | Self::First => Seat::First,
            Self::Second => Seat::Second,
        }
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
