//! Sums over rows of floats, written so that the compiler vectorises them.
//!
//! Each sum has a fixed order, and `mul_add` rounds alike on every processor, so a training repeats
//! exactly.

/// Call this in a loop over rows. It keeps the compiler from vectorising across the rows, which is
/// far slower than along each.
#[inline(always)]
pub fn keep_rows_whole() {
    std::hint::black_box(());
}

/// Adds `scale` times `values` to `sums`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], scale: f32, values: &[f32; N]) {
    for lane in 0..N {
        sums[lane] = values[lane].mul_add(scale, sums[lane]);
    }
}

/// The sum of the lanes' products. `N` is a power of two.
#[inline(always)]
pub fn dot<const N: usize>(one: &[f32; N], other: &[f32; N]) -> f32 {
    let mut terms = [0.0; N];
    for lane in 0..N {
        terms[lane] = one[lane] * other[lane];
    }

    let mut half = N / 2;
    while half > 0 {
        for lane in 0..half {
            terms[lane] += terms[lane + half];
        }
        half /= 2;
    }
    terms[0]
}

/// Clamps a value. This is quicker than `f32::clamp`, which must keep a NaN.
#[inline(always)]
pub fn fast_clamp(value: f32, least: f32, most: f32) -> f32 {
    let value = if value > least { value } else { least };
    if value < most { value } else { most }
}

/// The activation: a clipped ReLU.
#[inline(always)]
pub fn clip(value: f32, most: f32) -> f32 {
    fast_clamp(value, 0.0, most)
}

/// The slope at the input of [`clip`], given that input's `value` and the `slope` at its output.
#[inline(always)]
pub fn back_through_clip(slope: f32, value: f32, most: f32) -> f32 {
    if (value > 0.0) & (value < most) { slope } else { 0.0 }
}
