//! A session bus of the test's own, with a service that takes notifications.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};

use zbus::connection::Builder;
use zbus::zvariant::OwnedValue;

use super::display::{Desktop, Running};

/// A bus that allows everything, and starts no service by itself.
const CONFIG: &str = r#"<busconfig>
    <listen>unix:path=SOCKET</listen>
    <policy context="default">
        <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
    </policy>
</busconfig>"#;

pub struct Bus {
    /// The value for `DBUS_SESSION_BUS_ADDRESS`.
    pub address: String,
    /// The body of each notification.
    pub notifications: Receiver<String>,
    _service: zbus::Connection,
    _daemon: Running,
}

impl Bus {
    pub fn start(desktop: &Desktop) -> Self {
        let config = desktop.path("bus.conf");
        fs::write(&config, CONFIG.replace("SOCKET", desktop.path("bus").to_str().unwrap()))
            .unwrap();

        let mut command = Command::new("dbus-daemon");
        command.arg("--config-file").arg(config).arg("--print-address").stdout(Stdio::piped());
        let mut daemon = Running(command.spawn().expect("dbus-daemon"));

        let mut line = String::new();
        BufReader::new(daemon.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().to_owned();

        let (bodies, notifications) = mpsc::channel();
        let service = pollster::block_on(serve(&address, bodies)).unwrap();
        Self { address, notifications, _service: service, _daemon: daemon }
    }
}

async fn serve(address: &str, bodies: Sender<String>) -> zbus::Result<zbus::Connection> {
    Builder::address(address)?
        .name("org.freedesktop.Notifications")?
        .serve_at("/org/freedesktop/Notifications", Notifications { bodies })?
        .build()
        .await
}

struct Notifications {
    bodies: Sender<String>,
}

#[zbus::interface(name = "org.freedesktop.Notifications")]
impl Notifications {
    #[allow(clippy::too_many_arguments, reason = "the specification has this many")]
    fn notify(
        &self,
        _app: String,
        _replaces: u32,
        _icon: String,
        _summary: String,
        body: String,
        _actions: Vec<String>,
        _hints: HashMap<String, OwnedValue>,
        _timeout: i32,
    ) -> u32 {
        self.bodies.send(body).unwrap();
        1
    }
}
