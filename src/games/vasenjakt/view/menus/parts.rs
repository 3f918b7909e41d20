//! What the panels share: their titles, the ways between them, and a few pieces.

use crate::games::vasenjakt::player::Player;
use crate::games::vasenjakt::text;
use crate::games::vasenjakt::view::live_player::{LivePlayer, Panel};
use crate::shell::prelude::*;

pub const UNKNOWN: Phrase = Phrase("Okänt väsen", "Unknown");

impl Panel {
    pub(super) fn title(self, player: &Player) -> Phrase {
        match self {
            Panel::Menu => Phrase("Meny", "Menu"),
            Panel::Creatures => Phrase("Mina väsen", "My creatures"),
            Panel::Creature(id) => player.creature(id).map_or(Phrase("", ""), |one| text::species_name(one.species)),
            Panel::Items => Phrase("Saker", "Items"),
            Panel::Shop => Phrase("Butik", "Shop"),
            Panel::Book => Phrase("Väsenboken", "Creature book"),
            Panel::Species(species) if player.book(species).seen => text::species_name(species),
            Panel::Species(_) => UNKNOWN,
            Panel::Avatar => Phrase("Min figur", "My avatar"),
            Panel::Wardrobe => Phrase("Namn och kläder", "Name and clothes"),
        }
    }

    pub(super) fn parent(self) -> Option<Panel> {
        match self {
            Panel::Menu | Panel::Avatar => None,
            Panel::Creatures | Panel::Items | Panel::Shop | Panel::Book => Some(Panel::Menu),
            Panel::Creature(_) => Some(Panel::Creatures),
            Panel::Species(_) => Some(Panel::Book),
            Panel::Wardrobe => Some(Panel::Avatar),
        }
    }

    /// The id of the button that leads here, which gets the focus on the way back.
    pub(super) fn anchor(self) -> String {
        match self {
            Panel::Creature(id) => format!("to-creature-{}", id.0),
            Panel::Species(species) => format!("to-{}", species.id()),
            Panel::Menu => "to-menu".to_owned(),
            Panel::Creatures => "to-creatures".to_owned(),
            Panel::Items => "to-items".to_owned(),
            Panel::Shop => "to-shop".to_owned(),
            Panel::Book => "to-book".to_owned(),
            Panel::Avatar => "to-avatar".to_owned(),
            Panel::Wardrobe => "to-wardrobe".to_owned(),
        }
    }
}

/// A big button that leads to another panel.
#[component]
pub fn Tile(to: Panel, children: Children) -> impl IntoView {
    let live = LivePlayer::get();
    let open = move |_| {
        sound::play(sound::TAP);
        live.open(to);
    };
    view! {
        <button class="tile" id=to.anchor() on:click=open>
            {children()}
        </button>
    }
}

/// A creature, or an avatar, in front of a backdrop.
#[component]
pub fn Scene(backdrop: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="diorama">
            <img class="backdrop" src=format!("assets/vasenjakt/scenes/{backdrop}.svg") alt="" />
            {children()}
        </div>
    }
}

/// One row of a `dl`.
pub fn fact(name: Phrase, value: impl Into<TextProp>) -> impl IntoView {
    let value = value.into();
    view! {
        <div>
            <dt>{move || name.get(lang())}</dt>
            <dd>{move || value.get()}</dd>
        </div>
    }
}
