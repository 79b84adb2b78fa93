//! Games and their options, as the views have them.

use std::collections::BTreeMap;

use jiff::civil::Date;
use slint::ComponentHandle;

use super::enums;
use super::models::model;
use super::ui::{self, AppWindow, Catalog, Day, GameId, UfoOptions, UfoView};
use crate::games::duel::{Mark, Opponent, Setup};
use crate::games::ufo::{Mode, Options, Settings};
use crate::games::{Game, GameInfo};
use crate::history::ScoreTable;
use crate::platform::clock;

/// Gives the views the catalog.
pub fn describe_games(window: &AppWindow) {
    let catalog = window.global::<Catalog>();
    catalog.set_games(model(Game::ALL.iter().map(|&game| game.into())));
    // Views compare lists by identity, so each game's are made once.
    let infos = BTreeMap::from_iter(Game::ALL.iter().map(|&game| (game, describe(game))));
    catalog.on_info(move |game| infos[&game.into()].clone());
    let modes = BTreeMap::from_iter(Mode::ALL.map(|mode| (mode, describe_mode(mode))));
    window.global::<UfoView>().set_modes(model(Mode::ALL.map(Into::into)));
    window.global::<UfoView>().on_info(move |mode| modes[&mode.into()].clone());
}

fn describe_mode(mode: Mode) -> ui::ModeInfo {
    ui::ModeInfo {
        occasions: model(mode.occasions().iter().map(|&it| it.into())),
        difficulties: model(mode.difficulties().iter().map(|&it| it.into())),
    }
}

fn describe(game: Game) -> ui::GameInfo {
    let GameInfo { levels, variants, scoring, has_marks, has_files, has_studies, is_aimed, .. } =
        game.info();
    let opponents = levels.iter().copied().map(Opponent::Level).chain([Opponent::Friend]);
    let opponents = model(opponents.map(Into::into));
    let variants = model(variants.iter().map(|&game| game.into()));
    ui::GameInfo {
        opponents,
        variants,
        scoring: scoring.into(),
        has_marks,
        has_files,
        has_studies,
        is_aimed,
    }
}

impl From<Opponent> for ui::Opponent {
    fn from(opponent: Opponent) -> Self {
        Self { is_friend: opponent.level().is_none(), level: opponent.level().unwrap_or(0).into() }
    }
}

impl From<ui::Opponent> for Opponent {
    fn from(opponent: ui::Opponent) -> Self {
        if opponent.is_friend { Self::Friend } else { Self::Level(opponent.level as u8) }
    }
}

/// A game, and the options that it is played with.
#[derive(Clone, Copy)]
pub enum Choice {
    Board(Game, Setup),
    Ufo(Options),
}

impl Choice {
    pub fn of(table: ScoreTable) -> Self {
        match table {
            ScoreTable::Board(game, opponent) => Self::Board(game, Setup::against(opponent)),
            ScoreTable::Ufo(contest) => Self::Ufo(Options::of(contest, clock::today_in_utc())),
        }
    }

    pub fn table(self) -> ScoreTable {
        match self {
            Self::Board(game, setup) => ScoreTable::Board(game, setup.opponent),
            Self::Ufo(options) => ScoreTable::Ufo(options.contest()),
        }
    }
}

impl From<Choice> for ui::Choice {
    fn from(choice: Choice) -> Self {
        let mut shown = Self { game: choice.table().game().into(), ..Self::default() };
        match choice {
            Choice::Board(_, Setup { opponent, seat, opener }) => {
                (shown.opponent, shown.seat) = (opponent.into(), enums::seat(Some(seat)));
                shown.o_first = opener == Some(Mark::O);
            }
            Choice::Ufo(Options { mode, occasion, settings, day: date, round }) => {
                shown.ufo = UfoOptions {
                    mode: mode.into(),
                    difficulty: settings.difficulty.into(),
                    motion: settings.motion.into(),
                    day: day(date),
                    round: round as i32,
                    occasion: occasion.into(),
                    has_waves: !mode.is_classic(),
                    rounds: mode.rules().rounds as i32,
                    trials: mode.rules().trials_per_round as i32,
                };
            }
        }
        shown
    }
}

impl From<ui::Choice> for Choice {
    fn from(ui::Choice { game, opponent, seat, o_first, ufo }: ui::Choice) -> Self {
        if game != GameId::Ufo {
            let (opponent, opener) = (opponent.into(), o_first.then_some(Mark::O));
            return Self::Board(game.into(), Setup { opponent, seat: seat.into(), opener });
        }
        let UfoOptions { mode, occasion, difficulty, motion, day, round, .. } = ufo;
        let settings = Settings { difficulty: difficulty.into(), motion: motion.into() };
        let day = Date::new(day.year as i16, day.month as i8, day.day as i8).unwrap_or_default();
        Self::Ufo(
            Options {
                mode: mode.into(),
                occasion: occasion.into(),
                settings,
                day,
                round: round as u32,
            }
            .fitted(),
        )
    }
}

pub fn day(date: Date) -> Day {
    let today = clock::today();
    let (days_ago, this_year) = ((today - date).get_days(), date.year() == today.year());
    let (year, month, day) = (date.year().into(), date.month().into(), date.day().into());
    Day { year, month, day, days_ago, this_year }
}
