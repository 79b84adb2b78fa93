//! Games and their options, as the views have them.

use std::collections::BTreeMap;

use jiff::civil::Date;
use slint::ComponentHandle;

use super::convert::{ToCore, ToView};
use super::enums;
use super::models::model;
use super::ui::{self, AppWindow, Catalog, Day, GameId, UfoOptions, UfoView};
use crate::platform::clock;
use roundel_core::games::duel::{Mark, Opponent, Setup};
use roundel_core::games::ufo::{Mode, Options, Settings};
use roundel_core::games::{Game, GameInfo};
use roundel_core::history::ScoreTable;

/// Gives the views the catalog.
pub fn describe_games(window: &AppWindow) {
    let catalog = window.global::<Catalog>();
    catalog.set_games(model(Game::ALL.iter().map(|&game| game.to_view())));
    // Views compare lists by identity, so each game's are made once.
    let infos = BTreeMap::from_iter(Game::ALL.iter().map(|&game| (game, describe(game))));
    catalog.on_info(move |game| infos[&game.to_core()].clone());
    let modes = BTreeMap::from_iter(Mode::ALL.map(|mode| (mode, describe_mode(mode))));
    window.global::<UfoView>().set_modes(model(Mode::ALL.map(ToView::to_view)));
    window.global::<UfoView>().on_info(move |mode| modes[&mode.to_core()].clone());
}

fn describe_mode(mode: Mode) -> ui::ModeInfo {
    ui::ModeInfo {
        occasions: model(mode.occasions().iter().map(|&it| it.to_view())),
        difficulties: model(mode.difficulties().iter().map(|&it| it.to_view())),
    }
}

fn describe(game: Game) -> ui::GameInfo {
    let GameInfo { levels, variants, scoring, has_marks, has_files, has_studies, is_aimed, .. } =
        game.info();
    let opponents = levels.iter().copied().map(Opponent::Level).chain([Opponent::Friend]);
    let opponents = model(opponents.map(ToView::to_view));
    let variants = model(variants.iter().map(|&game| game.to_view()));
    ui::GameInfo {
        opponents,
        variants,
        scoring: scoring.to_view(),
        has_marks,
        has_files,
        has_studies,
        is_aimed,
    }
}

impl ToView for Opponent {
    type View = ui::Opponent;

    fn to_view(self) -> ui::Opponent {
        match self {
            Self::Friend => ui::Opponent { is_friend: true, level: 0 },
            Self::Level(level) => ui::Opponent { is_friend: false, level: level.into() },
        }
    }
}

impl ToCore for ui::Opponent {
    type Core = Opponent;

    fn to_core(self) -> Opponent {
        if self.is_friend { Opponent::Friend } else { Opponent::Level(self.level as u8) }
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

impl ToView for Choice {
    type View = ui::Choice;

    fn to_view(self) -> ui::Choice {
        let mut shown = ui::Choice { game: self.table().game().to_view(), ..ui::Choice::default() };
        match self {
            Choice::Board(_, Setup { opponent, seat, opener }) => {
                (shown.opponent, shown.seat) = (opponent.to_view(), enums::seat(Some(seat)));
                shown.o_first = opener == Some(Mark::O);
            }
            Choice::Ufo(Options { mode, occasion, settings, day: date, round }) => {
                shown.ufo = UfoOptions {
                    mode: mode.to_view(),
                    difficulty: settings.difficulty.to_view(),
                    motion: settings.motion.to_view(),
                    day: day(date),
                    round: round as i32,
                    occasion: occasion.to_view(),
                    has_waves: !mode.is_classic(),
                    rounds: mode.rules().rounds as i32,
                    trials: mode.rules().trials_per_round as i32,
                };
            }
        }
        shown
    }
}

impl ToCore for ui::Choice {
    type Core = Choice;

    fn to_core(self) -> Choice {
        let Self { game, opponent, seat, o_first, ufo } = self;
        if game != GameId::Ufo {
            let (opponent, opener) = (opponent.to_core(), o_first.then_some(Mark::O));
            return Choice::Board(game.to_core(), Setup { opponent, seat: seat.to_core(), opener });
        }
        let UfoOptions { mode, occasion, difficulty, motion, day, round, .. } = ufo;
        let settings = Settings { difficulty: difficulty.to_core(), motion: motion.to_core() };
        let day = Date::new(day.year as i16, day.month as i8, day.day as i8).unwrap_or_default();
        Choice::Ufo(
            Options {
                mode: mode.to_core(),
                occasion: occasion.to_core(),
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
