//! A kira backend on the default sound device. kira's own supports only floating-point devices, and
//! goes silent or panics when its device is removed.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample};
use kira::backend::{Backend, Renderer};

pub struct Output {
    device: cpal::Device,
    config: cpal::SupportedStreamConfig,
    /// Playback stops when this is dropped.
    stream: Option<cpal::Stream>,
    is_lost: Arc<AtomicBool>,
}

impl Backend for Output {
    type Settings = ();
    type Error = cpal::Error;

    fn setup((): (), _: usize) -> Result<(Self, u32), cpal::Error> {
        let device = cpal::default_host().default_output_device();
        let device = device.ok_or(cpal::Error::new(ErrorKind::DeviceNotAvailable))?;
        let config = device.default_output_config()?;
        let rate = config.sample_rate();
        Ok((Self { device, config, stream: None, is_lost: Arc::default() }, rate))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), cpal::Error> {
        let stream = match self.config.sample_format() {
            SampleFormat::U8 => self.open::<u8>(renderer),
            SampleFormat::I16 => self.open::<i16>(renderer),
            SampleFormat::I24 => self.open::<cpal::I24>(renderer),
            SampleFormat::I32 => self.open::<i32>(renderer),
            _ => self.open::<f32>(renderer),
        };
        self.stream.insert(stream?).play()
    }
}

impl Output {
    /// Whether the device still works and is still the default.
    pub fn is_current(&self) -> bool {
        // On macOS the stream follows the default device by itself, and querying it causes a click.
        let is_default = || {
            cpal::default_host()
                .default_output_device()
                .is_some_and(|it| it.id().ok() == self.device.id().ok())
        };
        !self.is_lost.load(Relaxed) && (cfg!(target_os = "macos") || is_default())
    }

    fn open<T: SizedSample + FromSample<f32>>(
        &self,
        mut renderer: Renderer,
    ) -> Result<cpal::Stream, cpal::Error> {
        let (channels, is_lost, mut mixed) =
            (self.config.channels(), Arc::clone(&self.is_lost), Vec::new());
        let fill = move |samples: &mut [T], _: &_| {
            mixed.resize(samples.len(), 0.0);
            renderer.on_start_processing();
            renderer.process(&mut mixed, channels);
            samples
                .iter_mut()
                .zip(&mixed)
                .for_each(|(sample, &mixed)| *sample = T::from_sample(mixed));
        };
        let fail = move |error: cpal::Error| {
            let is_transient = matches!(
                error.kind(),
                ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
            );
            is_lost.fetch_or(!is_transient, Relaxed);
        };
        self.device.build_output_stream(self.config.config(), fill, fail, None)
    }
}
