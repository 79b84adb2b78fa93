//! Connects kira to the default sound device. kira's own backend panics when a device goes away.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use kira::backend::{Backend, Renderer};

/// One stream to one device. If the stream fails, the speaker drops this and opens another.
pub struct SoundDevice {
    device: cpal::Device,
    config: cpal::StreamConfig,
    stream: Option<cpal::Stream>,
    has_failed: Arc<AtomicBool>,
}

impl SoundDevice {
    /// Whether the stream still works, and its device is still the system's default.
    pub fn is_current(&self) -> bool {
        let default_device = cpal::default_host().default_output_device();
        let default_id = default_device.and_then(|device| device.id().ok());

        !self.has_failed.load(Ordering::Relaxed) && default_id == self.device.id().ok()
    }
}

impl Backend for SoundDevice {
    type Settings = ();
    type Error = anyhow::Error;

    fn setup(_settings: (), _buffer_size: usize) -> anyhow::Result<(Self, u32)> {
        // ALSA would print a dozen lines each time that it finds no device.
        #[cfg(target_os = "linux")]
        alsa::Output::local_error_handler().ok();

        let device = cpal::default_host().default_output_device().context("there is no device")?;
        let config = device.default_output_config()?.config();

        let backend = Self { device, config, stream: None, has_failed: Arc::default() };
        Ok((backend, config.sample_rate))
    }

    fn start(&mut self, mut renderer: Renderer) -> anyhow::Result<()> {
        let channels = self.config.channels;
        let fill = move |samples: &mut [f32], _: &_| {
            renderer.on_start_processing();
            renderer.process(samples, channels);
        };

        let has_failed = self.has_failed.clone();
        let on_error = move |error: cpal::Error| {
            let stream_goes_on = matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun);
            if !stream_goes_on {
                has_failed.store(true, Ordering::Relaxed);
            }
        };

        let stream = self.device.build_output_stream(self.config, fill, on_error, None)?;
        stream.play()?;
        self.stream = Some(stream);
        Ok(())
    }
}
