//! Between the games' types and the views'.

use std::rc::Rc;

use jiff::civil::Date;
use slint::{Model, ModelRc, SharedString, VecModel};

use super::ufo::Mode;
use super::ui::{Choice, Day, GameId, ModeId, OutcomeId, Screen};
use crate::games::Game;
use crate::games::duel::{Mark, Opponent, Seat, Setup};
use crate::games::ufo::{self, CLASSIC, Contest, Difficulty, MotionKind};
use crate::history::{Outcome, ScoreTable};
use crate::platform::clock;

impl From<Game> for GameId {
    fn from(game: Game) -> Self {
        match game {
            Game::Tictactoe => Self::Tictactoe,
            Game::Ultimate => Self::Ultimate,
            Game::Reversi => Self::Reversi,
            Game::Ufo => Self::Ufo,
        }
    }
}

impl From<GameId> for Game {
    fn from(game: GameId) -> Self {
        match game {
            GameId::Tictactoe => Self::Tictactoe,
            GameId::Ultimate => Self::Ultimate,
            GameId::Reversi => Self::Reversi,
            GameId::Ufo => Self::Ufo,
        }
    }
}

impl From<Game> for Screen {
    fn from(game: Game) -> Self {
        match game {
            Game::Tictactoe => Self::Tictactoe,
            Game::Ultimate => Self::Ultimate,
            Game::Reversi => Self::Reversi,
            Game::Ufo => Self::Ufo,
        }
    }
}

impl From<Outcome> for OutcomeId {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win => Self::Win,
            Outcome::Draw => Self::Draw,
            Outcome::Loss => Self::Loss,
        }
    }
}

impl Choice {
    pub(super) fn of_board(game: Game, setup: Setup) -> Self {
        Self {
            game: game.into(),
            level: if let Opponent::Level(level) = setup.opponent { level.into() } else { 0 },
            second: setup.seat == Seat::Second,
            o_first: setup.mark_of(Seat::First) == Mark::O,
            ..Self::default()
        }
    }

    pub(super) fn of_ufo(settings: ufo::Settings, mode: Mode) -> Self {
        let (difficulty, motion) = (settings.difficulty as i32, settings.motion as i32);
        let choice = Self { game: GameId::Ufo, difficulty, motion, round: 1, ..Self::default() };
        match mode {
            Mode::Classic => choice,
            Mode::Daily(date) => {
                Self { mode: ModeId::Daily, day: Day::new(date, clock::today()), ..choice }
            }
            Mode::Practice(round) => Self { mode: ModeId::Practice, round: round as i32, ..choice },
        }
    }

    pub(super) fn of_table(table: ScoreTable) -> Self {
        match table {
            ScoreTable::Board(game, opponent) => Self::of_board(game, Setup::against(opponent)),
            ScoreTable::Ufo(contest) => {
                Self::of_ufo(contest.settings, contest.daily.map_or(Mode::Classic, Mode::Daily))
            }
        }
    }

    pub(super) fn setup(&self) -> Setup {
        let level = u8::try_from(self.level).ok().filter(|&level| level > 0);
        Setup {
            opponent: level.map_or(Opponent::Friend, Opponent::Level),
            seat: if self.second { Seat::Second } else { Seat::First },
            opener: self.o_first.then_some(Mark::O),
        }
    }

    pub(super) fn ufo(&self) -> ufo::Settings {
        let difficulty = nth(&Difficulty::ALL, self.difficulty).unwrap_or_default();
        ufo::Settings { difficulty, motion: nth(&MotionKind::ALL, self.motion).unwrap_or_default() }
    }

    /// A Daily with no date is today's.
    pub(super) fn mode(&self) -> Mode {
        let Day { year, month, day, .. } = self.day;
        match self.mode {
            ModeId::Classic => Mode::Classic,
            ModeId::Daily => {
                Date::new(year as i16, month as i8, day as i8).map_or(Mode::today(), Mode::Daily)
            }
            ModeId::Practice => Mode::Practice(self.round as u32),
        }
    }

    pub(super) fn table(&self) -> ScoreTable {
        match self.game.into() {
            Game::Ufo => ScoreTable::Ufo(Contest::new(CLASSIC.id, self.ufo(), self.mode().daily())),
            game => ScoreTable::Board(game, self.setup().opponent),
        }
    }
}

impl Day {
    pub(super) fn new(date: Date, today: Date) -> Self {
        Self {
            year: date.year().into(),
            month: date.month().into(),
            day: date.day().into(),
            days_ago: (today - date).get_days(),
            this_year: date.year() == today.year(),
        }
    }
}

/// The item that a view has chosen by its index.
pub fn nth<T: Copy>(items: &[T], index: i32) -> Option<T> {
    items.get(usize::try_from(index).ok()?).copied()
}

/// A seat as the views number them, with -1 for none.
pub fn seat_number(seat: Option<Seat>) -> i32 {
    seat.map_or(-1, |seat| seat as i32)
}

/// The opponents that a game offers: its levels, and then 0 for a friend.
pub fn levels(game: Game) -> ModelRc<i32> {
    model(game.levels().iter().map(|&level| level.into()).chain([0]))
}

/// Path commands for a line through heights from 0 to 1, evenly spaced, in a box of 100 × 100.
pub fn line(heights: &[f32]) -> SharedString {
    let pitch = 100.0 / (heights.len().max(2) - 1) as f32;
    let point = |(index, height): (usize, &f32)| {
        format!(
            "{} {:.2} {:.2} ",
            if index == 0 { 'M' } else { 'L' },
            index as f32 * pitch,
            100.0 * (1.0 - height)
        )
    };
    String::from_iter(heights.iter().enumerate().map(point)).into()
}

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

/// A model that changes row by row, so that its elements and their animations live on.
pub struct Rows<T>(Rc<VecModel<T>>);

impl<T: Clone + PartialEq + 'static> Rows<T> {
    /// `attach` gives the model to its view.
    pub fn new(attach: impl FnOnce(ModelRc<T>)) -> Self {
        let rows = Rc::new(VecModel::default());
        attach(rows.clone().into());
        Self(rows)
    }

    pub fn set(&self, rows: impl IntoIterator<Item = T>) {
        let mut count = 0;
        for row in rows {
            match self.0.row_data(count) {
                None => self.0.push(row),
                Some(old) if old != row => self.0.set_row_data(count, row),
                Some(_) => (),
            }
            count += 1;
        }
        for surplus in (count..self.0.row_count()).rev() {
            self.0.remove(surplus);
        }
    }
}

/// A model of `count` rows that makes each one only when it scrolls into view.
pub fn lazy_model<T: 'static>(
    count: usize,
    row: impl Fn(usize) -> Option<T> + 'static,
) -> ModelRc<T> {
    struct Lazy<F>(usize, F);

    impl<T, F: Fn(usize) -> Option<T>> Model for Lazy<F> {
        type Data = T;

        fn row_count(&self) -> usize {
            self.0
        }

        fn row_data(&self, row: usize) -> Option<T> {
            self.1(row)
        }

        fn model_tracker(&self) -> &dyn slint::ModelTracker {
            &()
        }
    }

    ModelRc::new(Lazy(count, row))
}
