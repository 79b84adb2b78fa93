//! Makes up for a thumb on a small screen, where a saucer can be smaller than the thumb's own error.
//!
//! A near miss is moved to the rim of the saucer before the game sees it. So the rules and the
//! replays are those of any other game, and only a true aim hits the centre.

use super::bout::Bout;
use super::field::{FIELD, Point};
use super::saucer::Saucer;

/// How far from the centre a moved shot lands, where the edge of the hit area is 1.
const RIM: f64 = 0.95;

impl Bout {
    /// The shot that a press stands for, if any press within `radius` of a target should hit it.
    pub fn thumb_shot(&self, press: Point, radius: f64) -> Point {
        let is_right_half = self.first.is_half() && press.x >= FIELD.x / 2.0;
        match (&self.second, self.shown().next()) {
            (Some(second), _) if is_right_half => {
                nearest_hit(second.saucers(), press.mirrored(), radius).mirrored()
            }
            (_, Some(scene)) => nearest_hit(scene.saucers(), press, radius),
            (_, None) => press,
        }
    }
}

fn nearest_hit(saucers: &[Saucer], press: Point, radius: f64) -> Point {
    if saucers.iter().any(|saucer| saucer.is_under(press)) {
        return press;
    }

    let distance = |saucer: &Saucer| (saucer.body.position - press).length();
    let near = saucers.iter().filter(|saucer| saucer.is_target() && distance(saucer) <= radius);
    let Some(target) = near.min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
        return press;
    };

    let centre = target.body.position;
    let shot = centre + (press - centre) * (RIM / target.off_centre(press));

    // Help must never turn a miss into a shot at something that costs points.
    let is_harmful = saucers.iter().any(|saucer| !saucer.is_target() && saucer.is_under(shot));
    if is_harmful { press } else { shot }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::ufo::{CLASSIC, Scene, Settings};

    #[test]
    fn a_near_miss_hits_the_rim_and_any_other_press_stays_where_it_is() {
        let mut scene = Scene::new(&CLASSIC, Settings::default(), 1);
        scene.launch();
        while scene.saucers().is_empty() {
            scene.advance();
        }
        let saucer = scene.saucers()[0];
        let bout = Bout::alone(scene);

        let radius = saucer.reach().y + 30.0;
        let above = |distance| saucer.body.position - Point { x: 0.0, y: distance };
        for press in [above(1.0), above(radius + 1.0)] {
            assert_eq!(bout.thumb_shot(press, radius), press);
        }

        let near_miss = above(radius - 1.0);
        assert!(!saucer.is_under(near_miss));
        assert!((saucer.off_centre(bout.thumb_shot(near_miss, radius)) - RIM).abs() < 1e-9);
    }
}
