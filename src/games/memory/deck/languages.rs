//! The languages that a side can have.

/// Each tag, and the language's own name for itself.
pub const ALL: [(&str, &str); 28] = [
    ("sv", "Svenska"),
    ("en", "English"),
    ("da", "Dansk"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("hr", "Hrvatski"),
    ("it", "Italiano"),
    ("ku", "Kurdî"),
    ("nl", "Nederlands"),
    ("nb", "Norsk"),
    ("pl", "Polski"),
    ("pt", "Português"),
    ("ro", "Română"),
    ("so", "Soomaali"),
    ("fi", "Suomi"),
    ("tr", "Türkçe"),
    ("el", "Ελληνικά"),
    ("ru", "Русский"),
    ("uk", "Українська"),
    ("ar", "العربية"),
    ("fa", "فارسی"),
    ("he", "עברית"),
    ("hi", "हिन्दी"),
    ("th", "ไทย"),
    ("zh", "中文"),
    ("ja", "日本語"),
    ("ko", "한국어"),
];

/// The tag, or nothing if it is not one of these.
pub fn known(tag: &str) -> &str {
    if ALL.iter().any(|(known, _)| *known == tag) { tag } else { "" }
}

pub fn name(tag: &str) -> &'static str {
    ALL.iter().find(|(known, _)| *known == tag).map_or("", |(_, name)| name)
}
