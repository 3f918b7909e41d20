//! Väsenjakt's throws, battles and gyms.

#[path = "../support/mod.rs"]
mod support;

mod battles;
mod clocks;
mod fighters;
mod holding;
mod samples;
mod sequences;
mod throwing;
mod trainers;
mod vanishing;
