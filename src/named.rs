//! Closed sets of choices, each with the name that files, links and scripts use.

use strum::VariantArray;

/// Comes with strum's `IntoStaticStr` and `VariantArray`.
pub(crate) trait Named: Copy + VariantArray + Into<&'static str> {
    fn name(self) -> &'static str {
        self.into()
    }

    /// The choice with this name, in any letter case.
    fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|choice| choice.name().eq_ignore_ascii_case(name))
    }
}

impl<T: Copy + VariantArray + Into<&'static str>> Named for T {}
