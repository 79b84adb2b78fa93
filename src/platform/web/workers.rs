//! Runs jobs in Web Workers, and any other task on the page's own thread.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use roundel_core::base::Message;
use roundel_core::jobs::Job;
use slint::Timer;
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

use super::scripts;
use crate::platform::task::{Promise, Task, Waker};

impl<T: 'static> Task<T> {
    /// Runs work that ends by itself, and soon. It waits until the current event has been dealt with.
    pub fn start(wake: Waker, work: impl FnOnce() -> T + 'static) -> Self {
        let (task, promise) = Self::promised(wake);
        let is_wanted = Rc::new(Cell::new(true));

        let is_still_wanted = is_wanted.clone();
        Timer::single_shot(Duration::ZERO, move || {
            if is_still_wanted.get() {
                promise.fulfil(work());
            }
        });
        task.stopped_by(move || is_wanted.set(false))
    }

    /// Ends when `future` does.
    pub(super) fn awaiting(wake: Waker, future: impl Future<Output = T> + 'static) -> Self {
        let (task, promise) = Self::promised(wake);
        wasm_bindgen_futures::spawn_local(async move { promise.fulfil(future.await) });
        task
    }
}

impl<T: Message> Task<T> {
    /// Runs a job, which may take any time.
    pub fn run<J: Job<Output = T>>(wake: Waker, job: J) -> Self {
        let (task, promise) = Self::promised(wake);
        let Ok(written) = serde_json::to_string(&job) else { return task };

        let promise = RefCell::new(Some(promise));
        let receive = Closure::<dyn Fn(Option<String>, bool)>::new(move |value, is_last| {
            pass_on(&mut promise.borrow_mut(), value, is_last);
        });

        let stop = scripts::start_job(J::name(), &written, job.needs_weights(), receive.as_ref());
        task.stopped_by(move || {
            stop.call0(&JsValue::NULL).ok();
            drop(receive);
        })
    }
}

/// Gives a worker's value to its task. A last message with no value fails the task.
fn pass_on<T: Message>(promise: &mut Option<Promise<T>>, written: Option<String>, is_last: bool) {
    let value = written.and_then(|written| serde_json::from_str(&written).ok());

    if is_last {
        if let (Some(promise), Some(value)) = (promise.take(), value) {
            promise.fulfil(value);
        }
    } else if let (Some(promise), Some(value)) = (promise, value) {
        promise.report(value);
    }
}
