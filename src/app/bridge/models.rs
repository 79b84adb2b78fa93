//! Lists for the views.

use std::rc::Rc;

use slint::{Model, ModelRc, VecModel};

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(VecModel::from_iter(rows))
}

/// A model that changes row by row, so that its elements and their animations live on.
#[derive(Default)]
pub struct Rows<T>(Rc<VecModel<T>>);

impl<T: Clone + PartialEq + 'static> Rows<T> {
    pub fn model(&self) -> ModelRc<T> {
        self.0.clone().into()
    }

    pub fn set(&self, rows: impl IntoIterator<Item = T>) {
        let mut count = 0;
        for row in rows {
            match self.0.row_data(count) {
                None => self.0.push(row),
                Some(old) if old != row => self.0.set_row_data(count, row),
                Some(_) => (),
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
    row: impl Fn(usize) -> Option<T> + 'static,
) -> ModelRc<T> {
    struct Lazy<F>(usize, F);

    impl<T, F: Fn(usize) -> Option<T>> Model for Lazy<F> {
        type Data = T;

        fn row_count(&self) -> usize {
            self.0
        }

        fn row_data(&self, row: usize) -> Option<T> {
            self.1(row)
        }

        fn model_tracker(&self) -> &dyn slint::ModelTracker {
            &()
        }
    }

    ModelRc::new(Lazy(count, row))
}
