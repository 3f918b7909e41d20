//! The own decks and the editor's draft: the one place that changes and saves them.

use std::collections::VecDeque;

use crate::common::kept::Kept;
use crate::games::memory::deck::{Deck, Library, Sheet, Typing};
use crate::games::memory::rules::Faces;
use crate::games::memory::view::album::Album;
use crate::games::memory::view::live_game::LiveGame;
use crate::shell::notices::Notice;
use crate::shell::prelude::*;

const NOT_SAVED: &str = "deck not saved";

#[derive(Clone, Copy)]
pub struct Desk {
    live: LiveGame,
    pub open: RwSignal<bool>,
    pub editing: RwSignal<bool>,
    pub library: RwSignal<Library>,
    pub typing: RwSignal<Typing>,
    pub album: Album,
    /// Photos that wait their turn, the first of which is being made.
    pub queue: RwSignal<VecDeque<web_sys::File>, LocalStorage>,
    /// How many have left the queue since it was last empty.
    pub taken: RwSignal<usize>,
    pub is_busy_with_photos: StoredValue<bool>,
    pub is_reading: RwSignal<bool>,
    /// A workbook's name and its sheets, while the user chooses one.
    pub sheets: RwSignal<(String, Vec<Sheet>)>,
    pub choosing_sheet: RwSignal<bool>,
    /// For what must outlast the dialog.
    pub tasks: Tasks,
}

impl Desk {
    pub fn new(live: LiveGame, open: RwSignal<bool>) -> Desk {
        Desk {
            live,
            open,
            editing: RwSignal::new(false),
            library: RwSignal::default(),
            typing: RwSignal::default(),
            album: Album::new(),
            queue: RwSignal::new_local(VecDeque::new()),
            taken: RwSignal::new(0),
            is_busy_with_photos: StoredValue::new(false),
            is_reading: RwSignal::new(false),
            sheets: RwSignal::default(),
            choosing_sheet: RwSignal::new(false),
            tasks: Tasks::new(),
        }
    }

    /// Another tab may have changed them since the last look.
    pub fn load(self) {
        self.library.set(saves::load().unwrap_or_default());
        self.typing.set(saves::load().unwrap_or_default());
    }

    pub fn shows_editor(self) -> bool {
        self.editing.get() || self.library.read().decks().is_empty()
    }

    pub fn choose(self, deck: Deck) {
        self.live.choose_faces(Faces::Own(deck));
        self.open.set(false);
    }

    /// Opens the editor on a deck or a new one. A draft of it goes on where it was left.
    pub fn edit(self, deck: Option<Deck>) {
        let goes_on = self.typing.read_untracked().original == deck;
        if goes_on || self.start_over(Typing::of(deck)) {
            self.editing.set(true);
        }
    }

    pub fn change(self, edit: impl FnOnce(&mut Typing)) {
        self.typing.update(edit);
        let typing = self.typing.read_untracked();
        if typing.is_changed() && typing.text.len() <= Deck::MOST_BYTES {
            saves::store(&*typing);
        } else if !typing.is_changed() {
            saves::remove::<Typing>();
        }
    }

    /// Puts another draft in the editor, and aside what was typed there. Says whether that could be done.
    pub fn start_over(self, next: Typing) -> bool {
        let old = self.typing.get_untracked();
        if old.holds_work() {
            if !saves::put_aside(&old) {
                return false;
            }
            notices::info(t("Utkastet är undanlagt under Inställningar.", "The draft is put aside, under Settings."));
        }
        self.queue.write().clear();
        self.change(|typing| *typing = next);
        true
    }

    pub fn close_editor(self) {
        notices::withdraw(NOT_SAVED);
        self.editing.set(false);
        self.open.set(!self.library.read_untracked().decks().is_empty());
    }

    pub fn save(self, deck: Deck) {
        let original = self.typing.read_untracked().original.clone();
        match saves::try_update(|library: &mut Library| library.replace(original, Some(deck.clone()))) {
            Ok(library) => {
                saves::persist();
                self.library.set(library);
                self.change(|typing| *typing = Typing::default());
                self.close_editor();
                self.choose(deck);
                notices::info(t("Sparad. Exportera den för att ha en kopia.", "Saved. Export it to keep a copy."));
            }
            Err(error) => {
                let text = move || {
                    let cause = error.cause().get(lang());
                    tr!(
                        lang(),
                        "Leken sparades inte: {cause}. Texten står kvar.",
                        "The deck was not saved: {cause}. Your text is still here."
                    )
                };
                let play = move || self.choose(deck.clone());
                Notice::problem(text)
                    .about(NOT_SAVED)
                    .action(t("Spela utan att spara", "Play without saving"), play)
                    .show();
            }
        }
    }

    pub fn delete(self, deck: Deck) {
        if matches!(self.live.setup.read_untracked().faces(), Faces::Own(chosen) if *chosen == deck) {
            self.live.choose_faces(Faces::Pictures);
        }
        match saves::try_update(|library: &mut Library| library.replace(Some(deck), None)) {
            Ok(library) => self.library.set(library),
            Err(error) => notices::problem(move || {
                tr!(lang(), "Leken är kvar: {}.", "The deck is still here: {}.", error.cause().get(lang()))
            }),
        }
    }

    /// A line about the draft that waits, if one does.
    pub fn draft_line(self) -> Option<String> {
        self.typing.with(|typing| typing.is_changed().then(|| typing.describe(lang())))
    }
}
