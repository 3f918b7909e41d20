//! An enum's values as an array, so that no list of them is kept by hand.

use strum::VariantArray;

/// Every value, in the order declared: `const ALL: [Team; Team::COUNT] = all();`
pub(crate) const fn all<T: VariantArray + Copy, const COUNT: usize>() -> [T; COUNT] {
    *T::VARIANTS.first_chunk().expect("`COUNT` is the number of values")
}
