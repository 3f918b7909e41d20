//! Text as a deck keeps it.

pub const MOST_CHARACTERS: usize = 60;

/// Text as a tile shows it: single spaces, and none of the invisible marks that come with pasting.
pub fn tidy(text: &str) -> String {
    let is_invisible = |letter: char| letter.is_control() || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{feff}');
    let visible: String = text.chars().filter(|&letter| letter.is_whitespace() || !is_invisible(letter)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Tidied, and cut to the limit.
pub fn short(text: &str) -> String {
    tidy(text).chars().take(MOST_CHARACTERS).collect::<String>().trim_end().to_owned()
}
