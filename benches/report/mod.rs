//! Prints figures beside their targets, and fails the run if one is missed.
#![allow(dead_code, reason = "each benchmark uses its own part")]

use std::process::ExitCode;

#[derive(Default)]
pub struct Report {
    missed: u32,
}

impl Report {
    pub fn at_least(&mut self, what: &str, value: f64, target: f64, unit: &str) {
        self.check(what, &format!("{value:.2}{unit}"), &format!("at least {target}{unit}"), value >= target);
    }

    pub fn at_most(&mut self, what: &str, value: f64, target: f64, unit: &str) {
        self.check(what, &format!("{value:.2}{unit}"), &format!("at most {target}{unit}"), value <= target);
    }

    pub fn between(&mut self, what: &str, value: f64, low: f64, high: f64, unit: &str) {
        self.check(
            what,
            &format!("{value:.2}{unit}"),
            &format!("{low} to {high}{unit}"),
            (low..=high).contains(&value),
        );
    }

    pub fn check(&mut self, what: &str, figure: &str, target: &str, met: bool) {
        self.missed += u32::from(!met);
        println!("{:<7}{what}: {figure} (target: {target})", if met { "ok" } else { "MISSED" });
    }

    /// A figure that has no target.
    pub fn note(&self, what: &str, figure: &str) {
        println!("{:<7}{what}: {figure}", "");
    }

    pub fn finish(self) -> ExitCode {
        if self.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}
