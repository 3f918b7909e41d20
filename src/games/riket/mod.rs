//! Riket: a text adventure against the clock.
