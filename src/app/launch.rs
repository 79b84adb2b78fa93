//! The `roundel` command: its arguments, and the window's life from start to exit.

use std::io::Write;
use std::process::ExitCode;
use std::rc::Rc;
use std::time::Instant;

use anyhow::Context as _;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, ValueEnum};
use slint::{BackendSelector, ComponentHandle, LogicalSize};

use super::context::Context;
use super::director::{Director, Start};
use super::handle::App;
use super::language;
use super::sound::Speaker;
use super::ui::AppWindow;
use crate::duel::Opponent;
use crate::store::{Folder, Game};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Renderer {
    Software,
    Gpu,
}

/// Tic-tac-toe, Reversi on a 3D board, and Hit UFO.
#[derive(Parser)]
#[command(name = "roundel", version)]
struct Arguments {
    /// Continue this game, or start one, instead of showing the menu
    game: Option<Game>,
    /// Start a new board game against a friend or a computer level, moving first
    #[arg(long, value_name = "friend|LEVEL", requires = "game")]
    opponent: Option<Opponent>,
    /// Start a new game that this seed repeats. It isn't ranked
    #[arg(long, value_name = "N", requires = "game")]
    seed: Option<u64>,
    /// How to draw [default: software; gpu on macOS]
    #[arg(long)]
    renderer: Option<Renderer>,
    /// The language for this run, instead of the one in Settings
    #[arg(long, value_parser = language::tags(), ignore_case = true)]
    lang: Option<String>,
}

impl Arguments {
    fn check(&self) -> Result<(), clap::Error> {
        let (Some(game), Some(opponent)) = (self.game, self.opponent) else { return Ok(()) };
        let levels: Vec<String> = game.levels().iter().map(u8::to_string).collect();
        let complaint = match game.name() {
            name if levels.is_empty() => format!("{name} has no opponent"),
            _ if opponent.is_among(game.levels()) => return Ok(()),
            name => format!("{name} has no {opponent}; its levels are {}", levels.join(", ")),
        };
        Err(Self::command().error(ErrorKind::InvalidValue, complaint))
    }

    fn start(&self) -> Start {
        match (self.opponent, self.seed) {
            (None, None) => Start::Continue,
            (opponent, seed) => Start::New { opponent, seed },
        }
    }
}

/// Runs `roundel` with this process's arguments, until its window closes.
pub fn run_app() -> ExitCode {
    let arguments = Arguments::parse();
    arguments.check().unwrap_or_else(|error| error.exit());
    let usual = if cfg!(target_os = "macos") { Renderer::Gpu } else { Renderer::Software };
    match run(&arguments, arguments.renderer.unwrap_or(usual)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            writeln!(std::io::stderr(), "roundel: {error:#}").ok();
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments, renderer: Renderer) -> anyhow::Result<()> {
    let renderer = if renderer == Renderer::Gpu { "femtovg" } else { "software" };
    let backend =
        BackendSelector::new().backend_name("winit".into()).renderer_name(renderer.into());
    backend.select().context("can't open a window")?;
    slint::set_xdg_app_id("org.roundel.Roundel")?;

    let ui = AppWindow::new()?;
    let started = Instant::now();
    let clock = Rc::new(move || started.elapsed());
    let mut context = Context::new(ui.clone_strong(), Folder::locate(), clock, Speaker::default())?;
    context.language.clone_from(&arguments.lang);
    let [width, height] = context.settings.window.map(|side| side.min(8192) as f32);
    ui.window().set_size(LogicalSize::new(width.max(360.0), height.max(480.0)));
    ui.window().set_maximized(context.settings.maximized);

    let mut director = Director::new(context);
    if let Some(game) = arguments.game {
        director.play(game, arguments.start());
    }
    let app = App::new(director);
    ui.run()?;
    app.handle().send(|director| remember_window(&mut director.context));
    Ok(())
}

fn remember_window(context: &mut Context) {
    let window = context.ui.window();
    let size = window.size().to_logical(window.scale_factor());
    let (maximized, full_screen) = (window.is_maximized(), window.is_fullscreen());
    context.change_settings(|settings| {
        settings.maximized = maximized;
        if !maximized && !full_screen {
            settings.window = [size.width, size.height].map(|side| side.round() as u32);
        }
    });
}
