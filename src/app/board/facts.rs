//! Works out what a screen reader can be told about a position.

use std::fmt::Display;

use roundel_core::games::duel::{Duel, Seat};

use super::squares;
use super::stage::Stage;
use crate::app::shell::prelude::*;

/// Counts some things, and joins their names with commas.
pub fn listing(things: impl IntoIterator<Item = impl Display>) -> Listing {
    let names: Vec<_> = things.into_iter().map(|thing| thing.to_string()).collect();
    Listing { count: names.len() as i32, names: names.join(", ").into() }
}

/// The facts of the position that is on the board. `marked` holds the squares that a reason is about.
pub fn of<S: Stage>(duel: &Duel<S::Board>, marked: &[usize]) -> Facts {
    let position = duel.position();
    let pieces = |seat| {
        let held = squares::all::<S>().filter(|&square| S::owner(&position, square) == Some(seat));
        name_squares::<S>(&position, held)
    };

    let mut facts = Facts {
        ply: duel.ply() as i32,
        passed: bridge::seat(duel.passed()),
        legal: listing(squares::legal_moves::<S>(&position)),
        marked: name_squares::<S>(&position, marked.iter().copied()),
        first_pieces: pieces(Seat::First),
        second_pieces: pieces(Seat::Second),
        ..Facts::default()
    };

    if let Some(last_ply) = duel.ply().checked_sub(1) {
        let before = duel.position_at(last_ply);
        let is_turned = |&square: &usize| {
            let old_owner = S::owner(&before, square);
            old_owner.is_some() && old_owner != S::owner(&position, square)
        };
        facts.mover = bridge::seat(duel.line().nth(last_ply).map(|(seat, _)| seat));
        facts.turned = name_squares::<S>(&position, squares::all::<S>().filter(is_turned));
    }

    S::add_facts(duel, &mut facts);
    facts
}

/// Each move with its value, such as `d3 +2, c4 -6`.
pub fn values<S: Stage>(position: &S::Board, values: &[SquareValue]) -> SharedString {
    let valued = values.iter().filter_map(|value| {
        let chosen = S::move_at(position, value.index as usize)?;
        Some(format!("{chosen} {:+}", value.value))
    });
    listing(valued).names
}

fn name_squares<S: Stage>(position: &S::Board, squares: impl Iterator<Item = usize>) -> Listing {
    listing(squares.filter_map(|square| S::move_at(position, square)))
}
