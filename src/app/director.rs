//! Navigation, and the one controller that is live.

use std::any::Any;
use std::time::Duration;

use slint::ComponentHandle;

use super::cache::Replaced;
use super::context::Context;
use super::controller::{Controller, Idle};
use super::duel::{self, DuelController};
use super::handle::Handle;
use super::library::{self, LibraryController};
use super::menu::MenuController;
use super::opening::{self, Opened};
use super::progress::{self, ProgressController};
use super::scores::{self, ScoresController};
use super::stage::Stage;
use super::study::{self, Subject};
use super::ufo::{self, UfoController};
use super::ui::{NoticeId, Screen, SheetId, Verdict};
use super::{art, naming, notices, options, reversi, settings, window};
use crate::games::Game;
use crate::games::duel::{Opponent, Seat, Setup};
use crate::history::{Attempt, Save, SavedPlay};
use crate::platform::task::Search;
use crate::store::Report;

/// How a game is entered.
#[derive(Clone, Copy, Debug, Default)]
pub enum Start {
    /// Continues the saved game, or starts one.
    #[default]
    Continue,
    /// With the options used last, but for these.
    New { opponent: Option<Opponent>, seed: Option<u64> },
}

impl Start {
    pub const NEW: Self = Self::New { opponent: None, seed: None };
}

pub struct Director {
    pub context: Context,
    pub frames: u64,
    /// A game that is being read, to be shown unless the player has gone elsewhere.
    pub opening: Option<Search<Opened>>,
    live: Box<dyn Controller>,
    /// Where Back leads.
    origin: Screen,
    /// A game that was asked for before the saves had been read.
    awaited: Option<(Game, Start)>,
    replaced: Option<Replaced>,
}

impl Director {
    pub fn new(context: Context) -> Self {
        settings::show(&context);
        let mut director = Self {
            context,
            frames: 0,
            opening: None,
            origin: Screen::Menu,
            live: Box::new(Idle),
            awaited: None,
            replaced: None,
        };
        director.open(Screen::Menu);
        director
    }

    pub fn connect(&self, handle: &Handle) {
        let (ui, shell) = (&self.context.ui, self.context.shell());
        shell.on_open(forward!(handle, |director, screen| director.open(screen)));
        shell.on_play(forward!(handle, |director, game| director.play(game.into(), Start::Continue)));
        shell.on_new_game(forward!(handle, |director| director.new_game()));
        shell.on_leave(forward!(handle, |director| director.go_back()));
        shell.on_back(forward!(handle, |director| director.back()));
        shell.on_show_sheet(forward!(handle, |director, sheet| director.show_sheet(sheet)));
        shell.on_close_sheet(forward!(handle, |director| director.close_sheet()));
        shell.on_restore_replaced(forward!(handle, |director| director.restore_replaced()));
        shell.on_wake(forward!(handle, |director| director.wake()));
        shell.on_post(forward!(handle, |director, notice| director.context.post(notice)));
        shell.on_dismiss_notice(forward!(handle, |director| {
            director.context.notices.dismiss(&director.context.ui);
        }));
        art::connect(ui);
        for connect in [
            duel::connect,
            library::connect,
            naming::connect,
            opening::connect,
            options::connect,
            progress::connect,
            reversi::connect,
            scores::connect,
            settings::connect,
            study::connect,
            ufo::connect,
            window::connect,
        ] {
            connect(ui, handle);
        }
    }

    /// The live controller, if it is a `C`.
    pub fn live<C: Controller>(&mut self) -> Option<(&mut C, &mut Context)> {
        let live: &mut dyn Any = self.live.as_mut();
        Some((live.downcast_mut()?, &mut self.context))
    }

    /// The live controller's stage, if it is an `S`.
    pub fn stage<S: Stage>(&mut self) -> Option<(&mut S, &mut Context)> {
        Some((self.live.stage()?.downcast_mut()?, &mut self.context))
    }

