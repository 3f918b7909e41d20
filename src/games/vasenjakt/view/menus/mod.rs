//! The dialog behind the red ball and the avatar, and the news that pops up over the map.

mod book;
mod creatures;
mod items;
mod news;
mod profile;
mod shop;

pub use news::NewsDialog;

use super::art::{Picture, creature_art, thing_art};
use super::session::{Panel, Session};
use super::vault::Vault;
use crate::games::vasenjakt::player::Player;
use crate::games::vasenjakt::species::Species;
use crate::games::vasenjakt::text;
use crate::shell::prelude::*;

impl Panel {
    fn title(self, player: &Player) -> Phrase {
        match self {
            Panel::Menu => Phrase("Meny", "Menu"),
            Panel::Creatures => Phrase("Mina väsen", "My creatures"),
            Panel::Creature(id) => player.creature(id).map_or(Phrase("", ""), |one| text::species_name(one.species)),
            Panel::Items => Phrase("Saker", "Items"),
            Panel::Shop => Phrase("Butik", "Shop"),
            Panel::Book => Phrase("Väsenboken", "Creature book"),
            Panel::Species(species) if player.book(species).seen => text::species_name(species),
            Panel::Species(_) => book::UNKNOWN,
            Panel::Avatar => Phrase("Min figur", "My avatar"),
            Panel::Wardrobe => Phrase("Namn och kläder", "Name and clothes"),
        }
    }

    fn parent(self) -> Option<Panel> {
        match self {
            Panel::Menu | Panel::Avatar => None,
            Panel::Creatures | Panel::Items | Panel::Shop | Panel::Book => Some(Panel::Menu),
            Panel::Creature(_) => Some(Panel::Creatures),
            Panel::Species(_) => Some(Panel::Book),
            Panel::Wardrobe => Some(Panel::Avatar),
        }
    }

    /// The id of the button that leads here, which gets the focus on the way back.
    fn anchor(self) -> String {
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

#[component]
pub fn Menus() -> impl IntoView {
    let session = Session::get();
    let title = move || session.read(|player| session.panel.get().title(player)).get(lang());
    view! { <Dialog open=session.panel_open title wide=true>{panels()}</Dialog> }
}

fn panels() -> impl IntoView {
    let session = Session::get();
    let listing = creatures::Listing::default();
    let mut last: Option<Panel> = None;
    afresh(move || {
        let panel = session.panel.get();
        let (root, from) = (NodeRef::<leptos::html::Div>::new(), last.replace(panel));
        root.on_load(move |root| {
            let way_back = from.and_then(|from| dom::find(&format!("#{}", from.anchor())));
            root.scroll_into_view();
            let _ = way_back.unwrap_or(root.into()).focus();
        });
        let back = panel.parent().map(|parent| {
            view! { <IconButton icon="arrow-left" label=t("Tillbaka", "Back") on_click=move |_| session.open(parent) /> }
        });
        let content = untrack(|| match panel {
            Panel::Menu => menu().into_any(),
            Panel::Creatures => creatures::list(listing).into_any(),
            Panel::Creature(id) => creatures::one(id).into_any(),
            Panel::Items => items::items().into_any(),
            Panel::Shop => shop::shop().into_any(),
            Panel::Book => book::book().into_any(),
            Panel::Species(species) => book::page(species).into_any(),
            Panel::Avatar => profile::profile().into_any(),
            Panel::Wardrobe => profile::wardrobe().into_any(),
        });
        view! { <div class="panel" node_ref=root tabindex="-1">{back}{content}</div> }.into_any()
    })
}

/// A big button that leads to another panel.
#[component]
fn Tile(to: Panel, children: Children) -> impl IntoView {
    let session = Session::get();
    let open = move |_| {
        sound::play(sound::TAP);
        session.open(to);
    };
    view! { <button class="tile" id=to.anchor() on:click=open>{children()}</button> }
}

fn menu() -> impl IntoView {
    let (session, vault) = (Session::get(), Vault::get());
    let newest = session.peek(|player| player.creatures().last().map_or(Species::Mossvatte, |one| one.species));
    let tile = move |(panel, src): (Panel, String)| {
        let title = session.peek(|player| panel.title(player));
        let nudge = panel == Panel::Items && session.peek(Player::can_incubate);
        view! {
            <Tile to=panel>
                <Picture src />
                {move || title.get(lang())}
                {nudge.then(|| view! { <i class="nudge"></i> })}
            </Tile>
        }
    };
    let panels = [
        (Panel::Creatures, creature_art(newest)),
        (Panel::Items, thing_art("backpack")),
        (Panel::Shop, thing_art("shop")),
        (Panel::Book, thing_art("book")),
    ];
    view! {
        <div class="ball-menu">
            {panels.map(tile)}
            <Button icon="settings" label=t("Inställningar", "Settings") on_click=move |_| vault.settings_open.set(true) />
        </div>
    }
}

/// A creature, or an avatar, in front of a backdrop.
#[component]
fn Scene(backdrop: &'static str, children: Children) -> impl IntoView {
    view! {
        <div class="diorama">
            <img class="backdrop" src=format!("assets/vasenjakt/scenes/{backdrop}.svg") alt="" />
            {children()}
        </div>
    }
}

/// One row of a `dl`.
fn fact(name: Phrase, value: impl Into<TextProp>) -> impl IntoView {
    let value = value.into();
    view! { <div><dt>{move || name.get(lang())}</dt><dd>{move || value.get()}</dd></div> }
}
