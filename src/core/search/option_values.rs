//! The values of the games' own options, in a type that names none.

use std::any::Any;
use std::sync::Arc;

/// At most one value of each type. A clone shares them.
#[derive(Clone, Debug, Default)]
pub struct OptionValues(Vec<Arc<dyn Any + Send + Sync>>);

impl OptionValues {
    pub fn get<T: Any + Clone + Default>(&self) -> T {
        self.0.iter().find_map(|value| value.downcast_ref()).cloned().unwrap_or_default()
    }

    pub fn set<T: Any + Send + Sync>(&mut self, value: T) {
        self.0.retain(|value| !value.is::<T>());
        self.0.push(Arc::new(value));
    }

    /// Whether one is an unchanged clone of the other.
    pub fn is(&self, other: &Self) -> bool {
        self.0.len() == other.0.len()
            && self.0.iter().zip(&other.0).all(|(own, other)| Arc::ptr_eq(own, other))
    }
}
