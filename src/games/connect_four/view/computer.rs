//! The choice of a computer opponent, on an empty board.

use super::live_table::LiveTable;
use super::row::row;
use crate::games::connect_four::rules::{Level, Seat};
use crate::games::connect_four::text;
use crate::shell::prelude::*;

const LEVELS: [(Level, &str, Phrase); 4] = [
    (Level::Easy, "dices", Phrase("Lägger på måfå", "Plays at random")),
    (Level::Medium, "eye", Phrase("Ser ett par drag framåt", "Sees a couple of moves ahead")),
    (Level::Hard, "zap", Phrase("Stark, men går att slå", "Strong, but can be beaten")),
    (Level::Perfect, "trophy", Phrase("Gör aldrig fel", "Never makes a mistake")),
];

#[component]
pub fn Levels(live: LiveTable) -> impl IntoView {
    let level = move |(level, icon, style): (Level, &'static str, Phrase)| {
        let seat = Seat::Computer(level);
        row(icon, text::seat(seat, lang()), style.get(lang()), move || {
            live.computer_open.set(false);
            live.play_against(seat);
        })
    };
    view! { <div class="rows">{move || LEVELS.map(level)}</div> }
}
