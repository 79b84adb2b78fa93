//! Goes through the app in English, and looks for cut-off text in each view in every language.
//!
//! While you work on a view, these narrow a tour down, and show what it sees:
//!
//! - `ROUNDEL_FIT_LANGUAGES`, such as `de ja`
//! - `ROUNDEL_FIT_WINDOWS`, such as `360x640@200`, where the last number is the text size
//! - `ROUNDEL_FIT_PICTURES`, a folder that gets a picture of each view

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::env;

use roundel_core::history::testing::{tictactoe, ufo};
use roundel_core::history::{GameResult, Outcome};
use slint::LogicalSize;
use slint::SharedString;

use super::album::Album;
use super::cut_text::{all_texts, cut_texts};
use super::input::labels_in;
use super::player::{Player, SMALLEST_WINDOW};
use crate::app::shell::prelude::*;
use crate::platform::{font_files, language};

/// The windows in which each view is read in every language.
const WINDOWS: &str = "1100x720@100 360x480@100 360x480@200";
/// These add fewer layouts, so they are read only in German, whose words are long.
const GERMAN_WINDOWS: &str = "360x640@100 768x1024@100 864x720@100 1100x720@200";
/// In a window this tall, nothing has to be scrolled to before it is clicked.
const TALL_WINDOW: LogicalSize = LogicalSize::new(640.0, 1800.0);

pub struct Proofreader {
    pub player: Player,
    /// For each language and text that is cut off, how much room it lacks and where.
    cut: BTreeMap<(&'static str, SharedString), String>,
    /// The names of the screens and sheets that have been read.
    visited: BTreeSet<String>,
    /// The texts of each view that has been read.
    seen: HashSet<Vec<SharedString>>,
    album: Option<Album>,
}

/// Splits a name such as `360x640@200` into a window's size and its scale for text.
fn parse_window(name: &str) -> (LogicalSize, f32) {
    let numbers: Vec<f32> = name.split(['x', '@']).map(|part| part.parse().unwrap()).collect();
    (LogicalSize::new(numbers[0], numbers[1]), numbers[2] / 100.0)
}

fn languages(window: &str) -> Vec<&'static str> {
    let mut tags = language::tags().to_vec();
    if let Ok(chosen) = env::var("ROUNDEL_FIT_LANGUAGES") {
        tags.retain(|&tag| chosen.split(' ').any(|word| word == tag));
    } else if GERMAN_WINDOWS.contains(window) {
        tags = vec!["de"];
    }
    tags
}

impl Proofreader {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            cut: BTreeMap::new(),
            visited: BTreeSet::new(),
            seen: HashSet::new(),
            album: Album::from_environment(),
        }
    }

    /// Starts as Ann, who has played a few games with Bo. Her mode of Hit UFO is Classic.
    pub fn in_a_household() -> Self {
        let player = Player::with_results([
            ufo("Bo", 2_345_678, 0),
            GameResult { friend: Some("Bo".into()), ..tictactoe("Ann", Outcome::Win, 1) },
            tictactoe("Ann", Outcome::Draw, 2),
            GameResult { ranked: false, ..ufo("Ann", 1980, 3) },
            ufo("Ann", 1250, 4),
        ]);
        player.click_through("Playing: > Ann > Hit UFO options > Classic > Close");
        Self::new(player)
    }

    /// Reads the view as it is.
    ///
    /// Tours pass through the same views again and again. One whose texts are the same is read once.
    pub fn read(&mut self) {
        self.player.resize(TALL_WINDOW);
        if self.seen.insert(all_texts(self.player.ui.window())) {
            self.read_each(&[()], |_, ()| ());
        }
        self.player.resize(SMALLEST_WINDOW);
    }

    /// Reads the view once for each case, after `show` has put that case in it.
    pub fn read_each<T: Copy>(&mut self, cases: &[T], show: impl Fn(&Player, T)) {
        let screen = format!("{:?}", self.player.screen());
        let sheet = format!("{:?}", self.player.sheet());

        let windows =
            env::var("ROUNDEL_FIT_WINDOWS").unwrap_or(format!("{WINDOWS} {GERMAN_WINDOWS}"));
        for window in windows.split(' ') {
            let (size, text_scale) = parse_window(window);
            self.player.ui.global::<Theme>().set_text_scale(text_scale);
            self.player.resize(size);

            let place = format!("{window}-{screen}-{sheet}");
            for &case in cases {
                show(&self.player, case);
                self.read_in(&languages(window), &place);
            }
        }

        slint::select_bundled_translation("en").unwrap();
        self.player.ui.global::<Theme>().set_text_scale(1.0);
        self.player.resize(SMALLEST_WINDOW);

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

    pub fn found_cut(&self, language: &'static str, text: &str) -> bool {
        self.cut.contains_key(&(language, text.into()))
    }

    /// Checks that nothing was cut off, and that each of these screens and sheets was read.
    pub fn assert_all_fits(&self, places: &str) {
        let mut report = String::new();
        for ((language, text), shortfall) in &self.cut {
            report += &format!("{language}: {text:?} lacks {shortfall}\n");
        }
        assert!(report.is_empty(), "{report}");

        for place in places.split(' ') {
            let name = place.replace('-', "");
            let was_read = self.visited.iter().any(|visited| visited.eq_ignore_ascii_case(&name));
            assert!(was_read, "the tour misses {place}");
        }
    }

    fn read_in(&mut self, languages: &[&'static str], place: &str) {
        for &language in languages {
            font_files::prefer(language);
            slint::select_bundled_translation(language).unwrap();
            if let Some(album) = &mut self.album {
                self.player.settle();
                album.add(self.player.ui.window(), &format!("{language}-{place}"));
            }

            for cut in cut_texts(self.player.ui.window()) {
                let shortfall = format!("{:.1} px in {place}", cut.shortfall);
                self.cut.insert((language, cut.text), shortfall);
            }
        }
    }
}
