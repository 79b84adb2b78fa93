//! Works out which badges a player has earned.
//!
//! Badges are worked out afresh each time, so a condition must never get harder. Each names what it
//! asks for, and reads no list that a later version may grow, such as the games or their levels.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use super::badge::Badge;
use super::career::Career;
use crate::games::Game;
use crate::games::duel::{Position, Seat, Transcript};
use crate::games::reversi::{Bitboard, Board, Square};
use crate::games::ufo::{Difficulty, Feats, Mode};
use crate::history::archive::Archive;
use crate::history::archived::ArchivedResult;
use crate::history::id::Id;
use crate::history::player::PlayerKey;
use crate::history::progress::{DAYS_TO_LEARN, accuracy_of, level_of};
use crate::history::result::{Outcome, Play};

// What the badges ask for. Each variant of `Badge` says it in words.
pub(super) const ALL_ROUNDER_GAMES: [Game; 4] =
    [Game::Tictactoe, Game::Ultimate, Game::Reversi, Game::Ufo];
pub(super) const RIVALS_GAMES: u32 = 10;
pub(super) const WINNING_RUN_GAMES: u32 = 5;
const WIPEOUT_LEAD: i32 = 64;
const COMEBACK_MOVES: usize = 10;
const COMEBACK_DISCS: i32 = 20;
pub(super) const PRECISE_ACCURACY: u8 = 85;
const FINALE_ROUND: u32 = 10;
pub(super) const SHARPSHOOTER_ACCURACY: u32 = 95;
pub(super) const HOT_STREAK_HITS: u32 = 40;
pub(super) const SURVIVOR_WAVES: u32 = 30;
pub(super) const WEEK_DAYS: u32 = 7;

/// A player's badges, each with the first game that earned it. A guest has none.
pub fn earned(archive: &Archive, player: PlayerKey) -> BTreeMap<Badge, Id> {
    let mut earned = BTreeMap::new();
    walk_career(archive, player, |performance| {
        for badge in performance.badges_on_offer() {
            if !earned.contains_key(&badge) && performance.earns(badge) {
                earned.insert(badge, performance.result.id);
            }
        }
    });
    earned
}

/// The badges that a player first earned in one game.
///
/// This is for the frame in which a game ends. Some badges need a game to be played through, so
/// earlier games are searched only for what this one has done.
pub fn earned_in(archive: &Archive, player: PlayerKey, game: &ArchivedResult) -> BTreeSet<Badge> {
    let mut badges = BTreeSet::new();
    walk_career(archive, player, |performance| {
        if performance.result.id == game.id {
            badges.extend(performance.badges_on_offer().filter(|&badge| performance.earns(badge)));
        }
    });
    if badges.is_empty() {
        return badges;
    }

    walk_career(archive, player, |performance| {
        if performance.result.place() < game.place() {
            badges.retain(|&badge| {
                !(performance.badges_on_offer().any(|own| own == badge) && performance.earns(badge))
            });
        }
    });
    badges
}

/// Gives `visit` each of a player's games, oldest first, and adds them up. A guest has none.
pub(super) fn walk_career(
    archive: &Archive,
    player: PlayerKey,
    mut visit: impl FnMut(&Performance<'_>),
) -> Career {
    let mut career = Career::default();
    if player.is_guest() {
        return career;
    }

    for result in archive.results_of(player) {
        let Some(seat) = result.seat_of(player) else { continue };
        let is_won = result.outcome_for(player) == Outcome::Win;

        career.add(result, player, is_won);
        visit(&Performance {
            archive,
            result,
            seat,
            is_won,
            career: &career,
            ending: OnceCell::new(),
        });
    }
    career
}

/// Two boards from the end of a game of Reversi.
#[derive(Clone, Copy)]
struct Ending {
    /// The board [`COMEBACK_MOVES`] moves before the end.
    late: Board,
    last: Board,
}

impl Ending {
    /// Plays through a game. `None` if it isn't legal.
    fn of(transcript: &Transcript) -> Option<Self> {
        let start = match &transcript.start {
            Some(written) => Board::set_up(written)?,
            None => Board::default(),
        };
        let words = transcript.moves.split_ascii_whitespace();
        let moves: Vec<Square> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;

        let (early_moves, late_moves) = moves.split_at(moves.len().saturating_sub(COMEBACK_MOVES));
        let late = start.after_line(early_moves)?;
        let last = late.after_line(late_moves)?;
        Some(Self { late, last })
    }
}

/// How one player did in one game.
pub(super) struct Performance<'a> {
    pub archive: &'a Archive,
    pub result: &'a ArchivedResult,
    pub seat: Seat,
    pub is_won: bool,
    /// The player's games up to and including this one.
    career: &'a Career,
    /// Thousands of games may be looked through, so each is played through at most once.
    ending: OnceCell<Option<Ending>>,
}

