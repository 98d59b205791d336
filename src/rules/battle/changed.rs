//! A stat on its way through its modifiers: the sums first, and then the factors.

use crate::rules::content::{Change, LARGEST_AMOUNT, Modifier};

pub(super) struct Changed {
    sum: f64,
    scale: f64,
}

impl Changed {
    pub fn from(base: f64) -> Self {
        Self { sum: base, scale: 1.0 }
    }

    pub fn apply(&mut self, modifier: &Modifier) {
        match modifier.does {
            Change::Add(_, amount) => self.sum += amount,
            Change::Scale(_, factor) => self.scale = (self.scale * factor).min(LARGEST_AMOUNT),
            _ => {}
        }
    }

    pub fn result(self) -> f64 {
        (self.sum * self.scale).max(0.0)
    }
}
