//! Memory: find the pairs.
