//! What an archive knows of a game besides its result: its review, its drills and its study.

use std::collections::HashMap;

use jiff::civil::Date;

use super::state::Archive;
use crate::history::event::{Event, EventKind, Reviewed};
use crate::history::id::Id;
use crate::history::order::Order;
use crate::history::study::Study;

impl Archive {
    /// Every study, oldest first.
    pub fn studies(&self) -> &[Study] {
        &self.studies
    }

    /// Whether a study has this id, in the bin or not.
    pub(crate) fn has_study(&self, id: Id) -> bool {
        self.about(EventKind::Study, id).next().is_some()
    }

    /// The study with this id.
    pub fn study(&self, id: Id) -> Option<&Study> {
        // Most games have none, and that is far quicker to tell.
        if !self.has_study(id) {
            return None;
        }
        self.studies.iter().find(|study| study.id == id)
    }

    /// The most thorough review of a game.
    pub fn review(&self, id: Id) -> Option<&Reviewed> {
        let record = self.about(EventKind::Review, id).next()?;
        if let Event::Review(review) = &record.event { Some(review) } else { None }
    }

    /// The days on which a mistake was put right, the earliest first.
    pub fn days_solved(&self, id: Id, ply: usize) -> impl Iterator<Item = Date> {
        let mut days = Vec::new();
        for record in self.about(EventKind::Solved, id) {
            if let Event::Solved(solved) = &record.event
                && solved.ply == ply
            {
                days.push(solved.day);
            }
        }
        days.sort();
        days.into_iter()
    }

    /// The last perfect round of a Classic game, or 0. `None` until its replay has been searched.
    pub fn perfect_round(&self, id: Id) -> Option<u32> {
        let record = self.about(EventKind::Rounds, id).next()?;
        if let Event::Rounds(rounds) = &record.event { Some(rounds.perfect) } else { None }
    }

    /// The orders of the versions that a study is made of just now.
    pub(crate) fn study_orders(&self, id: Id) -> Vec<Order> {
        self.about(EventKind::Study, id).map(|record| record.order).collect()
    }

    pub(super) fn list_studies(&mut self) {
        self.drop_what_is_over(EventKind::Study);

        let mut studies: Vec<Study> = Vec::new();
        let mut indices = HashMap::new();
        for record in self.present(EventKind::Study).into_iter().rev() {
            let Event::Study(version) = &record.event else { continue };
            let index = *indices.entry(version.id).or_insert(studies.len());
            match studies.get_mut(index) {
                Some(newest) => newest.add_lines_of(version),
                None => studies.push(version.clone()),
            }
        }

        studies.reverse();
        self.studies = studies;
    }
}
