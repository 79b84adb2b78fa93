//! The web page's start. `web/site/main.js` calls [`load`], and then [`start`].

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::director::Director;
use super::opening;
use super::shell::Devices;
use super::wiring::App;
use crate::app::shell::prelude::*;
use crate::platform::frames::Frames;
use crate::platform::tab::{self, Tab};
use crate::platform::{data_folder, font_files, language, window};

/// Reads what the browser has stored, and fetches the fonts that the first frame may need.
#[wasm_bindgen]
pub async fn load() {
    tab::start_logging();
    if let Err(error) = data_folder::load().await {
        log::info!("nothing will be stored: {error}");
    }

    // On a later visit there may be names in any script, and the fonts are in the cache.
    if data_folder::is_empty() {
        font_files::fetch_for(language::choose(None)).await;
    } else {
        font_files::fetch_all().await;
    }
}

/// Fetches the remaining fonts, once the menu is on show.
#[wasm_bindgen(js_name = fetchFonts)]
pub async fn fetch_fonts() {
    font_files::fetch_all().await;
}

/// Shows Roundel in the page's canvas. winit leaves by throwing, and goes on in the page's events.
#[wasm_bindgen]
pub fn start() -> Result<(), JsError> {
    slint::BackendSelector::new().backend_name("winit".into()).select()?;
    let ui = AppWindow::new()?;
    ui.global::<Shell>().set_is_in_browser(true);
    ui.global::<Shell>().set_can_drop(!tab::is_touch_screen());
    ui.global::<Typing>().set_has_system_keys(tab::is_touch_screen());

    let frames = Frames::new(&ui);
    let devices = Devices { browser: Some(Box::new(Tab)), ..Devices::real(frames.clone()) };
    let app = App::new(Context::new(ui.clone_strong(), data_folder::locate(), devices)?);
    app.send(Director::await_saves);
    app.send(|director| warn_about_storage(&mut director.cx));

    window::listen(&ui, &app, frames);
    tab::listen(&app);
    follow_history(&app);
    Ok(ui.run()?)
}

/// Tells the player if the browser may not keep their games.
fn warn_about_storage(cx: &mut Context) {
    if !data_folder::is_kept() {
        cx.post(NoticeId::NotStored);
    } else if tab::is_erasure_warning_due() {
        cx.post(NoticeId::MayBeErased);
    }
}

fn follow_history(app: &Rc<App>) {
    let walker = app.clone();
    let step_back = move |steps| {
        for _ in 0..steps {
            walker.send(|director| {
                if director.is_sheet_a_step() {
                    director.cx.close_sheet();
                } else {
                    director.cx.go(Route::Back);
                }
            });
        }
    };

    let opener = app.clone();
    let open_link = move |link| opener.send(|director| opening::pasted(&mut director.cx, link));
    tab::watch_history(step_back, open_link);
}
