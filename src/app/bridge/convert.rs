//! Conversions between the core's values and the views'.
//!
//! Each of the two is another package's, so `From` can't be implemented for them here.

/// A value of the core that the views have a type for.
pub trait ToView {
    type View;

    fn to_view(self) -> Self::View;
}

/// A value from a view that the core has a type for.
pub trait ToCore {
    type Core;

    fn to_core(self) -> Self::Core;
}
