//! Feats, worked out from the stored results. So old games and restored ones count too.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::archive::{Archive, ArchivedResult};
use super::id::Id;
use super::player::PlayerKey;
use super::progress::Learning;
use super::result::{Outcome, Play};
use crate::games::Game;
use crate::games::duel::{Position, Seat};
use crate::games::reversi::{Bitboard, Board};
use crate::games::ufo::{CLASSIC, Difficulty, Mode};

/// A comeback is measured from this many moves before the end.
const COMEBACK_MOVES: usize = 10;

/// A feat. All but `Rivals` and `Learner` need a ranked game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Badge {
    FirstWin,
    AllRounder,
    WinningRun,
    FriendlyWin,
    Rivals,
    Learner,
    TictactoeHard,
    TictactoeDraw,
    UltimateHard,
    UltimateExpert,
    Reversi2,
    Reversi4,
    Reversi6,
    Reversi8,
    Corners,
    Wipeout,
    Comeback,
    Precise,
    UfoWin,
    UfoHard,
    PerfectRound,
    PerfectFinale,
    Sharpshooter,
    DailyWeek,
    Mothership,
    HotStreak,
    Survivor,
}

use Badge::*;

impl Badge {
    /// Each badge under its game, the easiest first. Those under `None` can be earned in any.
    pub const BY_GAME: [(Option<Game>, &[Self]); 5] = [
        (Some(Game::Tictactoe), &[TictactoeHard, TictactoeDraw]),
        (Some(Game::Ultimate), &[UltimateHard, UltimateExpert]),
        (
            Some(Game::Reversi),
            &[Reversi2, Reversi4, Reversi6, Reversi8, Corners, Comeback, Precise, Wipeout],
        ),
        (
            Some(Game::Ufo),
            &[
                Mothership,
                PerfectRound,
                UfoWin,
                HotStreak,
                UfoHard,
                Survivor,
                Sharpshooter,
                PerfectFinale,
                DailyWeek,
            ],
        ),
        (None, &[FirstWin, FriendlyWin, Learner, WinningRun, Rivals, AllRounder]),
    ];
}

/// A player's badges, each with the game that earned it. A guest has none.
pub fn earned(archive: &Archive, player: PlayerKey) -> BTreeMap<Badge, Id> {
    let (mut earned, mut career) = (BTreeMap::new(), Career::default());
    if player.is_guest() {
        return earned;
    }
    for (result, seat) in
        archive.results_of(player).filter_map(|it| Some((it, it.seat_of(player)?)))
    {
        let is_won = result.outcome
            == if result.player_key == player { Outcome::Win } else { Outcome::Loss };
        career.count(result, player, is_won);
        let feat = Feat { archive, result, seat, is_won, career: &career, boards: OnceCell::new() };
        let games =
            Badge::BY_GAME.iter().filter(|(game, _)| game.is_none_or(|game| game == result.game));
        for &badge in games.flat_map(|(_, badges)| *badges) {
            if !earned.contains_key(&badge) && feat.is(badge) {
                earned.insert(badge, result.id);
            }
        }
    }
    earned
}

/// What a player's games so far add up to.
#[derive(Default)]
struct Career {
    games_won: BTreeSet<Game>,
    /// Wins in a row against the computer.
    run: u32,
    meetings: HashMap<PlayerKey, u32>,
    dailies: BTreeSet<jiff::civil::Date>,
}

impl Career {
    fn count(&mut self, result: &ArchivedResult, player: PlayerKey, is_won: bool) {
        if let Some(friend) = result.friend_key {
            let rival = if friend == player { result.player_key } else { friend };
            *self.meetings.entry(rival).or_default() += u32::from(rival != player);
        } else if result.is_ranked() {
            self.games_won.extend(is_won.then_some(result.game));
            self.dailies.extend(result.table().daily());
            if result.transcript().is_some() {
                self.run = if is_won { self.run + 1 } else { 0 };
            }
        }
    }
}

/// One game, as one of its players had it.
struct Feat<'a> {
    archive: &'a Archive,
    result: &'a ArchivedResult,
    seat: Seat,
    is_won: bool,
    career: &'a Career,
    boards: OnceCell<Option<[Board; 2]>>,
}

