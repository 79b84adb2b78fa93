//! Reads the folders and backups of format 1. Nothing else knows that format, and nothing writes it.
//!
//! The same old data always becomes the same records. So it does no harm to convert a file twice,
//! on two devices, or again after an old Roundel has added to it.

mod conversion;
mod files;
mod lines;
mod profiles;

pub use conversion::OldData;
pub use files::OldFolder;
pub use lines::OldLine;
