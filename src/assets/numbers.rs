//! Large numbers as each language writes them: 1.5K, 1,5 Mio. or 1.5万.

/// Ten steps of three and a last three, which is past the largest amount.
const MOST_DIGITS: usize = 33;

#[derive(Default)]
pub struct Numbers {
    decimal_mark: char,
    /// What each suffix multiplies the one before it by.
    step: f64,
    /// The first is empty.
    suffixes: Vec<String>,
}

impl Numbers {
    /// From a translation's three messages.
    pub fn new(decimal_mark: &str, digits: &str, suffixes: &str) -> Result<Self, String> {
        let (digits, step) = match digits {
            "3" => (3, 1e3),
            "4" => (4, 1e4),
            _ => return Err("`large_number_digits` must be 3 or 4".into()),
        };
        let suffixes = [""].into_iter().chain(suffixes.split_whitespace());
        let suffixes = Vec::from_iter(suffixes.map(|suffix| suffix.replace('_', "\u{a0}")));
        let (given, needed) = (suffixes.len() - 1, MOST_DIGITS.div_ceil(digits) - 1);
        if given != needed {
            return Err(format!("`large_number_suffixes` must have {needed}, not {given}"));
        }
        Ok(Self { decimal_mark: if decimal_mark == "," { ',' } else { '.' }, step, suffixes })
    }

    /// Three digits of it, or four where the step has four, and their suffix.
    pub fn figure(&self, value: f64) -> (f64, &str) {
        let size = |suffix: usize| libm::pow(self.step, suffix as f64);
        let suffix = (1..self.suffixes.len()).take_while(|it| value >= size(*it)).count();
        let value = value / size(suffix);
        let steps = match value {
            ..10.0 => 100.0,
            ..100.0 => 10.0,
            _ => 1.0,
        };
        ((value * steps).round() / steps, &self.suffixes[suffix])
    }

    /// With one decimal at most.
    pub fn shortened(&self, value: f64, round: impl Fn(f64) -> f64) -> String {
        let (mut value, mut suffix) = (value.max(0.0), 0);
        // Rounding may carry it into the next step.
        while round(value) >= self.step && suffix + 1 < self.suffixes.len() {
            (value, suffix) = (value / self.step, suffix + 1);
        }
        let (value, ending) = (value.min(self.step - 1.0), &self.suffixes[suffix]);
        let tenths = round(value * 10.0) as u32;
        match (tenths / 10, tenths % 10) {
            (whole @ ..100, tenth @ 1..) if suffix > 0 => {
                format!("{whole}{}{tenth}{ending}", self.decimal_mark)
            }
            _ => format!("{}{ending}", round(value) as u32),
        }
    }
}
