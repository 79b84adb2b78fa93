//! A game's options, as the views have them.

use jiff::civil::Date;

use super::convert::{ToCore, ToView};
use super::enums;
use super::ui;
use crate::platform::clock;
use roundel_core::games::duel::{Mark, Opponent, Setup};
use roundel_core::games::ufo::{Options, RulesetId, Settings};
use roundel_core::session::Choice;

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

impl ToView for Choice {
    type View = ui::Choice;

    fn to_view(self) -> ui::Choice {
        let game = self.table().game().to_view();
        match self {
            Self::Board(_, setup) => ui::Choice {
                game,
                opponent: setup.opponent.to_view(),
                seat: enums::seat(Some(setup.seat)),
                o_first: setup.opener == Some(Mark::O),
                ..ui::Choice::default()
            },
            Self::Ufo(options) => {
                ui::Choice { game, ufo: options.to_view(), ..ui::Choice::default() }
            }
        }
    }
}

impl ToCore for ui::Choice {
    type Core = Choice;

    fn to_core(self) -> Choice {
        let game = self.game.to_core();
        if game.info().board.is_none() {
            return Choice::Ufo(self.ufo.to_core());
        }

        let setup = Setup {
            opponent: self.opponent.to_core(),
            seat: self.seat.to_core(),
            opener: self.o_first.then_some(Mark::O),
        };
        Choice::Board(game, setup)
    }
}

impl ToView for Options {
    type View = ui::UfoOptions;

    fn to_view(self) -> ui::UfoOptions {
        let rules = self.mode.rules();
        ui::UfoOptions {
            mode: self.mode.to_view(),
            difficulty: self.settings.difficulty.to_view(),
            motion: self.settings.motion.to_view(),
            day: day(self.day),
            round: self.round as i32,
            occasion: self.occasion.to_view(),
            stage: self.settings.stage.unwrap_or_default().into(),
            old_ruleset: self.old_ruleset.map_or(0, |id| id.0 as i32),
            has_waves: !self.mode.is_classic(),
            rounds: rules.rounds as i32,
            trials: rules.trials_per_round as i32,
        }
    }
}

impl ToCore for ui::UfoOptions {
    type Core = Options;

    fn to_core(self) -> Options {
        let date = Date::new(self.day.year as i16, self.day.month as i8, self.day.day as i8);
        let settings = Settings {
            difficulty: self.difficulty.to_core(),
            motion: self.motion.to_core(),
            stage: u8::try_from(self.stage).ok().filter(|&stage| stage > 0),
        };

        let options = Options {
            mode: self.mode.to_core(),
            occasion: self.occasion.to_core(),
            settings,
            day: date.unwrap_or_default(),
            round: self.round as u32,
            old_ruleset: (self.old_ruleset != 0).then_some(RulesetId(self.old_ruleset as u32)),
        };
        options.fitted()
    }
}

/// A date, with what a view needs to say "yesterday" or to leave out the year.
pub fn day(date: Date) -> ui::Day {
    let today = clock::today();
    ui::Day {
        year: date.year().into(),
        month: date.month().into(),
        day: date.day().into(),
        days_ago: (today - date).get_days(),
        this_year: date.year() == today.year(),
    }
}
