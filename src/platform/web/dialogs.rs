//! The browser's own way to choose a file.

use slint::Window;
use wasm_bindgen::closure::Closure;

use super::files;
use super::scripts::{self, GivenFile};
use crate::platform::choosing::{Answer, Ask};
use crate::platform::task::{Task, Waker};

/// Asks for a file to open. A file to save needs no dialog, since it is a download.
pub fn show(_parent: &Window, ask: Ask, wake: Waker) -> Task<Answer> {
    let (task, promise) = Task::promised(wake);

    match ask {
        // A phone would grey out every file whose extension it doesn't know, so none is named.
        Ask::Open(_) => {
            let receive = Closure::once_into_js(move |chosen: Vec<GivenFile>| {
                promise.fulfil(files::receive(&chosen).map_or(Answer::Cancelled, Answer::Chosen));
            });
            scripts::choose_files(files::LIMIT, receive);
        }
        Ask::Folder => promise.fulfil(Answer::Unavailable),
        Ask::Save { stem, extension } => {
            promise.fulfil(Answer::Chosen(format!("{stem}.{extension}").into()));
        }
    }
    task
}
