//! Numbers as people read them.

use maxtile_core::{Direction, Solution};

/// Three significant digits, or more if they come before the point.
fn rounded(value: f64) -> String {
    let decimals = if value >= 99.95 {
        0
    } else if value >= 9.995 {
        1
    } else {
        2
    };
    format!("{value:.decimals$}")
}

pub fn seconds(seconds: f64) -> String {
    let (scale, unit) = [(1.0, "s"), (1e3, "ms"), (1e6, "µs")]
        .into_iter()
        .find(|(scale, _)| seconds * scale >= 0.9995)
        .unwrap_or((1e9, "ns"));
    format!("{} {unit}", rounded(seconds * scale))
}

pub fn bytes(bytes: u64) -> String {
    match bytes {
        0..1024 => format!("{bytes} B"),
        1024..1_048_576 => format!("{} KiB", rounded(bytes as f64 / 1024.0)),
        _ => format!("{} MiB", rounded(bytes as f64 / 1_048_576.0)),
    }
}

/// `1,365`.
pub fn count(count: u64) -> String {
    if count < 1000 {
        count.to_string()
    } else {
        format!("{},{:03}", self::count(count / 1000), count % 1000)
    }
}

/// A mean of counts, or a tick of an axis.
pub fn whole_number(value: f64) -> String {
    count(value.round() as u64)
}

pub fn ratio(ratio: f64) -> String {
    if ratio < 1000.0 {
        format!("{}×", rounded(ratio))
    } else {
        format!("{}×", count(ratio as u64))
    }
}

/// `1 move`, or `5 moves`.
pub fn moves(count: usize) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}

/// The answer, or `4096..8192` if it is not proven.
pub fn answer(solution: &Solution) -> String {
    if solution.is_proven() {
        solution.tile().to_string()
    } else {
        format!("{}..{}", solution.tile(), solution.upper_bound())
    }
}

/// A tile in at most four characters: 2048 is `2k`.
pub fn short_tile(value: u64) -> String {
    match [(30, "G"), (20, "M"), (10, "k")].into_iter().find(|(shift, _)| value >> shift > 0) {
        Some((shift, unit)) => format!("{}{unit}", value >> shift),
        None => value.to_string(),
    }
}

/// The moves of a solution as words, for JSON.
pub fn move_names(solution: &Solution) -> Vec<&'static str> {
    solution.moves().iter().map(|direction| direction.name()).collect()
}

/// Such as `LUR`.
pub fn letters(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_get_a_fitting_unit() {
        assert_eq!(
            [2.5, 0.9999, 0.012_34, 4.5e-4, 8e-8].map(seconds),
            ["2.50 s", "1.00 s", "12.3 ms", "450 µs", "80.0 ns"]
        );
        assert_eq!([7, 1_002_003].map(count), ["7", "1,002,003"]);
        assert_eq!([512, 1024, 1 << 38].map(short_tile), ["512", "1k", "256G"]);
    }
}
