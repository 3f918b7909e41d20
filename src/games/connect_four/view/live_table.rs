//! The table on the page, and what the board is used for. Every change to the table is saved.

use crate::common::seed::Seed;
use crate::games::connect_four::rules::Table;
use crate::shell::autosave::{Autosave, Opening};
use crate::shell::notices::Notice;
use crate::shell::prelude::*;

/// Each mode has its own worker, which ends with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    Review,
    Puzzles,
}

#[derive(Clone, Copy)]
pub struct LiveTable {
    pub table: RwSignal<Table>,
    pub mode: RwSignal<Mode>,
    pub menu_open: RwSignal<bool>,
    pub share_open: RwSignal<bool>,
    autosave: Autosave<Table>,
}

impl LiveTable {
    pub fn open() -> LiveTable {
        let (autosave, opening) = Autosave::open(GameBox::FYRA_I_RAD);
        let (table, displaced) = match opening {
            Opening::New => (Table::new(Seed::random()), None),
            Opening::Saved(table) => (table, None),
            Opening::Linked { game, saved } => {
                let is_displaced = autosave.save(&game);
                (game, saved.filter(|_| is_displaced))
            }
        };
        let [menu_open, share_open] = [false; 2].map(RwSignal::new);
        let (table, mode) = (RwSignal::new(table), RwSignal::new(Mode::Play));
        // Merely opening the page must not disturb a game in another tab.
        Effect::watch(move || table.track(), move |(), _, _| _ = autosave.save(&table.read_untracked()), false);
        if let Some(mine) = displaced {
            let go_back = move || {
                autosave.resume(&mine);
                table.set(mine.clone());
                mode.set(Mode::Play);
            };
            Notice::info(t("Länken öppnade ett annat parti.", "The link opened another game."))
                .action(t("Tillbaka till mitt", "Back to mine"), go_back)
                .show();
        }
        LiveTable { table, mode, menu_open, share_open, autosave }
    }

    pub fn new_game(self) {
        self.autosave.leave();
        self.table.update(|table| table.new_game(Seed::random()));
        self.mode.set(Mode::Play);
        notices::withdraw("problem");
    }
}
