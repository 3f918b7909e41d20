//! The map screen. It stays mounted under encounters and gyms, and owns the position and the world.

mod field;
mod land;
mod nearby;
mod outdoors;
mod picture;
mod practice;
mod stop;
mod thing;
mod tiles;
mod travel;

use field::Field;
use nearby::Nearby;
use outdoors::Outdoors;
use picture::Picture;
use practice::{PaceButton, Walker};
use stop::StopDialog;
use tiles::Source;
use travel::TravelDialog;

use super::session::Session;
use super::settings::tile_address;
use crate::games::vasenjakt::account::Mode;
use crate::games::vasenjakt::geo::LatLon;
use crate::games::vasenjakt::world::{Outing, Reception, town};
use crate::shell::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Display {
    Map,
    List,
    /// The list, because no map can be drawn.
    ListOnly,
}

#[component]
pub fn MapScreen() -> impl IntoView {
    let (session, outing) = (Session::get(), saves::load::<Outing>().unwrap_or_default());
    let display = RwSignal::new(if outing.prefers_list { Display::List } else { Display::Map });
    // Where the practice walk began. A real walk begins wherever the device is.
    let start = RwSignal::new((session.mode == Mode::Practice).then_some(outing.practice_at));
    let (choosing, later) = (RwSignal::new(false), Timer::new());
    let go = move |at| {
        saves::update(|outing: &mut Outing| outing.practice_at = at);
        start.set(Some(at));
        later.after(0, || dom::focus(".map-practice"));
    };
    view! {
        {afresh(move || {
            let start = start.get();
            untrack(|| surroundings(start, display, choosing))
        })}
        <TravelDialog open=choosing go />
    }
}

fn surroundings(start: Option<LatLon>, display: RwSignal<Display>, choosing: RwSignal<bool>) -> AnyView {
    let in_town = start.is_some_and(town::contains);
    let field = Field::new(if in_town { Source::Town } else { Source::Host(tile_address()) });
    let walker = start.map(|start| Walker::new(field, start));
    if walker.is_some() {
        field.reception.set(Reception::Good);
    }

    let is_list = Memo::new(move |_| display.get() != Display::Map);
    let switch_view = move |_| {
        let prefers_list = !is_list.get_untracked();
        display.set(if prefers_list { Display::List } else { Display::Map });
        saves::update(|outing: &mut Outing| outing.prefers_list = prefers_list);
    };
    let practice_controls = move |walker: Walker| {
        view! {
            <button class="button map-practice" aria-haspopup="dialog" on:click=move |_| choosing.set(true)>
                <Icon name="map-pin" />
                <span>{t("Övning", "Practice")}" "<small>{if in_town { t(town::NAME, town::NAME) } else { t("Riktig karta", "Real map") }}</small></span>
            </button>
            <PaceButton pace=walker.pace />
        }
    };
    view! {
        <div class="map-screen" class:as-list=is_list class:backdrop=move || field.session.read(|player| player.needs_starter())>
            <Show when=move || !is_list.get() && field.standing.read().is_some()>
                <Picture field walker on_fail=move || display.set(Display::ListOnly) />
            </Show>
            <div class="map-bar map-control">
                {walker.map(practice_controls)}
                <Show when=move || display.get() != Display::ListOnly>
                    <button class="button map-switch" on:click=switch_view>
                        <Icon name=Signal::derive(move || if is_list.get() { "map" } else { "list" }) />
                        <span>{move || if is_list.get() { t("Karta", "Map")() } else { t("Lista", "List")() }}</span>
                    </button>
                </Show>
            </div>
            <div class="map-troubles map-control">
                {walker.is_none().then(|| view! { <Outdoors field /> })}
                <Show when=move || field.land.has_failed()>
                    <div class="map-trouble card" role="alert">
                        <Icon name="circle-alert" />
                        <p>{t(
                            "En del av kartan gick inte att hämta, så väsen och stopp saknas där. Kontrollera nätet.",
                            "Part of the map could not be loaded, so creatures and stops are missing there. Check the connection.",
                        )}</p>
                        <div class="actions"><Button label=t("Hämta kartan igen", "Load the map again") on_click=move |_| field.land.retry() /></div>
                    </div>
                </Show>
                <Show when=move || display.get() == Display::ListOnly>
                    <p class="hint">{t(
                        "Kartan kan inte ritas här (den kräver WebGL2), men listan är samma spel.",
                        "The map cannot be drawn here (it needs WebGL2), but the list is the same game.",
                    )}</p>
                </Show>
            </div>
            <Nearby field fills_screen=is_list />
            {(!in_town).then(credits)}
            <StopDialog field />
        </div>
    }
    .into_any()
}

fn credits() -> impl IntoView {
    let link = |address: &'static str, name: &'static str| view! { <a href=address target="_blank" rel="noopener">{name}</a>" " };
    view! {
        <p class="map-credits">
            {tile_address().contains("openfreemap.org").then(|| link("https://openfreemap.org", "OpenFreeMap"))}
            {link("https://www.openmaptiles.org/", "© OpenMapTiles")}
            {link("https://www.openstreetmap.org/copyright", "© OpenStreetMap")}
        </p>
    }
}
