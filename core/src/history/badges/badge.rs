//! Which badges there are.

use crate::games::Game;

/// A reward for a feat.
///
/// Every badge but `Rivals` and `Learner` needs a ranked game. Those of Hit UFO need a game for one
/// player, and only `Mothership` can be earned on Gentle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Badge {
    /// Win any game.
    FirstWin,
    /// Win at tic-tac-toe, Ultimate, Reversi and Hit UFO, not counting wins against a friend.
    AllRounder,
    /// Beat the computer five times in a row.
    WinningRun,
    /// Beat a friend.
    FriendlyWin,
    /// Play ten games with one friend.
    Rivals,
    /// Put a mistake right on two different days.
    Learner,
    /// Beat level 3 at tic-tac-toe.
    TictactoeHard,
    /// Draw with level 4 at tic-tac-toe.
    TictactoeDraw,
    /// Beat level 3 or higher at Ultimate.
    UltimateHard,
    /// Beat level 4 at Ultimate.
    UltimateExpert,
    /// Beat level 2 or higher at Reversi.
    Reversi2,
    /// Beat level 4 or higher at Reversi.
    Reversi4,
    /// Beat level 6 or higher at Reversi.
    Reversi6,
    /// Beat level 8 at Reversi.
    Reversi8,
    /// Beat the computer with all four corners.
    Corners,
    /// Leave the computer no disc.
    Wipeout,
    /// Beat the computer from 20 discs behind, ten moves before the end.
    Comeback,
    /// Beat the computer at Reversi with an accuracy of 85 in the review.
    Precise,
    /// Win a game of Classic.
    UfoWin,
    /// Win Hit UFO on Hard.
    UfoHard,
    /// Hit every saucer of a round.
    PerfectRound,
    /// Hit every saucer of Classic's tenth round.
    PerfectFinale,
    /// Win with 95 % of the shots on target.
    Sharpshooter,
    /// Play the Daily on seven days in a row.
    DailyWeek,
    /// Bring down a mothership.
    Mothership,
    /// Make 40 hits in a row in a game of waves.
    HotStreak,
    /// Reach wave 30.
    Survivor,
}

impl Badge {
    /// Each game's badges, the easiest first. Those under `None` can be earned in any game.
    pub const BY_GAME: [(Option<Game>, &[Self]); 5] = [
        (Some(Game::Tictactoe), &[Self::TictactoeHard, Self::TictactoeDraw]),
        (Some(Game::Ultimate), &[Self::UltimateHard, Self::UltimateExpert]),
        (
            Some(Game::Reversi),
            &[
                Self::Reversi2,
                Self::Reversi4,
                Self::Reversi6,
                Self::Reversi8,
                Self::Corners,
                Self::Comeback,
                Self::Precise,
                Self::Wipeout,
            ],
        ),
        (
            Some(Game::Ufo),
            &[
                Self::Mothership,
                Self::PerfectRound,
                Self::UfoWin,
                Self::HotStreak,
                Self::UfoHard,
                Self::Survivor,
                Self::Sharpshooter,
                Self::PerfectFinale,
                Self::DailyWeek,
            ],
        ),
        (
            None,
            &[
                Self::FirstWin,
                Self::FriendlyWin,
                Self::Learner,
                Self::WinningRun,
                Self::Rivals,
                Self::AllRounder,
            ],
        ),
    ];
}
