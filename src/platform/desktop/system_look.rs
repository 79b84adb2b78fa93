//! What the system asks of every program's look. Slint itself tells the views light from dark.

use roundel_core::store::SystemLook;

use crate::platform::task::{Task, Waker};

/// Asks the system once, on a thread that then ends. A system that doesn't answer asks for nothing.
pub fn read(wake: Waker) -> Task<SystemLook> {
    Task::start(wake, || {
        let answer = ask().inspect_err(|error| log::debug!("the system has no look: {error}"));
        answer.unwrap_or_default()
    })
}

#[cfg(target_os = "linux")]
fn ask() -> anyhow::Result<SystemLook> {
    let settings = pollster::block_on(portal::read_settings())?;
    let is_wayland = std::env::var_os("WAYLAND_DISPLAY").is_some_and(|name| !name.is_empty());
    Ok(portal::look_in(&settings, is_wayland))
}

#[cfg(windows)]
fn ask() -> anyhow::Result<SystemLook> {
    use windows::UI::ViewManagement::{AccessibilitySettings, UISettings};

    let settings = UISettings::new()?;
    let high_contrast = AccessibilitySettings::new().and_then(|access| access.HighContrast());
    Ok(SystemLook {
        text_size: in_percent(settings.TextScaleFactor().unwrap_or(1.0)),
        high_contrast: high_contrast.unwrap_or(false),
        reduced_motion: !settings.AnimationsEnabled().unwrap_or(true),
        ..SystemLook::default()
    })
}

#[cfg(target_os = "macos")]
fn ask() -> anyhow::Result<SystemLook> {
    let workspace = objc2_app_kit::NSWorkspace::sharedWorkspace();
    Ok(SystemLook {
        high_contrast: workspace.accessibilityDisplayShouldIncreaseContrast(),
        reduced_motion: workspace.accessibilityDisplayShouldReduceMotion(),
        ..SystemLook::default()
    })
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn ask() -> anyhow::Result<SystemLook> {
    Ok(SystemLook::default())
}

#[cfg(any(target_os = "linux", windows))]
fn in_percent(factor: f64) -> u16 {
    (factor * 100.0).round() as u16
}

/// The settings of the desktop's portal.
#[cfg(target_os = "linux")]
mod portal {
    use std::collections::HashMap;
    use std::time::Duration;

    use roundel_core::store::SystemLook;
    use zbus::zvariant::OwnedValue;

    pub const APPEARANCE: &str = "org.freedesktop.appearance";
    // GNOME had these settings before the portal's standard did.
    pub const GNOME: &str = "org.gnome.desktop.interface";
    pub const GNOME_ACCESS: &str = "org.gnome.desktop.a11y.interface";

    const TIMEOUT: Duration = Duration::from_secs(5);

    /// Values by their namespace, and then by their key.
    pub type Settings = HashMap<String, HashMap<String, OwnedValue>>;

    pub async fn read_settings() -> zbus::Result<Settings> {
        let destination = Some("org.freedesktop.portal.Desktop");
        let path = "/org/freedesktop/portal/desktop";
        let interface = Some("org.freedesktop.portal.Settings");
        let namespaces = vec![APPEARANCE, GNOME, GNOME_ACCESS];

        let bus = zbus::connection::Builder::session()?.method_timeout(TIMEOUT).build().await?;
        let reply = bus.call_method(destination, path, interface, "ReadAll", &namespaces).await?;
        reply.body().deserialize()
    }

    pub fn look_in(settings: &Settings, is_wayland: bool) -> SystemLook {
        let value = |namespace: &str, key: &str| settings.get(namespace)?.get(key);
        let is_asked = |key| value(APPEARANCE, key) == Some(&OwnedValue::from(1_u32));
        let flag = |namespace, key| bool::try_from(value(namespace, key)?).ok();

        let mut look = SystemLook {
            high_contrast: is_asked("contrast")
                || flag(GNOME_ACCESS, "high-contrast") == Some(true),
            reduced_motion: is_asked("reduced-motion")
                || flag(GNOME, "enable-animations") == Some(false),
            // GNOME's usual light style reports that it has no preference.
            is_light_by_default: true,
            ..SystemLook::default()
        };

        // On X11 this factor is part of the screen's density, which already scales the whole window.
        if is_wayland && let Some(factor) = value(GNOME, "text-scaling-factor") {
            let factor = f64::try_from(factor).unwrap_or(1.0);
            look.text_size = crate::platform::desktop::system_look::in_percent(factor);
        }
        look
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use zbus::zvariant::OwnedValue;

    use super::*;
    use crate::platform::desktop::system_look::portal::{
        APPEARANCE, GNOME, GNOME_ACCESS, Settings, look_in,
    };

    fn only(namespace: &str, key: &str, value: impl Into<OwnedValue>) -> Settings {
        [(namespace.into(), [(key.into(), value.into())].into())].into()
    }

    #[test]
    fn a_portal_with_no_preference_or_with_nonsense_is_light_and_asks_for_nothing() {
        let plain = SystemLook { is_light_by_default: true, ..SystemLook::default() };
        for settings in [
            only(APPEARANCE, "color-scheme", 0_u32),
            only(APPEARANCE, "contrast", 0_u32),
            only(APPEARANCE, "contrast", 1.0),
            only(GNOME, "enable-animations", 0_u32),
            only(GNOME, "text-scaling-factor", true),
        ] {
            assert_eq!(look_in(&settings, true), plain, "{settings:?}");
        }
    }

    #[test]
    fn contrast_and_motion_are_read_from_the_standard_keys_and_from_those_of_gnome() {
        assert!(look_in(&only(APPEARANCE, "contrast", 1_u32), true).high_contrast);
        assert!(look_in(&only(GNOME_ACCESS, "high-contrast", true), true).high_contrast);
        assert!(look_in(&only(APPEARANCE, "reduced-motion", 1_u32), true).reduced_motion);
        assert!(look_in(&only(GNOME, "enable-animations", false), true).reduced_motion);
    }

    #[test]
    fn large_text_is_not_scaled_a_second_time_on_x11() {
        let settings = only(GNOME, "text-scaling-factor", 1.25);
        assert_eq!(look_in(&settings, true).text_size, 125);
        assert_eq!(look_in(&settings, false).text_size, 100);
    }
}
