//! What the views know about each game: its id, its facts and its words.

use std::collections::BTreeMap;

use slint::ComponentHandle;

use super::convert::{ToCore, ToView};
use super::enums::mirror;
use super::models::model;
use super::ui::{self, AppWindow, Catalog, UfoView};
use roundel_core::games::Game;
use roundel_core::games::duel::Opponent;
use roundel_core::games::ufo::Mode;

mirror!(Game, ui::GameId: Tictactoe Ultimate Reversi Ufo);

fn words(catalog: &Catalog, game: Game) -> ui::GameWords {
    match game {
        Game::Tictactoe => catalog.get_tictactoe(),
        Game::Ultimate => catalog.get_ultimate(),
        Game::Reversi => catalog.get_reversi(),
        Game::Ufo => catalog.get_ufo(),
    }
}

/// Gives the views the catalog of games, and the modes of Hit UFO.
pub fn describe_games(window: &AppWindow) {
    let catalog = window.global::<Catalog>();
    catalog.set_games(model(Game::ALL.iter().map(|&game| game.to_view())));

    // Views compare lists by identity, so each game's are made once.
    let infos: BTreeMap<_, _> = Game::ALL.iter().map(|&game| (game, describe(game))).collect();
    catalog.on_info(move |game| infos[&game.to_core()].clone());

    // The words are read on every call, so that they follow the language.
    let weak = window.as_weak();
    catalog.on_words(move |game| match weak.upgrade() {
        Some(window) => words(&window.global(), game.to_core()),
        None => ui::GameWords::default(),
    });

    let view = window.global::<UfoView>();
    let modes = BTreeMap::from(Mode::ALL.map(|mode| (mode, describe_mode(mode))));
    view.set_modes(model(Mode::ALL.map(ToView::to_view)));
    view.on_info(move |mode| modes[&mode.to_core()].clone());
}

fn describe(game: Game) -> ui::GameInfo {
    let info = game.info();
    let opponents = info.levels.iter().copied().map(Opponent::Level).chain([Opponent::Friend]);

    let mut shown = ui::GameInfo {
        opponents: model(opponents.map(ToView::to_view)),
        variants: model(game.variants().iter().map(|&variant| variant.to_view())),
        scoring: info.scoring.to_view(),
        is_aimed: info.is_aimed,
        ..ui::GameInfo::default()
    };

    if let Some(board) = info.board {
        shown.is_board = true;
        shown.has_marks = board.has_marks;
        shown.has_coordinates = board.has_coordinates;
        shown.has_files = board.has_files;
        shown.has_analysis_board = board.has_analysis_board;
        shown.has_openings = board.find_opening.is_some();
    }
    shown
}

fn describe_mode(mode: Mode) -> ui::ModeInfo {
    ui::ModeInfo {
        occasions: model(mode.occasions().iter().map(|&occasion| occasion.to_view())),
        difficulties: model(mode.difficulties().iter().map(|&difficulty| difficulty.to_view())),
    }
}
