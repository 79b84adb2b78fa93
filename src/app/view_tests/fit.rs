//! No text is cut off, in any language.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;
use std::ops::ControlFlow;
use std::pin::Pin;

use i_slint_core::item_rendering::{PlainOrStyledText, RenderText};
use i_slint_core::item_tree::{ItemRc, ParentItemTraversalMode};
use i_slint_core::items::{Clip, ComplexText, Flickable, SimpleText, TextWrap};
use i_slint_core::lengths::{LogicalLength, LogicalRect};
use i_slint_core::window::WindowInner;

use super::*;
use crate::platform::language;
use roundel_core::games::reversi::{Square, lessons::LESSONS};
use roundel_core::history::badges::Badge;
use roundel_core::history::testing::{tictactoe, ufo};
use roundel_core::history::{GameResult, Outcome};

/// The usual window, and the smallest.
const SIZES: [(f32, f32); 2] = [(1100.0, 720.0), (360.0, 480.0)];
/// Less than this is a rounding error.
const SLACK: f32 = 0.1;

/// The lines of a review or of the analysis board go on for as long as there is room.
fn is_a_line(text: &str) -> bool {
    text.split(' ').all(|word| word.parse::<Square>().is_ok())
}

/// A text, and how many pixels it lacks: within itself, or within something that holds it.
fn shortfall(item: &ItemRc, text: Pin<&impl RenderText>) -> Option<(SharedString, f32)> {
    let PlainOrStyledText::Plain(words) = text.text() else { return None };
    let parent = |item: &ItemRc| item.parent_item(ParentItemTraversalMode::StopAtPopups);
    let holders = Vec::from_iter(successors(parent(item), parent));
    let hides = |it: Pin<&Clip>| it.is_visibility_clip() && it.clip();
    let is_hidden =
        holders.iter().filter_map(ItemRc::downcast::<Clip>).any(|it| hides(it.as_pin_ref()));
    if words.is_empty() || is_a_line(&words) || is_hidden {
        return None;
    }

    let frame = |item: &ItemRc| {
        LogicalRect::new(item.map_to_window(item.geometry().origin), item.geometry().size)
    };
    let (window, own) = (item.window_adapter()?, frame(item));
    let size = |width, wrap| window.renderer().text_size(text, item, width, wrap);
    let mut lack = size(None, TextWrap::NoWrap).width - own.width();
    let wraps = lack > SLACK && text.wrap() != TextWrap::NoWrap;
    if wraps {
        let longest_word = window.renderer().text_content_widths(text, item)?.min.get();
        let height = size(Some(LogicalLength::new(own.width())), text.wrap()).height;
        lack = (longest_word - own.width()).max(height - own.height());
    }
    let mut must_fit_down = wraps;
    for (holder, outer) in holders.iter().map(|it| (it, frame(it))).filter(|it| !it.1.is_empty()) {
        must_fit_down &= holder.downcast::<Flickable>().is_none();
        lack = lack.max(outer.min_x() - own.min_x()).max(own.max_x() - outer.max_x());
        lack = if must_fit_down { lack.max(own.max_y() - outer.max_y()) } else { lack };
    }
    (lack > SLACK).then_some((words, lack))
}

fn cut_texts(window: &slint::Window) -> Vec<(SharedString, f32)> {
    let mut found = Vec::new();
    ItemRc::new_root(WindowInner::from_pub(window).component()).visit_descendants(|item| {
        found.extend(item.downcast::<SimpleText>().and_then(|it| shortfall(item, it.as_pin_ref())));
        found
            .extend(item.downcast::<ComplexText>().and_then(|it| shortfall(item, it.as_pin_ref())));
        ControlFlow::<()>::Continue(())
    });
    found
}

/// Goes through the app in English, and reads each view in every language.
struct Reader {
    player: Player,
    /// The language and the text, and then what it lacks and where.
    cut: BTreeMap<(&'static str, SharedString), String>,
    /// The names of the screens and sheets that have been read.
    seen: BTreeSet<String>,
}

impl Reader {
    fn new(player: Player) -> Self {
        Self { player, cut: <_>::default(), seen: <_>::default() }
    }

    fn read(&mut self) {
        self.read_each(&[()], |_, ()| ());
    }

