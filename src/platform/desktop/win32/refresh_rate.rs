//! Gives winit a usable refresh rate for a display that reports none.
//!
//! Windows may report 0 or 1 Hz, which mean "the hardware's default". winit passes that on, and Slint
//! divides by it whenever it schedules a frame. Neither has a setting or a hook that avoids this. So
//! this program's own import of the function that reports the rate is pointed at a wrapper.

use std::io;
use std::sync::OnceLock;

use windows_sys::Win32::Graphics::Gdi::DEVMODEW;
use windows_sys::Win32::System::Memory::{PAGE_EXECUTE_READWRITE, VirtualProtect};
use windows_sys::core::{BOOL, PCWSTR};

/// The rate of a display that reports its hardware's default.
const DEFAULT_HERTZ: u32 = 60;

/// The signature of `EnumDisplaySettingsExW`.
type ReadMode = unsafe extern "system" fn(PCWSTR, u32, *mut DEVMODEW, u32) -> BOOL;

unsafe extern "C" {
    /// The entry in this program's import table through which winit calls that function.
    #[link_name = "__imp_EnumDisplaySettingsExW"]
    static mut IMPORT: ReadMode;
}

/// The function that Windows put in that entry.
static ORIGINAL: OnceLock<ReadMode> = OnceLock::new();

/// From now on, no display reports less than 2 Hz. This must run before the backend starts.
pub fn replace_default() -> io::Result<()> {
    let entry = &raw mut IMPORT;
    let size = size_of::<ReadMode>();
    let mut protection = 0;

    // SAFETY: the entry holds a function of this type, and nothing calls it before the backend starts.
    // Its page is writable when it is written, and stays executable in case it also holds code.
    unsafe {
        ORIGINAL.get_or_init(|| entry.read());

        if VirtualProtect(entry.cast(), size, PAGE_EXECUTE_READWRITE, &raw mut protection) == 0 {
            return Err(io::Error::last_os_error());
        }
        entry.write_volatile(read_mode);
        VirtualProtect(entry.cast(), size, protection, &raw mut protection);
    }
    Ok(())
}

unsafe extern "system" fn read_mode(
    device: PCWSTR,
    index: u32,
    mode: *mut DEVMODEW,
    flags: u32,
) -> BOOL {
    let Some(original) = ORIGINAL.get() else { return 0 };

    // SAFETY: the arguments were meant for that function, which fills in `mode` if it succeeds.
    unsafe {
        let succeeded = original(device, index, mode, flags);
        if succeeded != 0 && (*mode).dmDisplayFrequency <= 1 {
            (*mode).dmDisplayFrequency = DEFAULT_HERTZ;
        }
        succeeded
    }
}
