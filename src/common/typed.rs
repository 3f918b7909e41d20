//! Text that a person has typed or pasted.

/// Single spaces, and none of the invisible marks that come with pasting.
pub fn tidy(text: &str) -> String {
    let is_invisible = |letter: char| letter.is_control() || matches!(letter, '\u{ad}' | '\u{200b}' | '\u{feff}');
    let visible: String = text.chars().filter(|&letter| letter.is_whitespace() || !is_invisible(letter)).collect();
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Tidied, and cut to a limit.
pub fn shortened(text: &str, most_characters: usize) -> String {
    tidy(text).chars().take(most_characters).collect::<String>().trim_end().to_owned()
}
