//! An ALSA device whose sound a test can hear.

use std::fs::{self, File};
use std::io::{BufReader, Read};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::display::Desktop;

/// ALSA's `linear` plugin takes only integers. This one passes them on to a pipe.
const CONFIG: &str = r#"pcm.default {
    type linear
    slave.format S16_LE
    slave.pcm { type file; format raw; file "PIPE"; slave.pcm { type null } }
}"#;

/// A default device that takes no floats.
pub struct IntegerCard {
    /// The value for `ALSA_CONFIG_PATH`.
    pub config: PathBuf,
    sounded: Receiver<()>,
}

impl IntegerCard {
    pub fn new(desktop: &Desktop) -> Self {
        let pipe = desktop.path("sound").to_str().unwrap().to_owned();
        let config = desktop.path("alsa.conf");
        desktop.run("mkfifo", &pipe);
        fs::write(&config, CONFIG.replace("PIPE", &pipe)).unwrap();

        // As a writer too, this never meets the end of the pipe while the device is closed.
        let pipe = File::options().read(true).write(true).open(pipe).unwrap();
        let (sender, sounded) = mpsc::channel();
        thread::spawn(move || {
            if BufReader::new(pipe).bytes().any(|byte| byte.unwrap() != 0) {
                sender.send(()).ok();
            }
        });
        Self { config, sounded }
    }

    /// Whether anything but silence has been played.
    pub fn has_sounded(&self) -> bool {
        self.sounded.try_recv().is_ok()
    }
}
