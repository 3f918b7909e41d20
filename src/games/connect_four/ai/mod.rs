//! The computer players, as the worker runs them.

pub mod levels;
