//! What Slint generates from `ui/`.

slint::include_modules!();
