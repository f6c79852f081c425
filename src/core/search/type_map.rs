//! A place for what each game keeps, in a type that names none.

use std::any::Any;
use std::fmt;

/// At most one value of each type.
#[derive(Default)]
pub struct TypeMap(Vec<Box<dyn Any + Send + Sync>>);

impl TypeMap {
    /// The value of this type, which begins as its default.
    pub fn get<T: Any + Default + Send + Sync>(&mut self) -> &mut T {
        let at = self.0.iter().position(|value| value.is::<T>()).unwrap_or_else(|| {
            self.0.push(Box::<T>::default());
            self.0.len() - 1
        });
        self.0[at].downcast_mut().expect("it has that type")
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

impl fmt::Debug for TypeMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TypeMap").finish_non_exhaustive()
    }
}
