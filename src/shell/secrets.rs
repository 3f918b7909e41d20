//! What keeps a player signed in. Losing it costs only a login, so no failure is told.

use crate::common::save::{self, Save};
use crate::platform::{storage, tab_storage};

#[derive(Clone, Copy)]
pub enum Scope {
    Device,
    /// Through reloads, until the tab is closed.
    Tab,
}

impl Scope {
    pub fn load<T: Save>(self) -> Option<T> {
        let text = match self {
            Scope::Device => storage::read(T::KIND),
            Scope::Tab => tab_storage::read(T::KIND),
        };
        save::decode(&text?).ok()
    }

    pub fn store<T: Save>(self, value: Option<&T>) {
        match (self, value.map(save::encode)) {
            (Scope::Device, Some(text)) => _ = storage::write(T::KIND, &text),
            (Scope::Device, None) => storage::remove(T::KIND),
            (Scope::Tab, text) => tab_storage::write(T::KIND, text.as_deref()),
        }
    }
}