    /// Reads the view after `show` has put each of some things in it.
    fn read_each<T>(&mut self, things: &[T], show: impl Fn(&Player, &T)) {
        let place = [
            format!("{:?}", self.player.screen()),
            format!("{:?}", self.player.shell().get_sheet()),
        ];
        for (width, height) in SIZES {
            self.player.resize(width, height);
            for thing in things {
                show(&self.player, thing);
                for tag in language::tags() {
                    slint::select_bundled_translation(tag).unwrap();
                    let describe = |(text, lack)| {
                        ((tag, text), format!("{lack:.1} px in {place:?} at {width}"))
                    };
                    self.cut.extend(cut_texts(self.player.ui.window()).into_iter().map(describe));
                }
            }
        }
        slint::select_bundled_translation("en").unwrap();
        self.seen.extend(place);
    }

    /// The reasons whose sentences are the longest.
    fn read_reasons(&mut self) {
        use ui::Reason::*;
        let reasons = [
            AllowsWedge,
            FewMoves,
            GivesMoves,
            OpensWall,
            GivesStable,
            Wedges,
            MissesFork,
            AllowsFork,
            FreeChoice,
        ];
        self.read_each(&reasons, |player, &reason| {
            let (square, best, figure) = ("d8".into(), "g4".into(), 12);
            let why = player.coach().get_why();
            let why = Why { is_shown: true, has_reason: true, reason, square, best, figure, ..why };
            player.coach().set_why(why);
        });
    }

    fn read_remarks(&mut self) {
        use Remark::*;
        let remarks =
            [Tip, Passed, FlipsNothing, OtherBoard, Hint, ExactHint, SeekingHint, Typed, Stalled];
        self.read_each(&remarks, |player, &remark| {
            player.board().set_subject("d8".into());
            player.board().set_remark(remark);
        });
    }

    fn read_badges(&mut self) {
        let all = Badge::BY_GAME.iter().filter(|(game, _)| *game != Some(Game::Ufo));
        self.read_each(&Vec::from_iter(all.flat_map(|(_, badges)| *badges)), |player, &&badge| {
            player.ui.global::<ui::Verdict>().set_badges(model([badge.to_view(); 2]));
        });
    }

    /// Presses each label in turn, and reads what it leads to.
    fn follow(&mut self, labels: &str) {
        for label in labels.split('>').map(str::trim) {
            // Here nothing has to be scrolled to before it is pressed.
            self.player.resize(640.0, 1400.0);
            self.player.wait_until(|| self.player.can_press(label));
            self.player.click(label);
            self.read();
        }
    }

    fn tour(&mut self, labels: &str) {
        self.player.shell().invoke_open_menu();
        self.read();
        self.follow(labels);
    }

    fn read_when(&mut self, label: &str) {
        self.player.wait_until(|| self.player.sees(label));
        self.read();
    }

    fn read_scores(&mut self) {
        for tour in [
            "Scores > Hit UFO > Progress > Progress of",
            "Scores > Hit UFO > Table:",
            "Scores > Hit UFO > 2. Ann > Ann, > Delete this result",
            "Scores > Tic-tac-toe > Table: > Friend > Records",
            "Scores > Reversi > Progress",
            "Scores > Tic-tac-toe > Progress",
            "Scores > Open a game",
        ] {
            self.tour(tour);
        }
    }

    fn read_settings_and_players(&mut self) {
        for tour in [
            "Settings > Language: > Close > Delete all results",
            "About",
            "How to play > Tic-tac-toe > Ultimate > Reversi > Hit UFO",
            "Playing: > Add a player > Save",
            "Playing: > Edit Ann > Merge > Bo",
            "Playing: > Edit Ann > Remove > Delete their games",
        ] {
            self.tour(tour);
        }
        self.player.shell().invoke_show_sheet(SheetId::Quit);
        self.read();
    }

    fn read_board_games(&mut self) {
        self.tour("Tic-tac-toe options > Friend > Best of 3 > Start a new game");
        self.player.type_text("14253");
        self.player.wait(3000);
        self.read_badges();
        self.follow("Review");
        self.read_when("Show me");
        self.follow("Summary");
        self.tour("Tic-tac-toe options > Medium > Start a new game > Cell 5 > Back");
        self.tour("Tic-tac-toe options > Ultimate > Start a new game");
        self.read_remarks();
        self.tour("Reversi options > Friend > Opening and clock > Tiger > Done > Start a new game");
        self.tour(
            "Reversi options > Level 8 > Tiger > 20 > Random opening > Done > Start a new game",
        );
        self.read_remarks();
    }

