//! The page of a player's openings: their repertoire, and where they leave the book.

use roundel_core::games::duel::{Seat, Setup, Transcript, join_moves};
use roundel_core::games::reversi::openings::{self, OPENINGS};
use roundel_core::games::reversi::{Board, Square, squares};
use roundel_core::library::departures::{self, Departure};
use roundel_core::library::{self, Games, rehearsal};
use slint::ToSharedString;

use super::findings::NO_SCORE;
use super::{own_games, records};
use crate::app::shell::prelude::*;

/// The page lists so many of the costliest departures.
const DEPARTURES_LISTED: usize = 8;

pub fn connect(ui: &AppWindow, handle: &Handle) {
    let view = ui.global::<OpeningsView>();
    view.on_practise(forward!(handle, |cx| cx.go(Route::Rehearsal)));
    view.on_open_line(forward!(handle, OpeningsPage => open_line(index)));
    view.on_open_departure(forward!(handle, OpeningsPage => open_departure(index)));
    view.on_learn(forward!(handle, |cx, index, seat| learn(cx, index, seat.to_core())));
    view.on_play(forward!(handle, |cx, index, seat| play(cx, index, seat.to_core())));
}

fn named_line(index: i32) -> Option<Vec<Square>> {
    OPENINGS.get(index as usize).map(|(_, moves)| squares(moves))
}

fn learn(cx: &mut Context, index: i32, seat: Seat) {
    let Some(line) = named_line(index) else { return };
    cx.session.keep_line(seat, &line);
    cx.close_sheet();
}

/// Starts a game against the player's usual opponent from a named opening.
fn play(cx: &mut Context, index: i32, seat: Seat) {
    let Some(line) = named_line(index) else { return };
    let setup = Setup { seat, ..cx.session.profile().setup(Game::Reversi) };

    let opening = records::transcript(Board::default(), &line);
    let transcript = Transcript { setup, given: line.len(), ..opening };
    cx.go(Route::Play(Game::Reversi, Start::From(transcript)));
}

#[derive(Default)]
pub struct OpeningsPage {
    lines: Vec<(Seat, Vec<Square>)>,
    /// The session's count of changes when the player's games were last gone through.
    revision: Option<u64>,
    own_games: Games,
    departures: Vec<Departure>,
}

impl OpeningsPage {
    fn open_line(&self, cx: &mut Context, index: i32) {
        if let Some((_, line)) = self.lines.get(index as usize) {
            self.analyse(cx, records::transcript(Board::default(), line));
        }
    }

    /// Shows the position before the move, with every move's value and the player's games.
    fn open_departure(&self, cx: &mut Context, index: i32) {
        let Some(departure) = self.departures.get(index as usize) else { return };
        let line = [&departure.line[..], &[departure.played.square]].concat();
        self.analyse(cx, Transcript { undone: 1, ..records::transcript(Board::default(), &line) });
    }

    fn analyse(&self, cx: &mut Context, transcript: Transcript) {
        let collection = self.own_games.clone();
        let subject = Subject { transcript, collection, ..Subject::empty(Game::Reversi) };
        cx.go(Route::Analysis(subject.into()));
    }

    fn find_departures(&mut self, cx: &Context) {
        let seats = own_games::seats(cx);
        let games = library::list(cx.session.archive(), &clock::zone());
        self.own_games =
            games.iter().filter(|game| seats.contains_key(&game.id)).cloned().collect();

        let seated = self.own_games.iter().map(|game| (&**game, seats[&game.id]));
        self.departures = departures::find(seated);
        self.departures.truncate(DEPARTURES_LISTED);
    }

    fn show_lines(&mut self, cx: &Context) {
        let profile = cx.session.profile();
        self.lines.clear();
        for seat in Seat::BOTH {
            let repertoire = profile.repertoire(seat);
            self.lines.extend(repertoire.lines().iter().map(|line| (seat, line.clone())));
        }

        let today = clock::today();
        let cards = rehearsal::cards(profile, today);
        let next = cards.iter().map(|card| card.due).min().unwrap_or(today);

        let view = cx.view::<OpeningsView>();
        view.set_lines(model(self.lines.iter().map(|(seat, line)| describe_line(*seat, line))));
        view.set_due(cards.iter().filter(|card| card.due <= today).count() as i32);
        view.set_days_to_wait((next - today).get_days());
    }
}

fn name_of(line: &[Square]) -> SharedString {
    openings::name(Board::default(), line).unwrap_or_default().into()
}

fn describe_line(seat: Seat, line: &[Square]) -> OwnLine {
    OwnLine { seat: bridge::seat(Some(seat)), name: name_of(line), moves: join_moves(line).into() }
}

fn describe_departure(departure: &Departure) -> ui::Departure {
    ui::Departure {
        opening: name_of(&departure.line),
        number: departure.line.len() as i32 + 1,
        played: departure.played.square.to_shared_string(),
        best: departure.best.to_shared_string(),
        loss: departure.loss,
        games: departure.played.games as i32,
        score: departure.played.score().map_or(NO_SCORE, |score| score as i32),
    }
}

impl Controller for OpeningsPage {
    fn refresh(&mut self, cx: &mut Context) {
        let revision = Some(cx.session.library_revision());
        if self.revision != revision {
            self.revision = revision;
            self.find_departures(cx);
        }

        self.show_lines(cx);
        let view = cx.view::<OpeningsView>();
        view.set_games(self.own_games.len() as i32);
        view.set_departures(model(self.departures.iter().map(describe_departure)));
    }
}
