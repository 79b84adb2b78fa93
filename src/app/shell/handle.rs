//! How a view's callbacks reach the live controller.

use std::rc::Rc;

use super::context::Context;
use super::controller::Controller;

/// Makes a view's callback:
/// - `forward!(handle, |cx, argument| ...)` runs on any screen;
/// - `forward!(handle, |live: Scores, cx, argument| ...)` only while that controller is live;
/// - `forward!(handle, Scores => method(argument))` is short for a call of its method;
/// - `forward!(handle, live, |cx, argument| ...)` gets whichever controller is live.
macro_rules! forward {
    ($handle:expr, |$cx:ident $(, $arg:ident)*| $body:expr) => {
        forward!($handle, _live, |$cx $(, $arg)*| $body)
    };
    ($handle:expr, $live:ident, |$cx:pat_param $(, $arg:ident)*| $body:expr) => {{
        let handle = $handle.clone();
        move |$($arg),*| handle.send(move |$live, $cx| $body)
    }};
    ($handle:expr, |$live:ident: $type:ty, $cx:pat_param $(, $arg:ident)*| $body:expr) => {
        forward!($handle, any, |$cx $(, $arg)*| {
            let Some($live) = (any as &mut dyn std::any::Any).downcast_mut::<$type>() else { return };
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
pub struct Handle(Rc<dyn Fn(Message)>);

impl Handle {
    pub fn new(deliver: impl Fn(Message) + 'static) -> Self {
        Self(Rc::new(deliver))
    }

    pub fn send(&self, message: impl FnOnce(&mut dyn Controller, &mut Context) + 'static) {
        self.0(Box::new(message));
    }
}