impl Performance<'_> {
    /// The badges of this game, and those that any game can earn.
    fn badges_on_offer(&self) -> impl Iterator<Item = Badge> {
        let groups = Badge::BY_GAME
            .iter()
            .filter(|(game, _)| game.is_none_or(|game| game == self.result.game));
        groups.flat_map(|&(_, badges)| badges.iter().copied())
    }

    /// Whether this earns `badge`, which must be one of those that its game offers.
    fn earns(&self, badge: Badge) -> bool {
        let Self { archive, result, is_won, career, .. } = *self;
        match badge {
            Badge::Rivals => career.most_meetings >= RIVALS_GAMES,
            Badge::Learner => self.most_days_solved() >= DAYS_TO_LEARN,

            // All the rest need a ranked game.
            _ if !result.is_ranked() => false,
            Badge::FirstWin => is_won,
            Badge::AllRounder => {
                ALL_ROUNDER_GAMES.iter().all(|game| career.games_won.contains(game))
            }
            Badge::WinningRun => career.run >= WINNING_RUN_GAMES,
            Badge::FriendlyWin => is_won && result.friend.is_some() && !result.is_cooperative(),
            Badge::TictactoeHard | Badge::UltimateHard => self.beats_level(3),
            Badge::TictactoeDraw => level_of(result) == Some(4) && result.outcome == Outcome::Draw,
            Badge::Reversi2 => self.beats_level(2),
            Badge::Reversi4 | Badge::UltimateExpert => self.beats_level(4),
            Badge::Reversi6 => self.beats_level(6),
            Badge::Reversi8 => self.beats_level(8),
            Badge::Wipeout => self.beats_level(1) && result.score == Some(WIPEOUT_LEAD),
            Badge::Corners => self.beats_level(1) && self.has_every_corner(),
            Badge::Comeback => self.beats_level(1) && self.was_far_behind(),
            Badge::Precise => self.beats_level(1) && self.is_precise(),

            // The rest are Hit UFO's. They need a game for one, because what is stored of a game
            // for two is mostly the first player's.
            _ if result.friend.is_some() => false,
            Badge::Mothership => self.feats().motherships > 0,

            _ if self.is_lenient() => false,
            Badge::HotStreak => self.feats().longest_run >= HOT_STREAK_HITS,
            Badge::Survivor => self.feats().waves >= SURVIVOR_WAVES,
            Badge::UfoWin => is_won && result.mode() == Some(Mode::Classic),
            Badge::UfoHard => is_won && self.difficulty() == Some(Difficulty::Hard),
            Badge::PerfectRound => archive.perfect_round(result.id).is_some_and(|round| round > 0),
            Badge::PerfectFinale => archive.perfect_round(result.id) >= Some(FINALE_ROUND),
            Badge::Sharpshooter => is_won && result.shot_accuracy() >= Some(SHARPSHOOTER_ACCURACY),
            Badge::DailyWeek => career.daily_run(WEEK_DAYS) == WEEK_DAYS,
        }
    }

    /// Whether this is a win against the computer at level `least` or higher.
    fn beats_level(&self, least: u8) -> bool {
        self.is_won && level_of(self.result).is_some_and(|level| level >= least)
    }

    /// The most days on which any one of this game's mistakes was put right.
    pub fn most_days_solved(&self) -> usize {
        let id = self.result.id;
        let Some(review) = self.archive.review(id) else { return 0 };
        let mistakes = review.mistakes[self.seat].iter();
        mistakes.map(|mistake| self.archive.days_solved(id, mistake.ply).count()).max().unwrap_or(0)
    }

    fn is_precise(&self) -> bool {
        accuracy_of(self.archive, self.result, self.seat) >= Some(PRECISE_ACCURACY)
    }

    fn has_every_corner(&self) -> bool {
        let Some(Ending { last, .. }) = self.ending() else { return false };
        (last.discs(self.seat) & Bitboard::CORNERS) == Bitboard::CORNERS
    }

    fn was_far_behind(&self) -> bool {
        let Some(Ending { late, .. }) = self.ending() else { return false };
        late.discs(self.seat.other()).len() - late.discs(self.seat).len() >= COMEBACK_DISCS
    }

    fn ending(&self) -> Option<Ending> {
        *self.ending.get_or_init(|| self.result.transcript().and_then(Ending::of))
    }

    /// Whether it is a game of Hit UFO that may be too easy for a badge of skill.
    pub fn is_lenient(&self) -> bool {
        self.difficulty() == Some(Difficulty::Gentle) || self.result.mode() == Some(Mode::Tour)
    }

    fn difficulty(&self) -> Option<Difficulty> {
        match self.result.play {
            Play::Ufo { settings, .. } => Some(settings.difficulty),
            Play::Board(_) => None,
        }
    }

    /// The counts of a game of waves. In any other game they are all 0.
    pub fn feats(&self) -> Feats {
        match self.result.play {
            Play::Ufo { feats, .. } => feats.unwrap_or_default(),
            Play::Board(_) => Feats::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::games::duel::testing::play_out;
    use crate::games::duel::{Opponent, join_moves};
    use crate::history::event::{Event, Rounds};
    use crate::history::result::GameResult;
    use crate::history::testing::{tictactoe, transcript, ufo};

    fn badges(results: impl IntoIterator<Item = GameResult>, name: &str) -> Vec<Badge> {
        let archive: Archive = results.into_iter().map(Event::Result).collect();
        earned(&archive, PlayerKey::of(name)).into_keys().collect()
    }

    fn anns_reversi_win(level: u8, moves: &str, score: i32) -> GameResult {
        let mut transcript = transcript(moves);
        transcript.setup.opponent = Opponent::Level(level);
        GameResult {
            game: Game::Reversi,
            score: Some(score),
            play: Play::Board(transcript),
            ..tictactoe("Ann", Outcome::Win, 0)
        }
    }

    #[test]
    fn a_win_earns_its_level_and_those_below_but_not_with_help_or_for_a_guest() {
        let won = anns_reversi_win(5, "e6 f4 e3 f6 g5 d6 e7 f5 c5", 64);
        assert_eq!(
            badges([won.clone()], "ann"),
            [Badge::FirstWin, Badge::Reversi2, Badge::Reversi4, Badge::Wipeout]
        );
        assert_eq!(badges([GameResult { ranked: false, ..won.clone() }], "Ann"), []);
        assert_eq!(badges([GameResult { player: "Guest".into(), ..won }], "Guest"), []);
    }

    #[test]
    fn corners_and_comebacks_are_what_the_board_shows() {
        let mut saw_corners = false;
        let mut saw_comeback = false;
        for seed in 0..400 {
            let mut moves = Vec::new();
            let mut boards = Vec::new();
            let end = play_out(seed, |board: &Board, _, random| {
                let legal: Vec<Square> = board.legal().squares().collect();
                let square = random.pick(&legal).unwrap();
                moves.push(square);
                boards.push(*board);
                square
            });
            if end.winner() != Some(Seat::First) {
                continue;
            }

            let late = boards[boards.len() - 10].to_string();
            let last = end.to_string().replace([' ', '\n'], "");
            let has_corners = [0, 7, 56, 63].iter().all(|&corner| last.as_bytes()[corner] == b'X');
            let is_comeback = late.matches('O').count() >= late.matches('X').count() + 20;

            let moves = join_moves(&moves);
            let found = badges([anns_reversi_win(1, &moves, 2)], "Ann");
            assert_eq!(found.contains(&Badge::Corners), has_corners, "{moves}");
            assert_eq!(found.contains(&Badge::Comeback), is_comeback, "{moves}");
            saw_corners |= has_corners;
            saw_comeback |= is_comeback;
        }
        assert!(saw_corners);
        assert!(saw_comeback);
    }

    #[test]
    fn a_week_of_dailies_has_no_gap() {
        let daily = |day: i8| {
            let mut result = ufo("Ann", 1, day.into());
            let Play::Ufo { daily, .. } = &mut result.play else { unreachable!() };
            *daily = Some(date(2026, 3, day));
            result
        };

        let whole_week = (1..=7).map(daily);
        assert!(badges(whole_week, "Ann").contains(&Badge::DailyWeek));

        let with_gap = [1, 2, 3, 5, 6, 7, 8, 9, 10].map(daily);
        assert!(!badges(with_gap, "Ann").contains(&Badge::DailyWeek));
    }

    #[test]
    fn a_friend_who_moves_second_earns_their_wins_but_no_winning_run() {
        let loss_to_bo =
            |at| GameResult { friend: Some("Bo".into()), ..tictactoe("Ann", Outcome::Loss, at) };
        let games: Vec<_> = (0..10).map(loss_to_bo).collect();

        assert_eq!(
            badges(games.clone(), "Bo"),
            [Badge::FirstWin, Badge::FriendlyWin, Badge::Rivals]
        );
        assert_eq!(badges(games, "Ann"), [Badge::Rivals]);
    }

    #[test]
    fn a_winning_run_is_five_wins_against_the_computer() {
        let wins = |count| (0..count).map(|at| tictactoe("Ann", Outcome::Win, at));
        assert!(!badges(wins(4), "Ann").contains(&Badge::WinningRun));
        assert!(badges(wins(5), "Ann").contains(&Badge::WinningRun));
    }

    #[test]
    fn a_badge_belongs_to_the_first_game_that_earned_it() {
        let first = ufo("Ann", 5, 0);
        let second = ufo("Ann", 5, 1);
        let events = [
            Event::Result(first.clone()),
            Event::Result(second.clone()),
            Event::Rounds(Rounds { id: first.id, perfect: 3 }),
            Event::Rounds(Rounds { id: second.id, perfect: 10 }),
        ];

        let found = earned(&events.into_iter().collect(), PlayerKey::of("Ann"));
        assert_eq!(found[&Badge::PerfectRound], first.id);
        assert_eq!(found[&Badge::PerfectFinale], second.id);
    }

    #[test]
    fn an_all_rounder_has_won_at_each_of_four_games() {
        let win_at = |game| GameResult { game, ..tictactoe("Ann", Outcome::Win, 0) };
        let mut wins = vec![win_at(Game::Tictactoe), win_at(Game::Ultimate), ufo("Ann", 5, 0)];
        assert!(!badges(wins.clone(), "Ann").contains(&Badge::AllRounder));

        wins.push(anns_reversi_win(1, "e6 f4 e3 f6 g5 d6 e7 f5 c5", 64));
        assert!(badges(wins, "Ann").contains(&Badge::AllRounder));
    }

    fn anns_game(game: Game, level: u8, outcome: Outcome, at: i64) -> GameResult {
        let mut transcript = transcript("");
        transcript.setup.opponent = Opponent::Level(level);
        GameResult { game, play: Play::Board(transcript), ..tictactoe("Ann", outcome, at) }
    }

    /// The wins are a history from before any game was added, so they must never be added to.
    #[test]
    fn an_all_rounder_stays_one_whatever_other_games_the_catalog_has() {
        let wins = [
            anns_game(Game::Tictactoe, 1, Outcome::Win, 0),
            anns_game(Game::Ultimate, 1, Outcome::Win, 1),
            anns_game(Game::Reversi, 1, Outcome::Win, 2),
            ufo("Ann", 5, 3),
        ];
        let earned_by =
            |archive: &Archive| earned(archive, PlayerKey::of("Ann")).remove(&Badge::AllRounder);

        let mut archive: Archive = wins.iter().cloned().map(Event::Result).collect();
        assert_eq!(earned_by(&archive), Some(wins[3].id));

        for &game in Game::ALL {
            for outcome in [Outcome::Loss, Outcome::Win] {
                archive.extend([Event::Result(anns_game(game, 1, outcome, 4))]);
                assert_eq!(earned_by(&archive), Some(wins[3].id), "{game:?} {outcome:?}");
            }
        }
    }

    /// These levels are the ones that have earned the badges, so they must never be raised.
    #[test]
    fn a_badge_for_a_high_level_stays_earned_whatever_other_levels_a_game_has() {
        let mut hard_ufo = ufo("Ann", 5, 0);
        let Play::Ufo { settings, .. } = &mut hard_ufo.play else { unreachable!() };
        settings.difficulty = Difficulty::Hard;

        for (result, badge) in [
            (anns_game(Game::Tictactoe, 3, Outcome::Win, 0), Badge::TictactoeHard),
            (anns_game(Game::Tictactoe, 4, Outcome::Draw, 0), Badge::TictactoeDraw),
            (anns_game(Game::Ultimate, 3, Outcome::Win, 0), Badge::UltimateHard),
            (anns_game(Game::Ultimate, 4, Outcome::Win, 0), Badge::UltimateExpert),
            (anns_game(Game::Reversi, 8, Outcome::Win, 0), Badge::Reversi8),
            (hard_ufo, Badge::UfoHard),
        ] {
            assert!(badges([result], "Ann").contains(&badge), "{badge:?}");
        }
    }
}
