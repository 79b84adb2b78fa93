//! The functions of the scripts in `web/site`, where each is described.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./assets.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = fetchBytes)]
    pub async fn fetch_bytes(name: &str) -> Result<Uint8Array, JsValue>;
}

#[wasm_bindgen(raw_module = "./clipboard.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readText)]
    pub async fn read_text() -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = copyText)]
    pub fn copy_text(text: &str) -> bool;

    #[wasm_bindgen(js_name = copyPicture)]
    pub fn copy_picture(svg: &str) -> bool;

    #[wasm_bindgen(catch, js_name = shareLink)]
    pub async fn share_link(fragment: &str) -> Result<JsValue, JsValue>;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// A file that the player has chosen or dropped.
    pub type GivenFile;

    #[wasm_bindgen(method, getter)]
    pub fn name(this: &GivenFile) -> String;

    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &GivenFile) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_name = chooseFiles)]
    pub fn choose_files(limit: f64, receive: JsValue);

    #[wasm_bindgen(js_name = onDrop)]
    pub fn on_drop(limit: f64, receive: JsValue);

    pub fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    #[wasm_bindgen(js_name = setDepth)]
    pub fn set_depth(steps: usize);

    #[wasm_bindgen(js_name = watchHistory)]
    pub fn watch_history(step_back: JsValue, open_link: JsValue);
}

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    pub fn log(is_error: bool, message: &str);

    pub fn matches(query: &str) -> bool;

    #[wasm_bindgen(js_name = onVisibility)]
    pub fn on_visibility(changed: JsValue);

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);

    #[wasm_bindgen(js_name = showFirstFrame)]
    pub fn show_first_frame();

    #[wasm_bindgen(js_name = showCrash)]
    pub fn show_crash(details: &str);
}

#[wasm_bindgen(raw_module = "./sound.js")]
extern "C" {
    /// A sound's samples, ready to be played.
    pub type AudioBuffer;

    #[wasm_bindgen(js_name = canPlay)]
    pub fn can_play() -> bool;

    #[wasm_bindgen(js_name = makeBuffer)]
    pub fn make_buffer(samples: &[f32], sample_rate: u32) -> AudioBuffer;

    #[wasm_bindgen(method, getter)]
    pub fn duration(this: &AudioBuffer) -> f64;

    pub fn play(buffer: &AudioBuffer, decibels: f32);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = announceChanges)]
    pub fn announce_changes(paths: Vec<String>);

    #[wasm_bindgen(js_name = onChanges)]
    pub fn on_changes(receive: JsValue);

    #[wasm_bindgen(js_name = isErasureWarningDue)]
    pub fn is_erasure_warning_due() -> bool;

    #[wasm_bindgen(js_name = setUnsaved)]
    pub fn set_unsaved(has_unsaved: bool);
}

#[wasm_bindgen(raw_module = "./workers.js")]
extern "C" {
    #[wasm_bindgen(js_name = startJob)]
    pub fn start_job(name: &str, job: &str, needs_weights: bool, receive: &JsValue) -> Function;
}

/// Hands `callback` to a script for good.
pub fn lasting<T: wasm_bindgen::convert::FromWasmAbi + 'static>(
    callback: impl Fn(T) + 'static,
) -> JsValue {
    let call_and_wake = move |value| {
        callback(value);
        wake_event_loop();
    };
    Closure::<dyn Fn(T)>::new(call_and_wake).into_js_value()
}

/// Slint draws, and starts its timers, only after an event of its own. This gives it one.
pub fn wake_event_loop() {
    slint::invoke_from_event_loop(|| ()).ok();
}
