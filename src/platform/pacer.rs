//! What decides when a frame is prepared and drawn.

use std::rc::Rc;
use std::time::Duration;

use slint::Window;

/// A gap this long in an animation means that the machine slept or the program was stopped.
pub(super) const INTERRUPTION: Duration = Duration::from_secs(1);

/// Prepares a frame, and returns whether another is needed. Its argument says whether the animation
/// has been interrupted since the last frame.
pub type Tick = Box<dyn Fn(bool) -> bool>;

/// Runs a tick for each frame that is asked for. With none asked for, nothing runs.
pub trait Pacer: 'static {
    /// Sets the [`Tick`]. Only the first call has any effect.
    fn on_tick(&self, tick: Tick);

    /// Asks for a frame at the display's next refresh.
    fn request(self: &Rc<Self>);

    /// Asks for a frame as soon as one can be drawn.
    fn request_now(self: &Rc<Self>);

    /// Has the window show what a tick has changed.
    fn draw(&self, window: &Window);

    /// Whether to draw, now that winit asks for it.
    fn allows_drawing(self: &Rc<Self>, window: &Window) -> bool;
}
