//! The player's own kingdoms, and the one that is being written.

use crate::common::lang::Lang;
use crate::games::riket::kingdom::{Key, Sheet};

/// The files of the kingdoms that are saved on this device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Library(pub Vec<String>);

impl Library {
    /// Adds a kingdom unless the very same one is there. A shared name replaces nothing.
    pub fn keep(&mut self, text: &str) {
        if !self.0.iter().any(|kept| kept == text) {
            self.0.push(text.to_owned());
        }
    }

    /// Gives back the kingdom, if it was there.
    #[cfg(feature = "page")]
    pub fn remove(&mut self, text: &str) -> Option<Library> {
        let index = self.0.iter().position(|kept| kept == text)?;
        Some(Library(vec![self.0.remove(index)]))
    }
}

/// What the editor holds, which need not be a kingdom yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub text: String,
    /// The text that the editor was opened with.
    pub original: String,
    /// Whether that text is an own kingdom, whose place this is to take.
    pub replaces: bool,
}

impl Draft {
    pub fn is_changed(&self) -> bool {
        self.text != self.original
    }
}

/// The name in a file, even in one that has faults further down.
pub fn title(text: &str, lang: Lang) -> String {
    let first = || Sheet::parse(text.lines().next().unwrap_or_default());
    let name = Sheet::parse(text).or_else(|_| first()).map(|sheet| sheet.0[0].get(Key::Kingdom, lang).to_owned());
    name.ok().filter(|name| !name.is_empty()).unwrap_or_else(|| lang.pick("Namnlöst", "Nameless").to_owned())
}
