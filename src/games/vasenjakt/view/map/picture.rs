//! The drawn map, with the avatar and a marker for each thing. The list says the same in words.

use futures::FutureExt;
use leptos::html;

use super::Field;
use super::practice::Walker;
use super::thing::Thing;
use crate::games::vasenjakt::geo::LatLon;
use crate::games::vasenjakt::view::art::{AvatarFigure, creature_art};
use crate::games::vasenjakt::world::TileId;
use crate::platform::map::{Hooks, Map, View};
use crate::shell::prelude::*;
use crate::shell::settings;

#[component]
pub fn Picture(field: Field, walker: Option<Walker>, on_fail: impl Fn() + Copy + 'static) -> impl IntoView {
    let (ground, markers) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let (map, tasks) = (RwSignal::new_local(None::<Map>), Tasks::new());
    Effect::new(move || {
        let (Some(ground), Some(markers)) = (ground.get(), markers.get()) else { return };
        let tiles = field.land.tiles();
        let hooks = Hooks {
            tile: Box::new(move |x, y| tiles.bytes(TileId { x, y }).boxed_local()),
            tap: Box::new(move |lat, lon| walker.into_iter().for_each(|walker| walker.walk_to(LatLon { lat, lon }))),
            turn: Box::new(move |bearing| field.up.set(bearing)),
        };
        tasks.spawn(async move {
            match Map::open(&ground, &markers, hooks).await {
                Some(opened) => map.set(Some(opened)),
                None => on_fail(),
            }
        });
    });
    on_cleanup(move || _ = field.up.try_set(0.0));

    let tell = move |order: &dyn Fn(&View)| map.with(|map| map.iter().for_each(|map| order(&map.view)));
    let (is_dark, is_calm) = (settings::is_dark(), listen::media("(prefers-reduced-motion)"));
    Effect::new(move || tell(&|view| view.set_dark(is_dark.get())));
    Effect::new(move || {
        if let Some(you) = field.drawn.get() {
            tell(&|view| view.follow(you.at.lat, you.at.lon, you.reach.0, walker.is_none() && !is_calm.get()));
        }
    });
    Effect::watch(move || field.land.retries.get(), move |_, _, _| tell(&View::refresh), false);

    let look = Memo::new(move |_| field.session.read(|player| player.avatar().look()));
    let goals = move || walker.and_then(|walker| walker.goal.get());
    view! {
        <div class="map-picture" aria-hidden="true">
            <div class="map-ground" node_ref=ground />
            <div class="map-markers" node_ref=markers>
                <div class="marker you"><div class:walking=field.is_walking><AvatarFigure look /></div></div>
                <For each=goals key=|goal| (goal.lat.to_bits(), goal.lon.to_bits()) let:goal>
                    <div class="marker goal" data-lat=goal.lat data-lon=goal.lon><div /></div>
                </For>
                <For each=move || field.things.get() key=Thing::key children=move |thing| marker(field, thing) />
            </div>
        </div>
        <div class="map-camera map-control" style=("--turn", move || format!("{}deg", -field.up.get() as i32))>
            <IconButton icon="search" label=t("Zooma", "Zoom") on_click=move |_| tell(&View::step_zoom) />
            <IconButton
                icon="navigation"
                label=t("Vänd kartan mot norr", "Turn the map to north")
                on_click=move |_| tell(&View::face_north)
            />
        </div>
    }
}

fn marker(field: Field, thing: Thing) -> impl IntoView {
    let (at, class) = (thing.at(), format!("marker {}", thing.kind()));
    let thing = StoredValue::new(thing);
    let leader = Memo::new(move |_| thing.read_value().leader(field));
    view! {
        <div class=class data-lat=at.lat data-lon=at.lon>
            <div
                class:in-reach=move || thing.read_value().is_in_reach(field)
                class:new=move || thing.read_value().is_new(field)
                title=move || thing.read_value().name(field)
                on:click=move |_| field.tap(&thing.get_value())
            >
                <img src=move || thing.read_value().art(field) alt="" draggable="false" />
                {move || leader.get().map(|species| view! { <img class="leader" src=creature_art(species) alt="" /> })}
            </div>
        </div>
    }
}
