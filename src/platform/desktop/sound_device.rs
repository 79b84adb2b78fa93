//! Connects kira to the default sound device. kira's own backend panics when a device goes away.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, bail, ensure};
use cpal::ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{FromSample, I24, SampleFormat, SizedSample, U24};
use kira::backend::{Backend, Renderer};

/// The highest sample that is played. As a 24-bit integer, 1 itself would wrap round.
const HIGHEST_SAMPLE: f32 = 0.9999;

/// One stream to one device. If the stream fails, the speaker drops this and opens another.
pub struct SoundDevice {
    device: cpal::Device,
    config: cpal::StreamConfig,
    format: SampleFormat,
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

    /// Opens a stream of samples of type `T`, to which it converts kira's floats.
    fn open_stream<T: SizedSample + FromSample<f32>>(
        &self,
        mut renderer: Renderer,
    ) -> anyhow::Result<cpal::Stream> {
        let channels = self.config.channels;
        let mut mixed = Vec::new();
        let fill = move |samples: &mut [T], _: &_| {
            mixed.resize(samples.len(), 0.0);
            renderer.on_start_processing();
            renderer.process(&mut mixed, channels);

            for (sample, &level) in samples.iter_mut().zip(&mixed) {
                *sample = T::from_sample(level.min(HIGHEST_SAMPLE));
            }
        };

        let has_failed = self.has_failed.clone();
        let on_error = move |error: cpal::Error| {
            let stream_goes_on = matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun);
            if !stream_goes_on {
                has_failed.store(true, Ordering::Relaxed);
            }
        };

        Ok(self.device.build_output_stream(self.config, fill, on_error, None)?)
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
        let supported = device.default_output_config()?;
        let config = supported.config();
        let format = supported.sample_format();
        ensure!(config.channels > 0 && config.sample_rate > 0, "the device plays nothing");

        let backend = Self { device, config, format, stream: None, has_failed: Arc::default() };
        Ok((backend, config.sample_rate))
    }

    fn start(&mut self, renderer: Renderer) -> anyhow::Result<()> {
        let stream = match self.format {
            SampleFormat::F32 => self.open_stream::<f32>(renderer),
            SampleFormat::F64 => self.open_stream::<f64>(renderer),
            SampleFormat::I8 => self.open_stream::<i8>(renderer),
            SampleFormat::I16 => self.open_stream::<i16>(renderer),
            SampleFormat::I24 => self.open_stream::<I24>(renderer),
            SampleFormat::I32 => self.open_stream::<i32>(renderer),
            SampleFormat::I64 => self.open_stream::<i64>(renderer),
            SampleFormat::U8 => self.open_stream::<u8>(renderer),
            SampleFormat::U16 => self.open_stream::<u16>(renderer),
            SampleFormat::U24 => self.open_stream::<U24>(renderer),
            SampleFormat::U32 => self.open_stream::<u32>(renderer),
            SampleFormat::U64 => self.open_stream::<u64>(renderer),
            other => bail!("the device takes only {other} samples"),
        }?;

        stream.play()?;
        self.stream = Some(stream);
        Ok(())
    }
}
