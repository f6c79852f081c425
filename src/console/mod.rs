//! The games for a person at a terminal. They drive a `Session`.
