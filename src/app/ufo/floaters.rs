//! The points that rise from where they were won or lost, with the reason for them.

use glam::vec2;
use roundel_core::games::ufo::{Judgement, Point, Reward, SceneEvent};

use super::layout::Layout;
use crate::app::bridge::ui::{Floater, FloaterReason};

/// An aim of at least this is shown as a bull's-eye.
const BULLSEYE_AIM: u32 = 75;
/// Points give way to newer ones that are within this many playfield units on each axis.
const CROWDED: Point = Point { x: 110.0, y: 44.0 };

/// Whether a hit was near the centre.
pub fn is_bullseye(judgement: Option<Judgement>) -> bool {
    judgement.is_some_and(|judgement| judgement.aim >= BULLSEYE_AIM)
}

/// The floaters of the running effects, each of which comes with its time from 0 to 1, newest first.
pub fn of(
    effects: impl Iterator<Item = (SceneEvent, f32)>,
    layout: &Layout,
    reduced_motion: bool,
) -> Vec<Floater> {
    let mut places: Vec<Point> = Vec::new();
    let mut floaters = Vec::new();

    for (event, time) in effects {
        let Some((at, floater)) = at_rest(event) else { continue };
        let is_near = |other: &Point| {
            (other.x - at.x).abs() < CROWDED.x && (other.y - at.y).abs() < CROWDED.y
        };
        if floater.points == 0 || places.iter().any(is_near) {
            continue;
        }
        places.push(at);

        // The points start above the event, slow down as they rise, and fade near the end.
        let rise = if reduced_motion { 0.0 } else { 30.0 * time * (2.0 - time) };
        let place = layout.to_window(at) - vec2(0.0, (54.0 + rise) * layout.scale);
        let opacity = (3.5 - 3.5 * time).min(1.0);
        floaters.push(Floater { x: place.x, y: place.y, opacity, ..floater });
    }
    floaters
}

/// Where an event changed the score, and what its floater says.
fn at_rest(event: SceneEvent) -> Option<(Point, Floater)> {
    let plain = |points| Floater { points, ..Floater::default() };

    match event {
        // The bomb's own floater says what its blast was paid for.
        SceneEvent::Hit { saucer, shot: None, points, .. } => {
            Some((saucer.body.position, plain(points)))
        }
        SceneEvent::Hit { saucer, points, judgement, .. } => {
            Some((saucer.body.position, judged(points, judgement)))
        }
        SceneEvent::Dented { shot, points, judgement, .. } => {
            Some((shot, judged(points, judgement)))
        }
        SceneEvent::Escaped { saucer, points } | SceneEvent::Raided { saucer, points } => {
            Some((saucer.body.position, plain(points)))
        }
        SceneEvent::Rewarded { reward, at, points } => {
            let reason = match reward {
                Reward::TimeLeft => FloaterReason::TimeLeft,
                Reward::SafeArrival => FloaterReason::SafeArrival,
            };
            Some((at, Floater { reason, is_splendid: true, ..plain(points) }))
        }
        SceneEvent::Missed { .. }
        | SceneEvent::Deflected { .. }
        | SceneEvent::Left { .. }
        | SceneEvent::Launched
        | SceneEvent::WaveBegan
        | SceneEvent::TrialEnded => None,
    }
}

fn judged(points: i32, judgement: Option<Judgement>) -> Floater {
    let Some(Judgement { aim, speed, multiplier }) = judgement else {
        return Floater { points, ..Floater::default() };
    };

    Floater {
        points,
        reason: FloaterReason::Judged,
        aim: aim as i32,
        speed: speed as i32,
        multiplier: multiplier as i32,
        is_splendid: is_bullseye(judgement),
        ..Floater::default()
    }
}
