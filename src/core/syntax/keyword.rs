//! Values that are written as one of a few words.

use strum::VariantArray;

use super::ParseError;

/// An enum that derives `VariantArray` and `IntoStaticStr`, so that every value has a name.
pub trait Keyword: Copy + VariantArray + Into<&'static str> {
    fn name(self) -> &'static str {
        self.into()
    }

    /// The value with this name, in any letter case.
    fn named(name: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|value| value.name().eq_ignore_ascii_case(name))
    }

    fn names() -> Vec<&'static str> {
        Self::VARIANTS.iter().map(|value| value.name()).collect()
    }

    /// Like [`Keyword::named`], with an error that lists what `key` takes.
    fn value_of(key: &str, name: &str) -> Result<Self, ParseError> {
        Self::named(name).ok_or_else(|| ParseError::NotOneOf {
            key: key.into(),
            choices: Self::names(),
            found: name.into(),
        })
    }
}

impl<T: Copy + VariantArray + Into<&'static str>> Keyword for T {}

/// The name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.chars().take(32).flat_map(char::to_lowercase).collect();
    let distances = names.into_iter().map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name));
    let (distance, name) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= 1 + name.len() / 4).then_some(name)
}

/// Gives a public [`Keyword`] a `FromStr` whose errors speak of `key`.
macro_rules! keyword_from_str {
    ($type:ty, $key:literal) => {
        impl std::str::FromStr for $type {
            type Err = $crate::syntax::ParseError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::syntax::Keyword::value_of($key, name)
            }
        }
    };
}
pub(crate) use keyword_from_str;
