//! Autosave. Every failure is told to the player here, so that a game only loads and stores.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::notices::Notice;
use super::settings::{lang, t};
use crate::common::save::{self, Save, SaveError};
use crate::platform::clock;
use crate::platform::storage::{self, StorageError};
use crate::tr;

thread_local! {
    /// The text that this page last read or wrote under each key, and so knows to be readable.
    static KNOWN: RefCell<BTreeMap<&'static str, String>> = RefCell::default();
}

/// The saved value. One that cannot be read is left as it is, and the player is told.
pub fn load<T: Save>() -> Option<T> {
    let text = storage::read(T::KIND)?;
    let value = save::decode(&text).inspect_err(|&error| tell_unreadable(T::KIND, error)).ok()?;
    KNOWN.with_borrow_mut(|known| known.insert(T::KIND, text));
    Some(value)
}

/// Saves the value, unless that would overwrite a save that cannot be read. Says whether it was saved.
pub fn store<T: Save>(value: &T) -> bool {
    may_replace::<T>() && write(T::KIND, save::encode(value))
}

/// Changes a collection as it is stored right now, so that what another tab added is kept.
pub fn update<T: Save + Default>(change: impl FnOnce(&mut T)) -> T {
    let mut value = load().unwrap_or_default();
    change(&mut value);
    store(&value);
    value
}

pub fn remove<T: Save>() {
    if may_replace::<T>() {
        storage::remove(T::KIND);
    }
}

fn may_replace<T: Save>() -> bool {
    let is_known = |text: &String| KNOWN.with_borrow(|known| known.get(T::KIND) == Some(text));
    storage::read(T::KIND).as_ref().is_none_or(is_known) || load::<T>().is_some()
}

fn write(key: &'static str, text: String) -> bool {
    let written = storage::write(key, &text).inspect_err(|&error| tell_not_saving(error));
    KNOWN.with_borrow_mut(|known| known.insert(key, text));
    written.is_ok()
}

/// Says, once per page, that storage refuses.
pub fn tell_not_saving(error: StorageError) {
    let text = match error {
        StorageError::Blocked => t(
            "Ingenting sparas, eftersom webbläsaren blockerar lagring. Du kan spela som vanligt tills du stänger fliken.",
            "Nothing is being saved, because the browser blocks storage. You can play as usual until you close the tab.",
        ),
        StorageError::Full => t(
            "Ingenting sparas, eftersom lagringen är full. Du kan spela vidare. Frigör utrymme för att spara igen.",
            "Nothing is being saved, because storage is full. You can play on. Free some space to save again.",
        ),
    };
    Notice::problem(text).once("not saving").show();
}

fn tell_unreadable(key: &'static str, error: SaveError) {
    let text = move || {
        let cause = error.cause().get(lang());
        tr!(
            lang(),
            "Det som sparats kan inte öppnas: {cause}. Det lämnas orört, så det du gör nu sparas inte.",
            "Your save cannot be opened: {cause}. It is kept untouched, so what you do now is not saved."
        )
    };
    Notice::problem(text)
        .once(key)
        .action(t("Lägg undan det och spara igen", "Set it aside and save again"), move || set_aside(key))
        .show();
}

/// Moves a save to a key of its own, where it is still part of every backup.
fn set_aside(key: &str) {
    let Some(text) = storage::read(key) else { return };
    match storage::write(&format!("set-aside.{key}.{}", clock::now()), &text) {
        Ok(()) => storage::remove(key),
        Err(error) => tell_not_saving(error),
    }
}

pub(super) fn watch_other_tabs() {
    KNOWN.take();
    storage::on_change_elsewhere(|key| {
        if key != "settings" && KNOWN.with_borrow(|known| known.contains_key(key)) {
            let text = t(
                "Spelet är också öppet i en annan flik. Det parti du spelade senast är det som sparas.",
                "This game is also open in another tab. The one that you play in last is the one that is saved.",
            );
            Notice::problem(text).once("other tab").show();
        }
    });
}
