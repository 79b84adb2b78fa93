//! Goes through the app in English, and looks for cut-off text in each view in every language.

use std::collections::{BTreeMap, BTreeSet};

use slint::{ComponentHandle, LogicalSize, SharedString};

use super::cut_text::cut_texts;
use super::input::labels_in;
use super::player::{Player, SMALLEST_WINDOW, USUAL_WINDOW};
use crate::platform::language;

/// In a window this tall, nothing has to be scrolled to before it is clicked.
const TALL_WINDOW: LogicalSize = LogicalSize::new(640.0, 1400.0);

pub struct Proofreader {
    pub player: Player,
    /// For each language and text that is cut off, how much room it lacks and where.
    cut: BTreeMap<(&'static str, SharedString), String>,
    /// The names of the screens and sheets that have been read.
    visited: BTreeSet<String>,
}

impl Proofreader {
    pub fn new(player: Player) -> Self {
        Self { player, cut: BTreeMap::new(), visited: BTreeSet::new() }
    }

    /// Reads the view as it is.
    pub fn read(&mut self) {
        self.read_each(&[()], |_, ()| ());
    }

    /// Reads the view once for each case, after `show` has put that case in it.
    pub fn read_each<T: Copy>(&mut self, cases: &[T], show: impl Fn(&Player, T)) {
        let screen = format!("{:?}", self.player.screen());
        let sheet = format!("{:?}", self.player.sheet());

        for window in [USUAL_WINDOW, SMALLEST_WINDOW] {
            self.player.resize(window);
            let place = format!("screen {screen}, sheet {sheet}, at width {}", window.width);
            for &case in cases {
                show(&self.player, case);
                self.read_in_every_language(&place);
            }
        }
        slint::select_bundled_translation("en").unwrap();

        self.visited.insert(screen);
        self.visited.insert(sheet);
    }

    /// Reads the view once `label` is in it.
    pub fn read_when(&mut self, label: &str) {
        self.player.wait_to_see(label);
        self.read();
    }

    /// Clicks each label in a path such as `Scores > Records`, and reads what it leads to.
    pub fn follow(&mut self, path: &str) {
        for label in labels_in(path) {
            self.player.resize(TALL_WINDOW);
            self.player.wait_until(|| self.player.can_click(label));
            self.player.click(label);
            self.read();
        }
    }

    /// Reads the menu, and follows a path from there.
    pub fn tour(&mut self, path: &str) {
        self.player.shell().invoke_open_menu();
        self.read();
        self.follow(path);
    }

    /// Whether a screen or a sheet of this name was read. Case doesn't matter.
    pub fn has_visited(&self, name: &str) -> bool {
        self.visited.iter().any(|visited| visited.eq_ignore_ascii_case(name))
    }

    pub fn found_cut(&self, language: &'static str, text: &str) -> bool {
        self.cut.contains_key(&(language, text.into()))
    }

    /// A line for each text that is cut off.
    pub fn report(&self) -> String {
        let mut report = String::new();
        for ((language, text), shortfall) in &self.cut {
            report += &format!("{language}: {text:?} lacks {shortfall}\n");
        }
        report
    }

    fn read_in_every_language(&mut self, place: &str) {
        for language in language::tags() {
            slint::select_bundled_translation(language).unwrap();
            for cut in cut_texts(self.player.ui.window()) {
                let shortfall = format!("{:.1} px in {place}", cut.shortfall);
                self.cut.insert((language, cut.text), shortfall);
            }
        }
    }
}
