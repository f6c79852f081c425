//! A place for what each game keeps, in a type that names none.

use std::any::Any;
use std::fmt;
use std::sync::{Mutex, PoisonError};

/// At most one value of each type. The mutex is never locked; it makes this `Sync` though the values are not.
#[derive(Default)]
pub struct TypeMap(Mutex<Vec<Box<dyn Any + Send>>>);

impl TypeMap {
    /// The value of this type, which begins as its default.
    pub fn get<T: Any + Default + Send>(&mut self) -> &mut T {
        let values = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let at = values.iter().position(|value| value.is::<T>()).unwrap_or_else(|| {
            values.push(Box::<T>::default());
            values.len() - 1
        });
        values[at].downcast_mut().expect("it has that type")
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}

impl fmt::Debug for TypeMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TypeMap").finish_non_exhaustive()
    }
}
