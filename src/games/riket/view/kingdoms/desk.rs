//! The state of the list and the editor, and the one place where a draft or the own kingdoms change.

use std::sync::Arc;

use crate::games::riket::kingdom::{Cause, Fault, Key, Kingdom, Sheet};
use crate::games::riket::making::{self, Draft, Library};
use crate::games::riket::view::live_session::LiveSession;
use crate::platform::files::{self, FileError};
use crate::shell::prelude::*;

/// The checks play whole games, so they wait for a gap in the typing.
const CHECK_AFTER_MS: u32 = 400;

/// The topic of the offer to undo, which holds until the next change.
pub const UNDO: &str = "undo";

/// A record that stays the same while others come and go around it.
#[derive(Clone, Copy, PartialEq)]
pub enum At {
    Kingdom,
    /// The first, second and so on of the places, or of the people.
    Nth(Key, usize),
    /// By its position in `THINGS`.
    Thing(usize),
}

impl At {
    pub fn index(self, sheet: &Sheet) -> Option<usize> {
        match self {
            At::Kingdom => Some(0),
            At::Nth(kind, number) => sheet.all(kind).get(number).copied(),
            At::Thing(kind) => sheet.thing(kind),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub live: LiveSession,
    pub library: RwSignal<Library>,
    pub editing: RwSignal<bool>,
    pub draft: RwSignal<Draft>,
    /// The draft as the form shows it, or as it last was before its text became unreadable.
    pub sheet: RwSignal<Sheet>,
    pub is_readable: RwSignal<bool>,
    /// Which of the places the form shows.
    pub place: RwSignal<usize>,
    pub verdict: RwSignal<Result<Arc<Kingdom>, Fault>>,
    timer: Timer,
    tasks: Tasks,
}

impl Desk {
    pub fn new(live: LiveSession) -> Desk {
        Desk {
            live,
            library: RwSignal::default(),
            editing: RwSignal::new(false),
            draft: RwSignal::default(),
            sheet: RwSignal::new(Sheet::starter(Lang::En)),
            is_readable: RwSignal::new(true),
            place: RwSignal::new(0),
            verdict: RwSignal::new(Err(Cause::Missing(Key::Place).at(0))),
            timer: Timer::new(),
            tasks: Tasks::new(),
        }
    }

    pub fn load(self) {
        self.editing.set(false);
        self.library.set(saves::load().unwrap_or_default());
        self.draft.set(saves::load().unwrap_or_default());
    }

    pub fn choose(self, kingdom: &Arc<Kingdom>) {
        self.live.kingdoms_open.set(false);
        self.live.choose_kingdom(kingdom);
    }

    /// One that the checks no longer pass opens in the editor, which says why.
    pub fn choose_own(self, text: String) {
        match Kingdom::load(&text) {
            Ok(kingdom) => self.choose(&kingdom),
            Err(_) => self.edit(text, true),
        }
    }

    /// Opens a text in the editor. Saving it takes the place of the own kingdom that it is, if it `replaces`.
    pub fn edit(self, text: String, replaces: bool) {
        let old = self.draft.get_untracked();
        if old.is_changed() {
            if !saves::put_aside(&old) {
                return;
            }
            notices::info(t(
                "Förra utkastet är undanlagt under Inställningar.",
                "The last draft is put aside, under Settings.",
            ));
        }
        self.draft.set(Draft { original: text.clone(), text, replaces });
        self.resume();
    }

    pub fn resume(self) {
        self.sheet.set(Sheet::starter(untrack(lang)));
        self.read_sheet();
        self.place.set(0);
        self.check();
        self.editing.set(true);
    }

    /// A file with a fault opens in the editor, where it can be mended.
    pub fn open_file(self, file: web_sys::File) {
        self.tasks.spawn(async move {
            // UTF-16 takes twice the room, and the limit on the text itself comes next.
            match files::read_text(&file, 2 * Kingdom::MOST_BYTES as u32).await {
                Ok(text) if Kingdom::load(&text).is_err() => self.edit(text, false),
                Ok(text) => _ = self.store(|library| library.keep(&text), None),
                Err(FileError::TooLarge) => notices::problem(|| Cause::TooLarge.at(0).tell(lang())),
                Err(FileError::Unreadable) => {
                    notices::problem(t("Filen gick inte att läsa.", "The file could not be read."))
                }
            }
        });
    }

    pub fn get(self, at: At, key: Key) -> String {
        self.sheet.with(|sheet| at.index(sheet).map_or("", |index| sheet.0[index].get(key, lang())).to_owned())
    }

    pub fn set(self, at: At, key: Key, value: &str) {
        self.change(at, &|sheet, index| sheet.0[index].set(key, untrack(lang), value));
    }

    /// It can be undone for a while, since a place may hold much work.
    pub fn remove(self, at: At) {
        let before = self.draft.read_untracked().text.clone();
        self.change(at, &|sheet, index| sheet.remove(index));
        let undo = move || self.retype(before.clone());
        notices::Notice::info(t("Borttaget.", "Removed.")).about(UNDO).action(t("Ångra", "Undo"), undo).show();
        dom::focus(".plots .built");
    }

    /// A change in the form, which rewrites the file.
    pub fn change(self, at: At, edit: &dyn Fn(&mut Sheet, usize)) {
        self.sheet.update(|sheet| at.index(sheet).into_iter().for_each(|index| edit(sheet, index)));
        self.write(self.sheet.with_untracked(|sheet| sheet.write(untrack(lang))));
    }

    /// A change in the file, which the form follows.
    pub fn retype(self, text: String) {
        self.write(text);
        self.read_sheet();
    }

    fn write(self, text: String) {
        notices::withdraw(UNDO);
        self.draft.write().text = text;
        saves::store(&*self.draft.read_untracked());
        self.timer.after(CHECK_AFTER_MS, move || self.check());
    }

    fn read_sheet(self) {
        let sheet = Sheet::parse(&self.draft.read_untracked().text);
        self.is_readable.set(sheet.is_ok());
        sheet.into_iter().for_each(|sheet| self.sheet.set(sheet));
    }

    fn check(self) {
        self.timer.cancel();
        self.verdict.set(Kingdom::load(&self.draft.read_untracked().text));
    }

    /// Saves the draft among the own kingdoms, if it passes the checks. One that cannot be stored can still be played.
    pub fn finish(self, plays: bool) {
        self.check();
        let Ok(kingdom) = self.verdict.get_untracked() else { return dom::focus(".verdict") };
        let Draft { text, original, replaces } = self.draft.get_untracked();
        // Under another name it may be another kingdom, so then the old one is put aside.
        let is_renamed = Lang::ALL.into_iter().any(|lang| making::title(&text, lang) != making::title(&original, lang));
        let change = |library: &mut Library| {
            library.0.retain(|kept| !replaces || is_renamed || *kept != original);
            library.keep(&text);
        };
        if self.store(change, (replaces && is_renamed).then_some(&original)) {
            saves::remove::<Draft>();
            self.draft.set(Draft::default());
            self.editing.set(false);
        }
        if plays {
            self.choose(&kingdom);
            self.live.start();
        }
    }

    pub fn delete(self, text: &str) {
        self.store(|_| (), Some(text));
    }

    fn store(self, change: impl FnOnce(&mut Library), put_aside: Option<&str>) -> bool {
        let stored = saves::try_update(|library: &mut Library| {
            change(library);
            library.remove(put_aside?)
        });
        let tell = |cause: Phrase| {
            notices::problem(move || {
                tr!(
                    lang(),
                    "Ändringen är inte sparad, för {}.",
                    "The change is not saved, because {}.",
                    cause.get(lang())
                )
            });
        };
        stored.map(|library| self.library.set(library)).map_err(|error| tell(error.cause())).is_ok()
    }
}
