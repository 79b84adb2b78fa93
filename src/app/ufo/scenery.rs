//! Shows what a stage of the Tour has besides its saucers: covers, wind and a searchlight.

use glam::{Vec2, vec2};
use roundel_core::games::ufo::{FIELD, Point, SKY_TOP, Scene};

use super::layout::Layout;
use crate::app::bridge::ui::{Dot, Searchlight, Sprite};
use crate::app::paint::canvas::Cutout;
use crate::app::paint::ufo::cover_art;

const STREAKS: u32 = 12;
/// Streaks move this many times as far as the saucers are blown.
const STREAK_SPEED: f64 = 3.0;
/// Where a searchlight's beam comes from.
const LAMP: Point = Point { x: FIELD.x / 2.0, y: FIELD.y - 40.0 };

/// The pictures of one stage, for one size of window. Each is painted when it is first needed.
#[derive(Default)]
pub struct Scenery {
    covers: Vec<Cutout>,
    streak: Option<Cutout>,
}

impl Scenery {
    /// The clouds and the like, which are drawn in front of the saucers.
    pub fn covers(&mut self, layout: &Layout, scene: &Scene) -> Vec<Sprite> {
        let below_playfield = (layout.to_field(layout.window).y - FIELD.y) as f32;

        let mut sprites = Vec::new();
        for (index, cover) in scene.covers().enumerate() {
            if index == self.covers.len() {
                let size = vec2(cover.size.x as f32, cover.size.y as f32);
                self.covers.push(cover_art::cover(
                    cover.kind,
                    size,
                    below_playfield,
                    layout.unit(),
                ));
            }
            sprites.push(layout.place(self.covers[index].clone(), cover.centre));
        }
        sprites
    }

    /// Streaks that show which way the wind blows. They fade as it turns.
    pub fn streaks(&mut self, layout: &Layout, scene: &Scene) -> Vec<Sprite> {
        let drift_at = |step| scene.stage()?.drift_at(step);
        let Some((drift, next_drift)) = drift_at(scene.step()).zip(drift_at(scene.step() + 1))
        else {
            return Vec::new();
        };
        let picture = self.streak.get_or_insert_with(|| cover_art::streak(layout.unit()));
        let opacity = (0.1 + 0.25 * (next_drift - drift).abs() as f32).min(0.6);

        let mut sprites = Vec::new();
        for index in 0..STREAKS {
            // Steps of 0.618 of the width scatter them evenly.
            let across = (0.618 * f64::from(index)).fract() * FIELD.x;
            let down = f64::from(index) / f64::from(STREAKS) * (FIELD.y - SKY_TOP);
            let at = Point { x: across + STREAK_SPEED * drift, y: SKY_TOP + 20.0 + down };
            sprites.push(Sprite { opacity, ..layout.place(picture.clone(), at) });
        }
        sprites
    }
}

/// The scene's searchlight. Its radius is 0 if there is none.
pub fn searchlight(layout: &Layout, scene: &Scene) -> Searchlight {
    let Some(light) = scene.light() else { return Searchlight::default() };
    let spot = layout.to_window(light.centre);
    let lamp = layout.to_window(LAMP);
    let radius = light.radius as f32 * layout.scale;

    // Each edge of the beam is a tangent from the lamp to the spot.
    let to_lamp = (lamp - spot).normalize_or_zero();
    let cosine = (radius / lamp.distance(spot)).min(1.0);
    let sine = (1.0 - cosine * cosine).sqrt();
    let [left, right] =
        [sine, -sine].map(|sine| spot + vec2(cosine, sine).rotate(to_lamp) * radius);

    let dot = |at: Vec2| Dot { x: at.x, y: at.y };
    Searchlight { spot: dot(spot), radius, lamp: dot(lamp), left: dot(left), right: dot(right) }
}
