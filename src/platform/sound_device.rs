//! Connects kira to the default sound device. kira's own backend panics when a device goes away.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::{Backend, Renderer};

/// One stream to one device. It is never mended: the speaker opens another.
pub struct SoundDevice {
    device: cpal::Device,
    config: cpal::StreamConfig,
    stream: Option<cpal::Stream>,
    has_failed: Arc<AtomicBool>,
}

impl SoundDevice {
    /// Whether it still works, and is still the one that the player has chosen.
    pub fn is_current(&self) -> bool {
        let chosen = cpal::default_host().default_output_device().and_then(|it| it.id().ok());
        !self.has_failed.load(Ordering::Relaxed) && chosen == self.device.id().ok()
    }
}

impl Backend for SoundDevice {
    type Settings = ();
    type Error = anyhow::Error;

    fn setup((): (), _: usize) -> anyhow::Result<(Self, u32)> {
        // ALSA would print a dozen lines each time that it finds no device.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();
        let device = cpal::default_host().default_output_device().context("there is no device")?;
        let config = device.default_output_config()?.config();
        Ok((Self { device, config, stream: None, has_failed: Arc::default() }, config.sample_rate))
    }

    fn start(&mut self, mut renderer: Renderer) -> anyhow::Result<()> {
        let (channels, has_failed) = (self.config.channels, self.has_failed.clone());
        let fill = move |samples: &mut [f32], _: &_| {
            renderer.on_start_processing();
            renderer.process(samples, channels);
        };
        let fail = move |error: cpal::Error| {
            let goes_on = matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun);
            has_failed.fetch_or(!goes_on, Ordering::Relaxed);
        };
        Ok(self
            .stream
            .insert(self.device.build_output_stream(self.config, fill, fail, None)?)
            .play()?)
    }
}
