//! The sounds of a scene's events, and the music.

use std::time::Duration;

use roundel_core::games::ufo::{Kind, Scene, SceneEvent, TourStage};

use crate::app::shell::music::Bar;
use crate::app::shell::prelude::*;

/// Plays each sound at most once in a frame, however many events have it.
#[derive(Default)]
pub struct EventSounds {
    played_this_frame: Vec<Sound>,
}

impl EventSounds {
    pub fn begin_frame(&mut self) {
        self.played_this_frame.clear();
    }

    /// Plays the sound of an event that has just happened in `scene`, if it has one.
    pub fn play(&mut self, cx: &mut Context, scene: &Scene, event: SceneEvent) {
        if let Some(sound) = sound_of(scene, event)
            && !self.played_this_frame.contains(&sound)
        {
            self.played_this_frame.push(sound);
            cx.play(sound);
        }
    }
}

fn sound_of(scene: &Scene, event: SceneEvent) -> Option<Sound> {
    let sound = match event {
        SceneEvent::Launched => Sound::Launch,
        SceneEvent::Hit { saucer, .. } => match saucer.kind {
            Kind::Balloon | Kind::Airship => Sound::Refusal,
            Kind::Bomb | Kind::Mothership => Sound::Blast,
            Kind::Clock => Sound::Slow,
            _ => Sound::hit(scene.referee().run()),
        },
        SceneEvent::Dented { .. } => Sound::Clang,
        SceneEvent::Missed { .. } | SceneEvent::Deflected { .. } => Sound::Miss,
        SceneEvent::Raided { .. } => Sound::Refusal,
        SceneEvent::Rewarded { .. } => Sound::Medal,
        SceneEvent::Escaped { .. } => Sound::Escape,
        SceneEvent::WaveBegan | SceneEvent::TrialEnded | SceneEvent::Left { .. } => return None,
    };
    Some(sound)
}

/// Plays the music a bar at a time.
#[derive(Default)]
pub struct Music {
    bars_begun: u8,
    next_bar_at: Duration,
}

impl Music {
    /// Starts the next bar, if it is due and a trial is under way.
    pub fn advance(&mut self, cx: &mut Context, scene: &Scene) {
        let now = cx.now();
        if now < self.next_bar_at || !scene.in_trial() || !cx.settings().music {
            return;
        }

        let world = scene.stage().map(TourStage::world);
        let bar = Bar::new(world, self.bars_begun, scene.progress());
        cx.play(Sound::Music(bar));
        self.bars_begun = self.bars_begun.wrapping_add(1);

        // A bar that is only a little late keeps the beat. After a gap, the beat starts afresh.
        let is_on_beat = now - self.next_bar_at < bar.length() / 10;
        let began = if is_on_beat { self.next_bar_at } else { now };
        self.next_bar_at = began + bar.length();
    }
}