impl Feat<'_> {
    fn is(&self, badge: Badge) -> bool {
        let Self { archive, result, seat, is_won, career, .. } = *self;
        let level = result.transcript().and_then(|it| it.setup.opponent.level());
        let beats = |least| is_won && level >= Some(least);
        let review = || archive.review(result.id);
        let (difficulty, feats) = match result.play {
            Play::Ufo { settings, feats, .. } => {
                (Some(settings.difficulty), feats.unwrap_or_default())
            }
            Play::Board(_) => Default::default(),
        };
        match badge {
            Rivals => career.meetings.values().any(|&games| games >= 10),
            Learner => review().is_some_and(|review| {
                review.mistakes[seat]
                    .iter()
                    .any(|it| Learning::is_learned(archive, result.id, it.ply))
            }),
            _ if !result.is_ranked() => false,
            FirstWin => is_won,
            AllRounder => career.games_won.len() == Game::ALL.len(),
            WinningRun => career.run >= 5,
            FriendlyWin => is_won && result.friend.is_some(),
            TictactoeHard | UltimateHard => beats(3),
            TictactoeDraw => level == Some(4) && result.outcome == Outcome::Draw,
            Reversi2 => beats(2),
            Reversi4 | UltimateExpert => beats(4),
            Reversi6 => beats(6),
            Reversi8 => beats(8),
            Wipeout => beats(1) && result.score == Some(64),
            Corners => {
                beats(1)
                    && self
                        .boards()
                        .is_some_and(|[_, end]| (end.discs(seat) & Bitboard::CORNERS).len() == 4)
            }
            Comeback => {
                beats(1)
                    && self.boards().is_some_and(|[board, _]| {
                        board.discs(seat.other()).len() - board.discs(seat).len() >= 20
                    })
            }
            Precise => beats(1) && review().is_some_and(|review| review.accuracy[seat] >= 85),
            // What is stored of a game for two is mostly the first player's.
            _ if result.friend.is_some() => false,
            Mothership => feats.motherships > 0,
            _ if difficulty == Some(Difficulty::Gentle) => false,
            HotStreak => feats.longest_run >= 40,
            Survivor => feats.waves >= 30,
            UfoWin => is_won && result.mode() == Some(Mode::Classic),
            UfoHard => is_won && difficulty == Some(Difficulty::Hard),
            PerfectRound => archive.perfect_round(result.id) > Some(0),
            PerfectFinale => archive.perfect_round(result.id) == Some(CLASSIC.rounds),
            Sharpshooter => is_won && result.shot_accuracy() >= Some(95),
            DailyWeek => {
                let mut latest = career.dailies.iter().rev();
                latest
                    .next()
                    .zip(latest.nth(5))
                    .is_some_and(|(&last, &first)| (last - first).get_days() == 6)
            }
        }
    }

    /// The Reversi board [`COMEBACK_MOVES`] before the end, and at the end. Thousands of games may
    /// be looked through, so each is played only once.
    fn boards(&self) -> Option<[Board; 2]> {
        *self.boards.get_or_init(|| {
            let transcript = self.result.transcript()?;
            let start =
                transcript.start.as_deref().map_or(Some(Board::default()), Board::set_up)?;
            let moves = transcript.moves.split_ascii_whitespace().map(|word| word.parse().ok());
            let moves = moves.collect::<Option<Vec<_>>>()?;
            let (early, late) = moves.split_at(moves.len().saturating_sub(COMEBACK_MOVES));
            let before = start.after_line(early)?;
            Some([before, before.after_line(late)?])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel::{Opponent, ladder};
    use crate::history::event::{Event, Rounds};
    use crate::history::result::GameResult;
    use crate::history::testing::{tictactoe, transcript, ufo};

    fn badges(results: impl IntoIterator<Item = GameResult>, name: &str) -> Vec<Badge> {
        earned(&results.into_iter().map(Event::Result).collect(), PlayerKey::of(name))
            .into_keys()
            .collect()
    }

    fn reversi(level: u8, moves: &str, score: i32) -> GameResult {
        let mut moves = transcript(moves);
        moves.setup.opponent = Opponent::Level(level);
        GameResult {
            game: Game::Reversi,
            score: Some(score),
            play: Play::Board(moves),
            ..tictactoe("Ann", Outcome::Win, 0)
        }
    }

    #[test]
    fn a_win_earns_its_level_and_those_below_but_not_with_help_or_for_a_guest() {
        let won = reversi(5, "e6 f4 e3 f6 g5 d6 e7 f5 c5", 64);
        assert_eq!(badges([won.clone()], "ann"), [FirstWin, Reversi2, Reversi4, Wipeout]);
        assert_eq!(badges([GameResult { ranked: false, ..won.clone() }], "Ann"), []);
        assert_eq!(badges([GameResult { player: "Guest".into(), ..won }], "Guest"), []);
    }

    #[test]
    fn corners_and_comebacks_are_what_the_board_shows() {
        let mut seen = [0; 2];
        for seed in 0..400 {
            let line = std::cell::RefCell::new(Vec::new());
            let end = ladder::play_out(seed, |board: &Board, _, random| {
                let square = random.pick(&Vec::from_iter(board.legal().squares())).unwrap();
                line.borrow_mut().push((square.to_string(), board.to_string()));
                square
            });
            let (moves, boards): (Vec<_>, Vec<_>) = line.into_inner().into_iter().unzip();
            if end.winner() == Some(Seat::First) {
                let (late, end) =
                    (&boards[boards.len() - 10], end.to_string().replace([' ', '\n'], ""));
                let expected = [
                    [0, 7, 56, 63].iter().all(|&at| end.as_bytes()[at] == b'X'),
                    late.matches('O').count() >= late.matches('X').count() + 20,
                ];
                let found = badges([reversi(1, &moves.join(" "), 2)], "Ann");
                assert_eq!(
                    [Corners, Comeback].map(|it| found.contains(&it)),
                    expected,
                    "{moves:?}"
                );
                seen = [0, 1].map(|index| seen[index] + u32::from(expected[index]));
            }
        }
        assert!(seen[0] > 0 && seen[1] > 0);
    }

    #[test]
    fn a_week_of_dailies_has_no_gap() {
        let daily = |day: i8| {
            let mut result = ufo("Ann", 1, day.into());
            let Play::Ufo { daily, .. } = &mut result.play else { unreachable!() };
            *daily = Some(jiff::civil::date(2026, 3, day));
            result
        };
        assert!(badges((1..=7).map(daily), "Ann").contains(&DailyWeek));
        assert!(!badges([1, 2, 3, 5, 6, 7, 8, 9, 10].map(daily), "Ann").contains(&DailyWeek));
    }

    #[test]
    fn a_friend_who_moves_second_earns_their_wins_and_a_run_is_against_the_computer() {
        let games = || {
            (0..10).map(|at| GameResult {
                friend: Some("Bo".into()),
                ..tictactoe("Ann", Outcome::Loss, at)
            })
        };
        assert_eq!(
            [badges(games(), "Bo"), badges(games(), "Ann")],
            [vec![FirstWin, FriendlyWin, Rivals], vec![Rivals]]
        );
        let run = |length| {
            badges((0..length).map(|at| tictactoe("Ann", Outcome::Win, at)), "Ann")
                .contains(&WinningRun)
        };
        assert_eq!([run(4), run(5)], [false, true]);
    }

    #[test]
    fn a_badge_belongs_to_the_first_game_that_earned_it() {
        let results = [0, 1].map(|at| ufo("Ann", 5, at));
        let rounds = [(0, 3), (1, 10)]
            .map(|(at, perfect)| Event::Rounds(Rounds { id: results[at].id, perfect }));
        let found = earned(
            &results.clone().map(Event::Result).into_iter().chain(rounds).collect(),
            PlayerKey::of("Ann"),
        );
        assert_eq!([found[&PerfectRound], found[&PerfectFinale]], results.map(|it| it.id));
    }
}
