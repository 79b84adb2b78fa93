//! What one player has chosen for themselves, and what they have learned.

use std::collections::{BTreeMap, BTreeSet};

use super::id::Id;
use super::look::ChosenLook;
use super::recall::Answers;
use crate::games::duel::{BySeat, Opponent, Seat, Setup};
use crate::games::reversi::puzzles::Skill;
use crate::games::reversi::repertoire::Repertoire;
use crate::games::{Game, ufo};

/// The level that a new player meets.
const FIRST_LEVEL: u8 = 2;

/// One player's look, options, lessons and puzzle level.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    /// How they want the window to look.
    pub look: ChosenLook,
    /// The friend whom they played last.
    pub friend: Option<String>,
    /// The length of a series between friends. With `None` it has no end.
    pub best_of: Option<u8>,
    /// Their options for each board game.
    pub boards: BTreeMap<Game, BoardOptions>,
    /// The variants that they have put on a menu card, in place of the card's first game.
    pub variants: BTreeSet<Game>,
    /// Their difficulty and motion in Hit UFO, and the stage of the Tour that they played last.
    pub ufo: ufo::Settings,
    /// How they played Hit UFO last.
    pub ufo_mode: Option<(ufo::Mode, ufo::Occasion)>,
    /// The games whose tips for beginners they no longer need.
    pub learned: BTreeSet<Game>,
    /// The lessons that they have finished. `None` until they have been offered the first.
    pub lessons: Option<BTreeSet<usize>>,
    /// How well they solve puzzles. `None` until they have tried one.
    pub puzzle_skill: Option<u8>,
    /// The names under which they appear in games from elsewhere.
    pub own_names: Vec<String>,
    /// The games that they have asked to have reviewed in the background.
    pub review_queue: Vec<Id>,
    /// The lines of their repertoire for each colour, with spaces between the moves.
    pub lines: BySeat<BTreeSet<String>>,
    /// How they have answered in each position of those lines.
    pub answers: BTreeMap<String, Answers>,
}

/// What a player has chosen for one board game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardOptions {
    /// Their opponent and their side. `None` until they have chosen.
    pub setup: Option<Setup>,
    /// The name of the opening that their games start from.
    pub opening: Option<String>,
    /// The minutes on each person's clock.
    pub minutes: Option<u8>,
}

impl Profile {
    /// Whether they have finished each of a game's lessons, in order.
    pub fn finished_lessons(&self, game: Game) -> Vec<bool> {
        let is_finished = |id| self.lessons.as_ref().is_some_and(|lessons| lessons.contains(id));
        game.info().lessons.iter().map(is_finished).collect()
    }

    /// How well they solve puzzles.
    pub fn skill(&self) -> Skill {
        Skill(self.puzzle_skill.unwrap_or_default())
    }

    /// Their repertoire with one colour.
    pub fn repertoire(&self, seat: Seat) -> Repertoire {
        Repertoire::new(seat, self.lines[seat].iter().map(String::as_str))
    }

    /// Their options for a board game.
    pub fn board(&self, game: Game) -> BoardOptions {
        self.boards.get(&game).cloned().unwrap_or_default()
    }

    /// Their options for a board game, to be changed.
    pub fn board_mut(&mut self, game: Game) -> &mut BoardOptions {
        self.boards.entry(game).or_default()
    }

    /// The opponent and the side of their next game. A level that the game lacks is ignored.
    pub fn setup(&self, game: Game) -> Setup {
        let chosen = self.boards.get(&game).and_then(|options| options.setup);
        match chosen {
            Some(setup) if setup.opponent.is_among(game.info().levels) => setup,
            _ => Setup::against(Opponent::Level(FIRST_LEVEL)),
        }
    }

    /// Whether the menu shows this game. Of games that share a card, it shows the one chosen last.
    pub fn has_card(&self, game: Game) -> bool {
        let group = game.variants();
        let chosen = group.iter().find(|variant| self.variants.contains(variant));
        chosen.or(group.first()).is_none_or(|&shown| shown == game)
    }

    /// Puts a game on the menu card that it shares.
    pub fn choose_variant(&mut self, game: Game) {
        let group = game.variants();
        self.variants.retain(|variant| !group.contains(variant));
        if !self.has_card(game) {
            self.variants.insert(game);
        }
    }
}
