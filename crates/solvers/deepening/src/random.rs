//! For tests, which draw a solver's thresholds at random. They bring the generator.

/// Gives a random number below its argument.
pub type Rng<'a> = dyn FnMut(usize) -> usize + 'a;

/// One of `choices`, each as likely as the next.
pub fn pick<T: Copy, const N: usize>(rng: &mut Rng<'_>, choices: [T; N]) -> T {
    choices[rng(N)]
}
