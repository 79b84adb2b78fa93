//! Files that are opened from the Finder. macOS names them in a message, not in the arguments.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{ffi, sel};
use objc2_foundation::{NSArray, NSDictionary, NSString, NSURL, NSUserDefaults, ns_string};

use crate::platform::window::Listener;

/// The signature of `application:openURLs:`.
type Method = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSArray<NSURL>);

thread_local! {
    static OPEN: OnceCell<Box<dyn Fn(PathBuf)>> = const { OnceCell::new() };
}

/// Has `listener` open each such file. winit needs its own application delegate, which ignores
/// the message, so the method that receives it is added to that delegate's class.
pub fn forward_to(listener: &Rc<impl Listener + 'static>) {
    let listener = Rc::downgrade(listener);
    let open = move |file| {
        if let Some(listener) = listener.upgrade() {
            listener.open(file);
        }
    };
    OPEN.with(|cell| {
        cell.set(Box::new(open)).ok();
    });
    leave_arguments_alone();

    let Some(class) = AnyClass::get(c"WinitApplicationDelegate") else {
        log::warn!("files can't be opened from the Finder");
        return;
    };

    // SAFETY: the class is registered, and `Method` and its encoding are the selector's signature.
    unsafe {
        let method = std::mem::transmute::<Method, Imp>(open_urls);
        let class = std::ptr::from_ref(class).cast_mut();
        ffi::class_addMethod(class, sel!(application:openURLs:), method, c"v@:@@".as_ptr());
    }
}

/// AppKit would send that message for each of the program's arguments too. A file would then be opened
/// twice, and a game's name would be taken for a file.
fn leave_arguments_alone() {
    let key: &NSString = ns_string!("NSTreatUnknownArgumentsAsOpen");
    let value: &AnyObject = ns_string!("NO");
    let defaults = NSDictionary::<NSString, AnyObject>::from_slices(&[key], &[value]);

    // SAFETY: the only value is a string, which is what AppKit expects under this key.
    unsafe { NSUserDefaults::standardUserDefaults().registerDefaults(&defaults) };
}

/// Opens the first of the files.
extern "C-unwind" fn open_urls(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    let Some(path) = urls.firstObject().and_then(|url| url.path()) else {
        return;
    };

    OPEN.with(|cell| {
        if let Some(open) = cell.get() {
            open(PathBuf::from(path.to_string()));
        }
    });
}