    pub fn subject(&self) -> Option<Subject> {
        self.live.subject(&self.context)
    }

    pub fn open(&mut self, screen: Screen) {
        self.show(screen, false);
    }

    /// Shows a review, practice or a replay. Back leads to the list that it was opened from.
    pub fn visit(
        &mut self,
        screen: Screen,
        make: impl FnOnce(&mut Context) -> Box<dyn Controller>,
    ) {
        let origin = match self.context.shell().get_screen() {
            list @ (Screen::Scores | Screen::Progress | Screen::Library) => list,
            _ => self.origin,
        };
        self.leave();
        self.enter(screen, make);
        self.origin = origin;
    }

    fn go_back(&mut self) {
        self.show(self.origin, true);
    }

    fn show(&mut self, screen: Screen, returns: bool) {
        self.leave();
        self.context.cache.reload();
        self.context.library.take_if(|_| screen != Screen::Library);
        self.enter(screen, |context| match screen {
            Screen::Menu => Box::new(MenuController),
            Screen::Scores => Box::new(ScoresController::new(context, returns)),
            Screen::Progress => Box::new(ProgressController::new(context)),
            Screen::Library => Box::new(LibraryController::new(context, returns)),
            _ => Box::new(Idle),
        });
        if screen == Screen::Progress {
            self.origin = Screen::Scores;
        }
    }

    pub fn play(&mut self, game: Game, start: Start) {
        if !self.context.cache.is_loaded() {
            self.awaited = Some((game, start));
            return;
        }
        self.leave();
        let mut chosen_seed = None;
        if let Start::New { opponent, seed } = start {
            let [player, _] = self.context.names();
            // Practice stores nothing, so it takes no game's place.
            if game != Game::Ufo || !self.context.ufo_mode.is_practice() {
                self.replaced = self.context.cache.abandon(game, player);
            }
            chosen_seed = seed;
            if opponent.is_some() || seed.is_some() && game != Game::Ufo {
                let last = self.context.settings.setup(game);
                let opponent = opponent.unwrap_or(last.opponent);
                let setup = Setup { opponent, seat: Seat::First, ..last };
                self.context.change_settings(|settings| _ = settings.setups.insert(game, setup));
            }
        }
        self.enter_game(game, start, chosen_seed);
    }

    /// Goes on, unranked, with a game that was under review, in place of the one in progress.
    pub fn play_on(&mut self, progress: SavedPlay) {
        self.leave();
        let (save, [player, _]) =
            (Save { attempt: Attempt::new(false), progress }, self.context.names());
        let game = save.game();
        self.replaced = self.context.cache.abandon(game, player);
        self.context.cache.write_save(save);
        self.enter_game(game, Start::Continue, None);
    }

    fn enter_game(&mut self, game: Game, start: Start, chosen_seed: Option<u64>) {
        options::choose_variant(&mut self.context, game);
        self.enter(game.into(), |context| {
            with_stage!(
                game,
                |S| Box::new(DuelController::<S>::new(context, chosen_seed)),
                Box::new(UfoController::new(context, start))
            )
        });
        if self.replaced.is_some() {
            self.context.post(NoticeId::Replaced.into());
        }
    }

    pub fn show_sheet(&mut self, sheet: SheetId) {
        self.context.shell().set_sheet(sheet);
        self.live.cover(&mut self.context, true);
    }

    /// A game that can pause stays paused behind any other sheet.
    pub fn close_sheet(&mut self) {
        let shell = self.context.shell();
        if shell.get_sheet() != SheetId::Pause && self.live.can_pause() {
            return shell.set_sheet(SheetId::Pause);
        }
        shell.set_sheet(SheetId::None);
        shell.invoke_refocus();
        self.live.cover(&mut self.context, false);
    }

    pub fn refresh(&mut self) {
        self.live.refresh(&mut self.context);
    }

    pub fn command(&mut self, command: duel::Command) {
        if self.context.shell().get_sheet() == SheetId::None {
            self.live.command(&mut self.context, command);
        }
    }

