//! Paces animation with one of Slint's timers, at the display's refresh rate.
//!
//! winit's `RedrawRequested` can't do this: on macOS 14 and later Slint draws from a display link,
//! and never gets that event.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use slint::winit_030::WinitWindowAccessor;
use slint::{Timer, TimerMode, Window};

use crate::platform::pacer::{INTERRUPTION, Pacer, Tick};

/// Slint's timers count whole milliseconds, and can be one early or late. So a frame's timer is set
/// this much early, and the rest of the wait is slept.
const TIMER_LEAD: Duration = Duration::from_millis(1);
/// A tick that comes at most this early is the scheduled one.
const TIMER_SLACK: Duration = Duration::from_millis(3);
/// The refresh rate to assume if the display reports none that can be believed.
const DEFAULT_MILLIHERTZ: u32 = 60_000;
/// The lowest refresh rate that is believed.
const MIN_MILLIHERTZ: u32 = 20_000;

/// The desktop's pacer. While no frame is asked for, no timer runs.
pub struct Frames {
    timer: Timer,
    tick: OnceCell<Tick>,
    /// When the next frame is scheduled.
    due: Cell<Instant>,
    /// The time between two refreshes of the display.
    interval: Cell<Duration>,
    /// When the last tick began, if it asked for another. This is the wall clock's time, because
    /// the monotonic clock stands still during sleep.
    animating_at: Cell<Option<SystemTime>>,
    /// A tick has run since the window was last drawn.
    has_undrawn_tick: Cell<bool>,
}

impl Frames {
    pub fn new() -> Rc<Self> {
        Rc::new(Self {
            timer: Timer::default(),
            tick: OnceCell::new(),
            due: Cell::new(Instant::now()),
            interval: Cell::new(refresh_interval(None)),
            animating_at: Cell::new(None),
            has_undrawn_tick: Cell::new(false),
        })
    }

    fn start_timer(self: &Rc<Self>, delay: Duration) {
        let weak = Rc::downgrade(self);
        self.timer.start(TimerMode::SingleShot, delay, move || {
            if let Some(frames) = weak.upgrade() {
                frames.run_tick();
            }
        });
    }

    fn run_tick(self: &Rc<Self>) {
        let early_by = self.due.get().saturating_duration_since(Instant::now());
        if early_by <= TIMER_SLACK {
            thread::sleep(early_by);
        }

        let due = next_due(self.due.get(), Instant::now(), self.interval.get());
        self.due.set(due);

        // One reading ends the last gap and begins the next, so a sleep during a tick counts too.
        let now = SystemTime::now();
        let gap = self.animating_at.take().and_then(|last| now.duration_since(last).ok());
        let was_interrupted = gap.is_some_and(|gap| gap > INTERRUPTION);

        let Some(tick) = self.tick.get() else {
            return;
        };
        let needs_another = tick(was_interrupted);
        if needs_another {
            self.animating_at.set(Some(now));
            self.request();
        }
    }
}

impl Pacer for Frames {
    fn on_tick(&self, tick: Tick) {
        self.tick.get_or_init(|| tick);
    }

    fn request(self: &Rc<Self>) {
        if !self.timer.running() {
            let delay = self.due.get().saturating_duration_since(Instant::now());
            self.start_timer(delay.saturating_sub(TIMER_LEAD));
        }
    }

    fn request_now(self: &Rc<Self>) {
        self.start_timer(Duration::ZERO);
    }

    /// This also notes the display's refresh rate.
    fn draw(&self, window: &Window) {
        self.has_undrawn_tick.set(true);
        window.request_redraw();

        window.with_winit_window(|winit_window| {
            let monitor = winit_window.current_monitor();
            let millihertz = monitor.and_then(|monitor| monitor.refresh_rate_millihertz());
            self.interval.set(refresh_interval(millihertz));

            // Without a display link, Slint would first wait a whole frame's time.
            if !cfg!(target_os = "macos") {
                winit_window.request_redraw();
            }
        });
    }

    /// During an animation each tick is drawn only once, since more would only repeat the frame.
    fn allows_drawing(self: &Rc<Self>, _: &Window) -> bool {
        let has_undrawn_tick = self.has_undrawn_tick.replace(false);
        let is_animating = self.animating_at.get().is_some();

        has_undrawn_tick || !is_animating
    }
}

/// The time between two refreshes of a display that reports this rate.
fn refresh_interval(millihertz: Option<u32>) -> Duration {
    let believed = millihertz.filter(|&rate| rate >= MIN_MILLIHERTZ);
    Duration::from_secs(1000) / believed.unwrap_or(DEFAULT_MILLIHERTZ)
}

/// When the next frame is due, after one that runs `now`. Frames keep to a fixed schedule, so that
/// a timer's errors don't add up.
fn next_due(due: Instant, now: Instant, interval: Duration) -> Instant {
    if now + TIMER_SLACK < due {
        // This is an extra frame, for a press. The scheduled one is still to come.
        due
    } else if now < due + interval {
        due + interval
    } else {
        // A frame has been missed, so the schedule starts afresh.
        now + interval
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    /// Counts a second's frames, with a timer that fires up to a millisecond early or late.
    fn frames_in_a_second(millihertz: Option<u32>) -> u64 {
        let start = Instant::now();
        let mut due = start;
        let mut count = 0;

        while due - start < Duration::from_millis(999) {
            let fired = due + Duration::from_millis(count % 3) - Duration::from_millis(1);
            due = next_due(due, fired, refresh_interval(millihertz));
            count += 1;
        }
        count
    }

    #[test]
    fn a_second_holds_as_many_frames_as_the_display_has_refreshes() {
        assert_eq!(frames_in_a_second(None), 60);
        assert_eq!(frames_in_a_second(Some(0)), 60);
        assert_eq!(frames_in_a_second(Some(120_000)), 120);
        assert_eq!(frames_in_a_second(Some(144_000)), 144);
    }

    #[test]
    fn an_interruption_in_the_middle_of_a_tick_is_reported_to_the_next() {
        let frames = Frames::new();
        let (sender, reports) = mpsc::channel();
        frames.on_tick(Box::new(move |was_interrupted| {
            sender.send(was_interrupted).unwrap();
            if !was_interrupted {
                thread::sleep(INTERRUPTION + Duration::from_millis(50));
            }
            true
        }));

        frames.run_tick();
        frames.run_tick();

        assert_eq!(reports.try_iter().collect::<Vec<_>>(), [false, true]);
    }

    #[test]
    fn a_press_keeps_the_schedule_and_a_stall_is_not_caught_up() {
        let due = Instant::now() + Duration::from_secs(1);
        let interval = refresh_interval(None);

        assert_eq!(next_due(due, due - interval / 2, interval), due);
        assert_eq!(next_due(due, due + 5 * interval, interval), due + 6 * interval);
    }
}
