//! The dialog behind the red ball and the avatar, and the news that pops up over the map.

mod book;
mod creatures;
mod items;
mod news;
mod parts;
mod profile;
mod shop;

pub use news::NewsDialog;

use super::art::{Picture, creature_art, thing_art};
use super::live_player::{LivePlayer, Panel};
use super::vault::Vault;
use crate::games::vasenjakt::player::Player;
use crate::games::vasenjakt::species::Species;
use crate::shell::prelude::*;
use parts::Tile;

#[component]
pub fn Menus() -> impl IntoView {
    let live = LivePlayer::get();
    let title = move || live.read(|player| live.panel.get().title(player)).get(lang());
    let kind = Signal::derive(move || match live.panel.get() {
        Panel::Menu => "menu",
        panel if panel.parent().is_some() => "inner",
        _ => "",
    });
    view! {
        <Dialog open=live.panel_open title wide=true kind>
            {panels()}
        </Dialog>
    }
}

fn panels() -> impl IntoView {
    let live = LivePlayer::get();
    let listing = creatures::Listing::default();
    let mut last: Option<Panel> = None;
    afresh(move || {
        let panel = live.panel.get();
        let (root, from) = (NodeRef::<leptos::html::Div>::new(), last.replace(panel));
        root.on_load(move |root| {
            let way_back = from.and_then(|from| dom::find(&format!("#{}", from.anchor())));
            root.scroll_into_view();
            let _ = way_back.unwrap_or(root.into()).focus();
        });
        let ancestors: Vec<Panel> = std::iter::successors(panel.parent(), |panel| panel.parent()).collect();
        ancestors.into_iter().rev().for_each(|ancestor| back::closes(move || live.open(ancestor)));
        let back = panel.parent().map(|parent| {
            view! { <IconButton icon="arrow-left" label=t("Tillbaka", "Back") on_click=move |_| live.open(parent) /> }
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
        view! {
            <div class="panel" node_ref=root tabindex="-1">
                {back}
                {content}
            </div>
        }
        .into_any()
    })
}

fn menu() -> impl IntoView {
    let (live, vault) = (LivePlayer::get(), Vault::get());
    let newest = live.peek(|player| player.creatures().last().map_or(Species::Mossvatte, |one| one.species));
    let tile = move |(panel, src): (Panel, String)| {
        let title = live.peek(|player| panel.title(player));
        let nudge = panel == Panel::Items && live.peek(Player::can_incubate);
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
            <Button
                icon="settings"
                label=t("Inställningar", "Settings")
                on_click=move |_| vault.settings_open.set(true)
            />
        </div>
    }
}
