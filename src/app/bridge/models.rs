//! Lists for the views.

use std::rc::Rc;

use slint::{Model, ModelRc, VecModel};

/// A model with fixed rows.
pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}

/// A model that changes row by row, so that its elements and their animations live on.
#[derive(Default)]
pub struct Rows<T>(Rc<VecModel<T>>);

impl<T: Clone + PartialEq + 'static> Rows<T> {
    pub fn model(&self) -> ModelRc<T> {
        self.0.clone().into()
    }

    /// Replaces the rows. The view hears only about those that differ.
    pub fn set(&self, rows: impl IntoIterator<Item = T>) {
        let mut count = 0;
        for row in rows {
            match self.0.row_data(count) {
                None => self.0.push(row),
                Some(old) if old != row => self.0.set_row_data(count, row),
                Some(_) => {}
            }
            count += 1;
        }

        for surplus in (count..self.0.row_count()).rev() {
            self.0.remove(surplus);
        }
    }
}

/// A model of `count` rows that makes each one only when it scrolls into view.
pub fn lazy_model<T: 'static>(
    count: usize,
    make_row: impl Fn(usize) -> Option<T> + 'static,
) -> ModelRc<T> {
    ModelRc::new(LazyModel { count, make_row })
}

struct LazyModel<F> {
    count: usize,
    make_row: F,
}

impl<T, F: Fn(usize) -> Option<T>> Model for LazyModel<F> {
    type Data = T;

    fn row_count(&self) -> usize {
        self.count
    }

    fn row_data(&self, row: usize) -> Option<T> {
        (self.make_row)(row)
    }

    /// The rows never change, so there is nothing to track.
    fn model_tracker(&self) -> &dyn slint::ModelTracker {
        &()
    }
}
