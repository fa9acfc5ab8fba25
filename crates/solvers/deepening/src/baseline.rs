/// The instructions that a portable kernel may take for granted.
pub fn baseline_simd() -> impl fearless_simd::Simd {
    #[cfg(target_arch = "x86_64")]
    return fearless_simd::Level::baseline().as_sse2().expect("SSE2 is part of x86-64");
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    return fearless_simd::Level::baseline().as_wasm_simd128().expect("the build enables it");
    #[cfg(not(any(
        target_arch = "x86_64",
        all(target_arch = "wasm32", target_feature = "simd128")
    )))]
    return fearless_simd::Fallback::new();
}
