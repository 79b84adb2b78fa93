//! How a view's callbacks reach the director.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use super::director::Director;

/// Makes a callback that runs on the director: `forward!(handle, |director, argument| ...)`, or
/// `forward!(handle, Controller => method(argument))` for the live controller, if it is that one.
macro_rules! forward {
    ($handle:expr, |$director:ident $(, $argument:ident)*| $body:expr) => {{
        let handle = $handle.clone();
        move |$($argument),*| handle.send(move |$director| $body)
    }};
    ($handle:expr, $controller:ty => $method:ident($($argument:ident),*)) => {
        forward!($handle, |director $(, $argument)*| {
            if let Some((live, context)) = director.live::<$controller>() {
                live.$method(context $(, $argument)*);
            }
        })
    };
}

type Message = Box<dyn FnOnce(&mut Director)>;

/// Owns the director. Dropping it leaves the live scene and finishes all writes.
pub struct App {
    director: RefCell<Director>,
    queue: RefCell<VecDeque<Message>>,
}

impl App {
    pub fn new(director: Director) -> Rc<Self> {
        let app = Rc::new(Self { director: director.into(), queue: RefCell::default() });
        app.director.borrow().connect(&app.handle());
        app
    }

    /// How many frames have been begun.
    pub fn frames(&self) -> u64 {
        self.director.borrow().frames
    }

    pub fn handle(self: &Rc<Self>) -> Handle {
        Handle(Rc::downgrade(self))
    }
}

#[derive(Clone)]
pub struct Handle(Weak<App>);

impl Handle {
    /// Runs `message` now or, if the director itself caused it, as soon as the director is free.
    pub fn send(&self, message: impl FnOnce(&mut Director) + 'static) {
        let Some(app) = self.0.upgrade() else { return };
        app.queue.borrow_mut().push_back(Box::new(message));
        let Ok(mut director) = app.director.try_borrow_mut() else { return };
        let next = || app.queue.borrow_mut().pop_front();
        while let Some(message) = next() {
            message(&mut director);
        }
    }
}
