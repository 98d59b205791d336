//! Draws fewer pixels while frames are slow, and more again once they are not.

/// A frame that takes this many times its due is slow.
const SLOW: f32 = 1.4;
/// Fewer pixels must bring a frame down to this share of its time, or the processor is the cause.
const WORTHWHILE: f32 = 0.9;
const SAMPLE_SECONDS: f32 = 1.0;
const LEAST_SAMPLE_FRAMES: usize = 3;
/// Before a change that did not work is tried again. It doubles each time.
const FIRST_WAIT_SECONDS: f32 = 8.0;
const LONGEST_WAIT_SECONDS: f32 = 256.0;

#[derive(Default)]
pub struct Resolution {
    /// Each halves the number of pixels.
    steps: u8,
    sample: Vec<f32>,
    /// The change that the next sample will judge.
    trial: Option<Trial>,
    lowering: Patience,
    raising: Patience,
}

struct Trial {
    steps_before: u8,
    seconds_before: f32,
}

#[derive(Default)]
struct Patience {
    wait: f32,
    waited: f32,
}

impl Patience {
    fn wait_longer(&mut self) {
        self.wait = (self.wait * 2.0).clamp(FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS);
        self.waited = 0.0;
    }

    fn has_waited(&self) -> bool {
        self.waited >= self.wait
    }
}

impl Resolution {
    /// Pixels to a dp. Below one, text could not be read.
    pub fn density(&self, device: f32) -> f32 {
        (device * libm::exp2f(-0.5 * f32::from(self.steps))).max(device.min(1.0))
    }

    /// For a frame that followed the last at once. It should have taken `due` seconds.
    pub fn note_frame(&mut self, seconds: f32, due: f32, device: f32) {
        self.sample.push(seconds);
        let total: f32 = self.sample.iter().sum();
        if total >= SAMPLE_SECONDS && self.sample.len() >= LEAST_SAMPLE_FRAMES {
            self.sample.sort_by(f32::total_cmp);
            let median = self.sample[self.sample.len() / 2];
            self.sample.clear();
            self.lowering.waited += total;
            self.raising.waited += total;
            self.judge(median, due, device);
        }
    }

    fn judge(&mut self, seconds: f32, due: f32, device: f32) {
        let (is_slow, steps_before) = (seconds > SLOW * due, self.steps);
        match self.trial.take() {
            Some(trial) if trial.steps_before < self.steps => {
                if seconds > WORTHWHILE * trial.seconds_before {
                    self.steps = trial.steps_before;
                    self.lowering.wait_longer();
                } else {
                    self.raising.wait = self.raising.wait.max(FIRST_WAIT_SECONDS);
                    self.raising.waited = 0.0;
                }
            }
            Some(trial) if is_slow => {
                self.steps = trial.steps_before;
                self.raising.wait_longer();
            }
            _ => {
                if is_slow && self.lowering.has_waited() {
                    let lowest = (2.0 * libm::log2f(device)).ceil() as u8;
                    let wanted = libm::log2f(seconds / due).round().max(1.0) as u8;
                    self.steps = (self.steps + wanted).min(lowest);
                } else if !is_slow && self.raising.has_waited() {
                    self.steps = self.steps.saturating_sub(1);
                }
                self.trial = (self.steps != steps_before)
                    .then_some(Trial { steps_before, seconds_before: seconds });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Resolution;

    const DUE: f32 = 1.0 / 60.0;

    /// The density in use for most of ten minutes on a screen of three pixels to a dp, where a
    /// frame costs what `cost` says of its pixels to a square dp.
    fn usual_density(resolution: &mut Resolution, cost: impl Fn(f32) -> f32) -> f32 {
        let (mut seen, mut clock) = (Vec::new(), 0.0);
        while clock < 600.0 {
            let density = resolution.density(3.0);
            let seconds = (cost(density * density) / DUE).ceil() * DUE;
            resolution.note_frame(seconds, DUE, 3.0);
            seen.push(density);
            clock += seconds;
        }
        seen.sort_by(f32::total_cmp);
        let usual = seen[seen.len() / 2];
        assert!(seen.iter().filter(|it| **it == usual).count() > seen.len() * 9 / 10);
        (usual * 100.0).round() / 100.0
    }

    #[test]
    fn a_weak_gpu_gets_the_most_pixels_that_it_can_keep_up_with() {
        for (a_pixel, density) in [(0.001, 3.0), (0.003, 2.12), (0.006, 1.5), (0.1, 1.0)] {
            let found = usual_density(&mut Resolution::default(), |pixels| pixels * a_pixel);
            assert_eq!(found, density);
        }
    }

    #[test]
    fn a_slow_processor_or_a_screen_held_to_30_frames_keeps_every_pixel() {
        for seconds in [0.03, 0.2] {
            assert_eq!(usual_density(&mut Resolution::default(), |_| seconds), 3.0);
        }
    }

    #[test]
    fn the_pixels_come_back_after_a_slow_spell() {
        let mut resolution = Resolution::default();
        assert_eq!(usual_density(&mut resolution, |pixels| pixels * 0.1), 1.0);
        assert_eq!(usual_density(&mut resolution, |pixels| pixels * 0.001), 3.0);
    }
}
