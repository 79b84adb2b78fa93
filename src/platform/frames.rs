//! Paces animation with one of Slint's timers, at the display's refresh rate.
//!
//! winit's `RedrawRequested` can't do this: on macOS Slint draws from a display link, and never
//! gets that event.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};

use slint::winit_030::WinitWindowAccessor;
use slint::{Timer, TimerMode, Window};

/// A gap this long in an animation means that the machine slept or the program was stopped.
const INTERRUPTION: Duration = Duration::from_secs(1);
/// Slint's timers count whole milliseconds, so one can fire this early.
const TIMER_SLACK: Duration = Duration::from_millis(2);

/// Prepares a frame, and says whether another is needed. It is told of an interruption.
type Tick = Box<dyn Fn(bool) -> bool>;

/// Runs a tick for each frame that is asked for. With none asked for, no timer runs.
pub struct Frames {
    timer: Timer,
    tick: OnceCell<Tick>,
    due: Cell<Instant>,
    interval: Cell<Duration>,
    /// When the last tick ran, if it asked for another. This is the wall clock's time, because the
    /// monotonic clock stands still during sleep.
    animating_at: Cell<Option<SystemTime>>,
    /// A tick has run since the window was last drawn.
    is_fresh: Cell<bool>,
}

impl Frames {
    pub fn new() -> Rc<Self> {
        let (due, interval) = (Instant::now().into(), interval(None).into());
        let (timer, tick, animating_at, is_fresh) = Default::default();
        Rc::new(Self { timer, tick, due, interval, animating_at, is_fresh })
    }

    pub(super) fn on_tick(&self, tick: impl Fn(bool) -> bool + 'static) {
        self.tick.get_or_init(|| Box::new(tick));
    }

    /// Asks for a frame at the display's next refresh.
    pub fn request(self: &Rc<Self>) {
        if !self.timer.running() {
            self.start(self.due.get().saturating_duration_since(Instant::now()));
        }
    }

    /// Asks for a frame as soon as the current event has been dealt with.
    pub(super) fn hurry(self: &Rc<Self>) {
        self.start(Duration::ZERO);
    }

    /// Has the window show what a tick has changed.
    pub(super) fn draw(&self, window: &Window) {
        self.is_fresh.set(true);
        window.request_redraw();
        window.with_winit_window(|window| {
            let rate =
                window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
            self.interval.set(interval(rate));
            // Without a display link, Slint would first wait a whole frame's time.
            if !cfg!(target_os = "macos") {
                window.request_redraw();
            }
        });
    }

    /// Whether to draw when winit says so. Between two ticks that would only repeat a frame.
    pub(super) fn allows_drawing(&self) -> bool {
        self.is_fresh.take() || self.animating_at.get().is_none()
    }

    fn start(self: &Rc<Self>, delay: Duration) {
        let frames = Rc::downgrade(self);
        self.timer.start(TimerMode::SingleShot, delay, move || _ = frames.upgrade().map(Self::run));
    }

    fn run(self: Rc<Self>) {
        self.due.set(next_due(self.due.get(), Instant::now(), self.interval.get()));
        let gap = self.animating_at.take().and_then(|last| last.elapsed().ok());
        if self.tick.get().is_some_and(|tick| tick(gap > Some(INTERRUPTION))) {
            self.animating_at.set(Some(SystemTime::now()));
            self.request();
        }
    }
}

fn interval(millihertz: Option<u32>) -> Duration {
    Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 20_000).unwrap_or(60_000)
}

/// Frames keep to a fixed schedule, so that a timer's errors don't add up. An early one, for a
/// press, is an extra. After a missed one the schedule starts afresh.
fn next_due(due: Instant, now: Instant, interval: Duration) -> Instant {
    if now + TIMER_SLACK < due {
        due
    } else if now < due + interval {
        due + interval
    } else {
        now + interval
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_holds_as_many_frames_as_the_display_has_refreshes() {
        for (reported, expected) in
            [(None, 60), (Some(0), 60), (Some(120_000), 120), (Some(144_000), 144)]
        {
            let start = Instant::now();
            // Each timer fires up to a millisecond early or late.
            let fire = |&(due, count): &(Instant, u64)| {
                let now = due + Duration::from_millis(count % 3) - Duration::from_millis(1);
                Some((next_due(due, now, interval(reported)), count + 1))
            };
            let frames = std::iter::successors(Some((start, 0)), fire);
            assert_eq!(
                frames.take_while(|(due, _)| *due - start < Duration::from_millis(999)).count(),
                expected
            );
        }
    }

    #[test]
    fn a_press_keeps_the_schedule_and_a_stall_is_not_caught_up() {
        let (due, interval) = (Instant::now() + Duration::from_secs(1), interval(None));
        assert_eq!(next_due(due, due - interval / 2, interval), due);
        assert_eq!(next_due(due, due + 5 * interval, interval), due + 6 * interval);
    }
}
