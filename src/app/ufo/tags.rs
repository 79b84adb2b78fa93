//! The words and the numbers that fly along with saucers.

use std::collections::HashMap;

use glam::vec2;
use roundel_core::games::ufo::{Contest, Kind, Mode, STEPS_PER_SECOND, Scene};

use super::layout::{Layout, as_shown};
use crate::app::shell::prelude::*;

/// A kind of target is labelled for this many steps after the first of it has appeared.
const INTRODUCTION: u32 = 4 * STEPS_PER_SECOND;

/// A player is told what the kinds do until they have finished this many games of waves.
const NEWCOMERS_GAMES: usize = 3;

/// Whether the player needs to be told what the kinds of target in a scene do.
///
/// In the Tour, they are told until they have a star on the stage.
pub fn is_newcomer(cx: &Context, scene: &Scene) -> bool {
    if let Some(stage) = scene.stage() {
        return cx.session.stars(false).on(stage.number()) == 0;
    }

    // Games by older rules don't count, since their players knew the targets by other looks.
    let is_alike =
        |contest: Contest| contest.ruleset == scene.rules().id && contest.mode != Mode::Tour;
    let results = cx.session.archive().results_of(cx.session.player_key()).rev();
    let mut alike =
        results.filter_map(|result| result.table().contest()).filter(|&contest| is_alike(contest));
    alike.nth(NEWCOMERS_GAMES - 1).is_none()
}

/// Numbers the saucers that must be hit in order, and says what each new kind of target does.
#[derive(Default)]
pub struct Tags {
    /// Whether the player is new enough to be told what the kinds do.
    pub introduces_kinds: bool,
    /// The step at which each kind was first seen.
    first_seen: HashMap<Kind, u32>,
    rows: Rows<Tag>,
}

impl Tags {
    /// Gives the view the list, which [`Self::show`] then keeps up to date.
    pub fn open(&self, view: &UfoView<'_>) {
        view.set_tags(self.rows.model());
    }

    /// `scenes` run from left to right.
    pub fn show(&mut self, layout: &Layout, scenes: &[&Scene]) {
        let mut tags = Vec::new();
        for (side, scene) in scenes.iter().enumerate() {
            let mut labelled = Vec::new();
            for &saucer in scene.saucers() {
                let number = saucer.number();
                if number.is_none() {
                    if labelled.contains(&saucer.kind) || !self.is_new(saucer.kind, scene.step()) {
                        continue;
                    }
                    labelled.push(saucer.kind);
                }

                // A number is on its saucer, and words are above theirs.
                let width = saucer.width() as f32 * layout.scale;
                let lift = if number.is_some() { 0.0 } else { 0.58 * width };
                let at = layout.to_window(as_shown(saucer, side).body.position) - vec2(0.0, lift);
                let number = number.unwrap_or_default() as i32;
                tags.push(Tag { x: at.x, y: at.y, width, kind: saucer.kind.to_view(), number });
            }
        }
        self.rows.set(tags);
    }

    fn is_new(&mut self, kind: Kind, step: u32) -> bool {
        if !self.introduces_kinds || matches!(kind, Kind::Plain | Kind::Mothership) {
            return false;
        }

        // In a game that is played in turns, the second player's clock starts again.
        let first_seen = *self.first_seen.entry(kind).or_insert(step);
        step < first_seen + INTRODUCTION
    }
}
