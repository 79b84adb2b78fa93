//! How a session's events become records.

use std::rc::Rc;

use super::state::Session;
use crate::history::{Event, Order, Record};
use crate::store::{Request, StoreLink, WriteJob};

impl<S: StoreLink> Session<S> {
    /// Adds events to the archive, and has them stored. After a crash, all are there or none is.
    pub fn record(&mut self, events: impl IntoIterator<Item = Event>) {
        let records = self.put_in_order(events);
        self.store_records(records);
    }

    /// An order that comes after every record that this session has seen.
    pub(super) fn next_order(&self) -> Order {
        self.archive.latest_order().next(self.now(), self.host.random())
    }

    /// Makes records that follow all that this session has seen, and each other.
    pub(super) fn put_in_order(&self, events: impl IntoIterator<Item = Event>) -> Vec<Record> {
        let mut order = self.next_order();
        let mut records = Vec::new();

        for mut event in events {
            if let Event::Study(study) = &mut event {
                study.replaces = self.archive.study_orders(study.id);
            }

            let mut record = Record::new(event, order);
            // Another device may get this record before it learns that the game was restored.
            if record.event.is_erasable() {
                record.restored = self.archive.ledger().restored(record.event.id());
            }
            records.push(record);
            order = order.just_after();
        }
        records
    }

    pub(super) fn store_records(&mut self, records: Vec<Record>) {
        if records.is_empty() {
            return;
        }
        if let Some(early) = &mut self.recorded_before_load {
            early.extend(records.iter().cloned());
        }

        // A move changes nothing that a screen shows of the archive.
        if !records.iter().all(|record| record.event.is_save()) {
            self.has_changed = true;
        }
        let is_about_games = |record: &Record| {
            !matches!(record.event, Event::Save(_) | Event::Review(_) | Event::Preference(_))
        };
        if records.iter().any(is_about_games) {
            self.library_revision += 1;
        }

        Rc::make_mut(&mut self.archive).extend(records.iter().cloned());
        self.write(WriteJob::Records(records));
    }

    pub(super) fn write(&mut self, job: WriteJob) {
        self.store.send(Request::Write(job));
    }
}
