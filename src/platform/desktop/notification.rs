//! The notifications of a Linux desktop.

use std::collections::HashMap;
use std::time::Duration;

use zbus::connection::Builder;
use zbus::zvariant::Value;

const SERVICE: &str = "org.freedesktop.Notifications";
const PATH: &str = "/org/freedesktop/Notifications";
/// How long the desktop is given to answer.
const TIMEOUT: Duration = Duration::from_secs(5);
/// As the id of a notification to replace, this asks for a new one.
const NEW: u32 = 0;
/// As a time to expire in, this keeps a notification until it is dismissed.
const NEVER: i32 = 0;

/// Shows `text` until the player dismisses it. It stays after Roundel has ended.
pub async fn show(text: &str) -> zbus::Result<()> {
    // The body is markup.
    let body = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let actions: Vec<&str> = Vec::new();
    let hints: HashMap<&str, Value> = HashMap::new();
    let arguments = ("Roundel", NEW, "dialog-error", "Roundel", body, actions, hints, NEVER);

    let bus = Builder::session()?.method_timeout(TIMEOUT).build().await?;
    bus.call_method(Some(SERVICE), PATH, Some(SERVICE), "Notify", &arguments).await?;
    Ok(())
}