    fn read_studies(&mut self) {
        self.tour("Learn > Puzzles > Show the answer");
        self.read_when("Show me");
        self.read_reasons();
        self.tour("Learn > Analysis board > Set up a position > Done > More");
        self.tour("Learn > The rules");
        for (_, answers) in LESSONS.concat() {
            self.player.type_text(&format!("{}\n", &answers[..2]));
            self.read();
            self.player.key(Key::Return);
            self.read();
        }
        self.player.open_text(&format!("{} b1 a1", super::learning::ENDGAME));
        self.player
            .wait_until(|| self.player.sees("Summary") && self.player.study().get_done() == 1.0);
        self.follow("Previous mistake");
        self.read_reasons();
        self.follow("Values > Show me > Go back > Summary > Close");
        self.follow("More > Play from here > Close > More > Ke > Black > Keep > Practise");
        self.player.open_text("(;PB[Ann]PW[Bo]B[f5]W[d6];)(;PB[Cy]PW[Ann]B[f5]W[f6];)");
        self.follow("Filter > Done > Explore");
        self.player.shell().invoke_show_sheet(SheetId::Lines);
        self.read_when("f5 2 games");
        self.tour("Learn > Kept games");
    }

    fn read_ufo(&mut self) {
        self.tour("Hit UFO options > Endless > Rush > Two players > Solo > Start a new game");
        self.player.play_waves(|_| true);
        self.read();
        self.follow("Replay");
        self.tour("Hit UFO options > Two players > Start a new game");
        self.player.wait(5000);
        self.read();
        self.tour("Hit UFO options > Solo > Endless > Start a new game");
        self.player.play_waves(|_| false);
        self.read();
        self.tour("Hit UFO options > Classic > Practice > Daily > Start a new game");
        for _ in 0..10 {
            self.player.play_trial(true);
            self.read();
        }
        self.player.shortcut('n');
        self.read();
        self.follow("Cancel");
        self.tour("Continue Hit UFO > Pause");
    }
}

/// The members of one of the shell's enums, as Rust names them.
fn members(name: &str) -> impl Iterator<Item = String> {
    let shell = include_str!("../../../ui/state/shell.slint");
    let (_, rest) = shell.split_once(&format!("enum {name} {{")).unwrap();
    rest.split_once('}').unwrap().0.split(',').map(|it| it.trim().replace('-', ""))
}

#[test]
fn no_text_is_cut_off_in_any_language_on_any_screen_or_sheet() {
    let friends = GameResult { friend: Some("Bo".into()), ..tictactoe("Ann", Outcome::Win, 1) };
    let unranked = GameResult { ranked: false, ..ufo("Ann", 1980, 3) };
    let results = [
        ufo("Bo", 2340, 0),
        friends,
        tictactoe("Ann", Outcome::Draw, 2),
        unranked,
        ufo("Ann", 1250, 4),
    ];
    let mut reader = Reader::new(super::players::with_results(results));
    reader.player.clicks("Playing: > Ann > Hit UFO options > Classic > Close");
    reader.read_scores();
    reader.read_settings_and_players();
    reader.read_ufo();
    reader.tour("Play Reversi > Hint > Show the hint");
    reader.read_when("Show me");
    reader.read_reasons();
    reader.read_board_games();
    reader.read_studies();
    reader.tour("Scores > Hit UFO > Progress");

    let cut =
        reader.cut.iter().map(|((tag, text), lack)| format!("{tag}: {text:?} lacks {lack}\n"));
    assert!(reader.cut.is_empty(), "{}", String::from_iter(cut));
    let is_read = |name: &String| reader.seen.iter().any(|seen| seen.eq_ignore_ascii_case(name));
    let unread = members("Screen").chain(members("SheetId")).filter(|name| !is_read(name));
    assert_eq!(Vec::from_iter(unread), [""; 0], "these need a tour");
}

#[test]
fn a_name_that_is_too_long_for_its_button_counts_as_cut_off() {
    let name = "Wolfeschlegelsteinhausenbergerdorff";
    let mut reader = Reader::new(super::players::with_results([ufo(name, 10, 0)]));
    reader.tour("Playing:");
    assert!(reader.cut.contains_key(&("en", name.into())));
}
