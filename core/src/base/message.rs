//! Values that go to and from work in the background.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A value that can be handed to another thread, or written out for a worker that shares no memory.
pub trait Message: Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Message for T {}
