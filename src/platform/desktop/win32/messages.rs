//! The window's messages that winit ignores: the end of the session, and a move or a resize.

use std::cell::Cell;

use slint::winit_030::WinitWindowAccessor;
use slint::winit_030::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use slint::{ComponentHandle, Window};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    KillTimer, SetTimer, WM_ENDSESSION, WM_ENTERSIZEMOVE, WM_EXITSIZEMOVE, WM_TIMER,
};

/// Names both our subclass and our timer among the window's others.
const ID: usize = 0x526F_756E;
/// How often Slint's timers are run while the window is moved or resized.
const TICK_MILLISECONDS: u32 = 15;

thread_local! {
    static END_SESSION: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

/// Handles those messages once the window exists. `end_session` runs when the user logs out or shuts
/// down, and Windows may end the process as soon as it returns.
pub fn watch(ui: &(impl ComponentHandle + 'static), end_session: impl FnOnce() + 'static) {
    END_SESSION.set(Some(Box::new(end_session)));

    let ui = ui.as_weak();
    let subclassing = slint::spawn_local(async move {
        let Some(ui) = ui.upgrade() else { return };
        if !subclass(ui.window()).await {
            log::warn!("can't watch the window's messages");
        }
    });
    if let Err(error) = subclassing {
        log::warn!("can't wait for the window: {error}");
    }
}

/// Puts [`on_message`] before the window's own procedure. Returns whether that worked.
async fn subclass(window: &Window) -> bool {
    let Ok(window) = window.winit_window().await else { return false };
    let Ok(handle) = window.window_handle() else { return false };
    let RawWindowHandle::Win32(handle) = handle.as_raw() else { return false };

    // SAFETY: the window is alive, and this is the thread that made it.
    unsafe { SetWindowSubclass(handle.hwnd.get() as HWND, Some(on_message), ID, 0) != 0 }
}

unsafe extern "system" fn on_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    match message {
        // A `wparam` of zero says that the shutdown has been called off.
        WM_ENDSESSION if wparam != 0 => {
            if let Some(end_session) = END_SESSION.take() {
                end_session();
            }
            slint::quit_event_loop().ok();
        }
        // Until the move or the resize ends, Windows runs a loop of its own in place of winit's.
        WM_ENTERSIZEMOVE => {
            // SAFETY: the window is alive, and the timer has no callback.
            unsafe { SetTimer(window, ID, TICK_MILLISECONDS, None) };
        }
        WM_EXITSIZEMOVE => {
            // SAFETY: the window is alive.
            unsafe { KillTimer(window, ID) };
        }
        // The timers run inside one of winit's events, so that it holds back any that they cause.
        WM_TIMER if wparam == ID => {
            slint::invoke_from_event_loop(slint::platform::update_timers_and_animations).ok();
            return 0;
        }
        _ => (),
    }

    // SAFETY: this passes the message on unchanged, from within a subclass's procedure.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}
