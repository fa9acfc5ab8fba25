//! A chart's axis. Times and counts span many powers of ten, so theirs is logarithmic.

/// Maps values to pixels.
pub(super) struct Axis {
    low: f64,
    high: f64,
    pixels: (f64, f64),
    logarithmic: bool,
}

impl Axis {
    pub(super) fn over(
        values: impl Iterator<Item = f64> + Clone,
        pixels: (f64, f64),
        logarithmic: bool,
    ) -> Axis {
        let (low, high) = (values.clone().reduce(f64::min), values.reduce(f64::max));
        Axis { low: low.unwrap_or(1.0), high: high.unwrap_or(1.0), pixels, logarithmic }
    }

    /// A logarithmic axis, widened to whole powers of ten.
    pub(super) fn of_decades(
        values: impl Iterator<Item = f64> + Clone,
        pixels: (f64, f64),
    ) -> Axis {
        let axis = Axis::over(values, pixels, true);
        let low = axis.low.log10().floor();
        Axis {
            low: 10_f64.powf(low),
            high: 10_f64.powf(axis.high.log10().ceil().max(low + 1.0)),
            ..axis
        }
    }

    pub(super) fn ends(&self) -> (f64, f64) {
        (self.low, self.high)
    }

    /// Powers of ten, thinned until they are `apart` pixels from each other.
    pub(super) fn decades(&self, apart: f64) -> impl Iterator<Item = f64> {
        let step = apart / (self.place(self.low * 10.0) - self.place(self.low)).abs().max(1.0);
        (self.low.log10().round() as i32..=self.high.log10().round() as i32)
            .step_by(step.ceil() as usize)
            .map(|power| 10_f64.powi(power))
    }

    pub(super) fn place(&self, value: f64) -> f64 {
        let [value, low, high] = [value, self.low, self.high]
            .map(|each| if self.logarithmic { each.ln() } else { each });
        let share = if high > low { (value - low) / (high - low) } else { 0.5 };
        (self.pixels.0 + share * (self.pixels.1 - self.pixels.0)).round()
    }
}
