//! What only a web page can do.

use super::task::{Task, Waker};

/// What became of a link that was to be shared.
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub enum Shared {
    /// The browser showed its own sheet, where the player sent the link or chose not to.
    Offered,
    Copied,
    Refused,
}

/// The browser that Roundel is running in. The desktop has none.
pub trait Browser {
    /// Says how many steps the browser's Back can take before it leaves Roundel.
    fn set_depth(&self, steps: usize);

    /// Offers a link to this site with `fragment`, or else copies it.
    fn share_link(&self, fragment: &str, wake: Waker) -> Task<Shared>;

    /// The clipboard's text, once the player has allowed it. `None` if they haven't.
    fn read_clipboard(&self, wake: Waker) -> Task<Option<String>>;
}
