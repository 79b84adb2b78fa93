//! The Tour's map, and the ways from it into a stage.

use glam::vec2;
use roundel_core::games::ufo::{Mode, Occasion, Options, STAGES, Settings, World};
use roundel_core::history::{ArchivedResult, ScoreTable, tour};

use crate::app::bridge::sprite::density_of;
use crate::app::paint::ufo::saucer_art;
use crate::app::shell::People;
use crate::app::shell::prelude::*;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<TourView>();
    view.on_open(forward!(handle, |cx| cx.go(Route::Tour)));
    view.on_play(forward!(handle, |cx, stage| play(cx, stage as u8)));

    let density = density_of(ui);
    view.on_world(move |index, width, height, unit, radius| {
        let Some(&world) = World::ALL.get(index as usize) else { return slint::Image::default() };
        let mut canvas =
            saucer_art::world(vec2(width, height) * density(), unit * density(), world);
        canvas.round_corners(radius * density(), radius * density());
        canvas.into_image()
    });
}

/// Whether a player who asks for this game should be shown the map instead: because they have no
/// stage to continue, or because theirs isn't open.
pub fn is_due(cx: &Context, game: Game, start: &Start) -> bool {
    let Choice::Ufo(options @ Options { mode: Mode::Tour, .. }) = cx.session.choice(game) else {
        return false;
    };

    match start {
        Start::Continue => cx.session.save(game).is_none(),
        Start::New { .. } => {
            let stars = cx.session.stars(options.occasion == Occasion::Friends);
            options.settings.stage > Some(stars.furthest_open())
        }
        Start::From(_) | Start::Saved(_) | Start::Challenge(_) => false,
    }
}

/// Starts a stage, or continues it if it is in progress.
fn play(cx: &mut Context, stage: u8) {
    let options = tour_options(cx, Settings::of_stage(stage));
    cx.session.choose_ufo_mode(options);

    let table = ScoreTable::Ufo(options.contest());
    let is_saved = cx.session.save(Game::Ufo).is_some_and(|save| save.table() == table);
    cx.go(Route::Play(Game::Ufo, if is_saved { Start::Continue } else { Start::NEW }));
}

/// The Tour, for as many players as were chosen last.
fn tour_options(cx: &Context, settings: Settings) -> Options {
    Options { mode: Mode::Tour, settings, ..cx.session.ufo_options() }.fitted()
}

/// Shows each stage's stars and the household's best.
#[derive(Default)]
pub struct TourMap {
    stages: Rows<StageTile>,
}

impl Controller for TourMap {
    fn enter(&mut self, cx: &mut Context) {
        cx.session.reload();
        cx.view::<TourView>().set_stages(self.stages.model());
    }

    fn refresh(&mut self, cx: &mut Context) {
        let options = tour_options(cx, Settings::default());
        let is_for_two = options.occasion == Occasion::Friends;
        let stars = cx.session.stars(is_for_two);

        let view = cx.view::<TourView>();
        view.set_choice(Choice::Ufo(options).to_view());
        view.set_stars(stars.total() as i32);
        view.set_furthest(stars.furthest_open().into());

        let people = cx.people();
        let bests = tour::bests(cx.session.archive(), is_for_two);
        self.stages.set((1..=STAGES).zip(bests).map(|(stage, best)| StageTile {
            stars: stars.on(stage).into(),
            has_best: best.is_some(),
            best: best.and_then(|best| best.score).unwrap_or_default(),
            holder: best.map(|best| holder(&people, best)).unwrap_or_default(),
        }));
    }
}

/// Who played a result. A sole player needn't be told.
fn holder(people: &People, result: &ArchivedResult) -> SharedString {
    let name = people.get(result.player_key).name;
    match result.friend_key {
        Some(friend) => slint::format!("{name}, {}", people.get(friend).name),
        None if people.roster.len() > 1 => name,
        None => SharedString::new(),
    }
}
