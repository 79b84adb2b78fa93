//! How a view's callbacks reach the live controller.

use std::rc::Rc;

use super::context::Context;
use super::controller::Controller;

/// Makes a view's callback, which sends its work through a [`Handle`]. The live controller is the
/// one whose screen is on show.
///
/// - `forward!(handle, |cx, argument| ...)` runs on any screen.
/// - `forward!(handle, live, |cx, argument| ...)` does too, and names the live controller `live`.
/// - `forward!(handle, |scores: Scores, cx, argument| ...)` runs only while a `Scores` is live.
/// - `forward!(handle, Scores => method(argument))` is short for that, with
///   `scores.method(cx, argument)` as its body.
macro_rules! forward {
    ($handle:expr, |$cx:ident $(, $arg:ident)*| $body:expr) => {
        forward!($handle, _live, |$cx $(, $arg)*| $body)
    };
    ($handle:expr, $live:ident, |$cx:pat_param $(, $arg:ident)*| $body:expr) => {{
        let handle = $handle.clone();
        move |$($arg),*| handle.send(move |$live, $cx| $body)
    }};
    ($handle:expr, |$live:ident: $type:ty, $cx:pat_param $(, $arg:ident)*| $body:expr) => {
        forward!($handle, controller, |$cx $(, $arg)*| {
            let controller: &mut dyn std::any::Any = controller;
            let Some($live) = controller.downcast_mut::<$type>() else { return };
            $body
        })
    };
    ($handle:expr, $type:ty => $method:ident($($arg:ident),*)) => {
        forward!($handle, |live: $type, cx $(, $arg)*| live.$method(cx $(, $arg)*))
    };
}

type Message = Box<dyn FnOnce(&mut dyn Controller, &mut Context)>;

/// Delivers messages to whichever controller is live.
#[derive(Clone)]
pub struct Handle {
    deliver: Rc<dyn Fn(Message)>,
}

impl Handle {
    pub fn new(deliver: impl Fn(Message) + 'static) -> Self {
        Self { deliver: Rc::new(deliver) }
    }

    pub fn send(&self, message: impl FnOnce(&mut dyn Controller, &mut Context) + 'static) {
        (self.deliver)(Box::new(message));
    }
}
