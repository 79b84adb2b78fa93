//! Files that are opened from the Finder. macOS names them in a message, not in the arguments.

use std::cell::OnceCell;
use std::path::PathBuf;

use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{ffi, sel};
use objc2_foundation::{NSArray, NSURL};

type Method = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSArray<NSURL>);

thread_local! {
    static OPEN: OnceCell<Box<dyn Fn(PathBuf)>> = const { OnceCell::new() };
}

/// winit needs its own delegate, which ignores that message. So the method is added to its class.
pub fn on_open(open: impl Fn(PathBuf) + 'static) {
    OPEN.with(|cell| _ = cell.set(Box::new(open)));
    let Some(class) = AnyClass::get(c"WinitApplicationDelegate") else {
        return log::warn!("files can't be opened from the Finder");
    };
    // SAFETY: the class is registered, and `Method` and its encoding are the selector's signature.
    unsafe {
        let method = std::mem::transmute::<Method, Imp>(open_urls);
        let class = std::ptr::from_ref(class).cast_mut();
        ffi::class_addMethod(class, sel!(application:openURLs:), method, c"v@:@@".as_ptr());
    }
}

extern "C-unwind" fn open_urls(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    if let Some(path) = urls.firstObject().and_then(|url| url.path()) {
        OPEN.with(|open| open.get().map(|open| open(path.to_string().into())));
    }
}