    pub fn frame(&mut self) -> bool {
        self.frames += 1;
        self.live.frame(&mut self.context)
    }

    pub fn focus_changed(&mut self, focused: bool) {
        if focused {
            self.context.cache.reload();
        } else if self.context.shell().get_sheet() == SheetId::None && self.live.can_pause() {
            self.show_sheet(SheetId::Pause);
        } else {
            self.live.lose_focus(&mut self.context);
        }
    }

    pub fn wake(&mut self) {
        while let Some(report) = self.context.cache.store.next_report(Duration::ZERO) {
            self.take_report(report);
        }
        if let Some(opened) = self.opening.as_ref().and_then(Search::answer) {
            opening::arrive(self, opened);
        }
        self.live.wake(&mut self.context);
    }

    /// Before the window opens, lets a folder of ordinary size be read, so that the first frame
    /// is already the right one.
    pub fn await_saves(&mut self) {
        while !self.context.cache.is_loaded()
            && let Some(report) = self.context.cache.store.next_report(Duration::from_millis(3))
        {
            self.take_report(report);
        }
    }

    fn take_report(&mut self, report: Report) {
        let Context { ui, notices: board, .. } = &mut self.context;
        let notice = match report {
            Report::Loaded { archive, saves } => {
                self.context.cache.loaded(archive.map(|archive| *archive), saves);
                return match self.awaited.take() {
                    Some((game, start)) => self.play(game, start),
                    None => self.refresh(),
                };
            }
            Report::Kept { damage, file, place } => notices::kept(damage, &file, &place),
            Report::Crashed(log) => notices::crashed(&log),
            Report::Unreadable(error) => notices::file_error(NoticeId::Unreadable, &error),
            Report::WriteFailed(error) => {
                board.withdraw(ui, &[NoticeId::WriteRecovered]);
                notices::file_error(NoticeId::WriteFailed, &error)
            }
            Report::WriteRecovered => {
                board.withdraw(ui, &[NoticeId::WriteFailed]);
                NoticeId::WriteRecovered.into()
            }
        };
        board.post(ui, notice);
    }

    fn new_game(&mut self) {
        let screen = self.context.shell().get_screen();
        if let Some(game) = Game::ALL.into_iter().find(|&game| screen == game.into()) {
            self.play(game, Start::NEW);
        }
    }

    fn restore_replaced(&mut self) {
        if let Some(replaced) = self.replaced.take() {
            self.leave();
            let game = self.context.cache.reinstate(replaced);
            self.play(game, Start::Continue);
        }
    }

    fn back(&mut self) {
        if self.context.shell().get_sheet() != SheetId::None {
            self.close_sheet();
        } else if self.live.can_pause() {
            self.show_sheet(SheetId::Pause);
        } else {
            self.go_back();
        }
    }

    fn leave(&mut self) {
        std::mem::replace(&mut self.live, Box::new(Idle)).leave(&mut self.context);
        (self.awaited, self.replaced, self.opening) = (None, None, None);
        self.origin = Screen::Menu;
        let Context { ui, notices, .. } = &mut self.context;
        notices.withdraw(
            ui,
            &[
                NoticeId::Replaced,
                NoticeId::Written,
                NoticeId::Restored,
                NoticeId::Deleted,
                NoticeId::Copied,
                NoticeId::Flawed,
                NoticeId::WriteRecovered,
            ],
        );
        ui.global::<Verdict>().set_shown(false);
        self.context.cancel_wake();
    }

    fn enter(&mut self, screen: Screen, make: impl FnOnce(&mut Context) -> Box<dyn Controller>) {
        let shell = self.context.shell();
        shell.set_sheet(SheetId::None);
        shell.set_screen(screen);
        shell.invoke_refocus();
        self.live = make(&mut self.context);
        self.refresh();
    }
}

impl Drop for Director {
    fn drop(&mut self) {
        self.live.leave(&mut self.context);
    }
}
