//! The drawn map, with everyone on it. Tapping a place takes a step towards it.

use super::art;
use super::live_session::LiveSession;
use crate::games::riket::game::{Act, Command, ROBINS_SITE, Target};
use crate::games::riket::text;
use crate::games::riket::world::{Direction, Place, Site, Who, World};
use crate::shell::prelude::*;

/// Someone on the map, and their turn in the row of those at the same place.
#[derive(Clone, Copy, PartialEq)]
struct Pin {
    target: Target,
    site: Site,
    slot: usize,
}

#[component]
pub fn Map(live: LiveSession) -> impl IntoView {
    let pins = live.watch(|session| {
        let game = session.game();
        let rivals = Who::ALL.into_iter().filter_map(|who| Some((Target::Person(who), game.world().site_of(who)?)));
        let mut pins: Vec<Pin> = vec![Pin { target: Target::Player, site: game.here(), slot: 0 }];
        for (target, site) in [(Target::Robin, ROBINS_SITE)].into_iter().chain(rivals) {
            pins.push(Pin { target, site, slot: pins[1..].iter().filter(|pin| pin.site == site).count() });
        }
        pins
    });
    let realm = World::realm();
    let places = realm.places().iter().map(|place| square(live, &realm, place, pins)).collect_view();
    let everyone = Who::ALL.map(Target::Person).into_iter().chain([Target::Robin, Target::Player]);
    view! {
        <div class="map" role="group" aria-label=t("Karta", "Map")>
            <div class="rose" aria-hidden="true">
                "N"
                <Icon name="compass" />
            </div>
            {places}
            {everyone.map(|target| face(live, target, pins)).collect_view()}
        </div>
    }
}

fn square(live: LiveSession, realm: &World, place: &Place, pins: Memo<Vec<Pin>>) -> impl IntoView + use<> {
    let site = place.site;
    let is_here = move || pins.read()[0].site == site;
    let command = move || if is_here() { Command::LookAround } else { Command::Do(Act::Approach, Target::Site(site)) };
    let description = move || {
        let there = pins.get().into_iter().skip(1).filter(|pin| pin.site == site);
        let mut words = vec![art::label(site.name())];
        words.extend(there.map(|pin| pin.target.name().get(lang()).to_owned()));
        words.join(", ") + ": " + &text::spell(command(), lang())
    };
    view! {
        <button
            class="place"
            class:east=realm.neighbour(site, Direction::East).is_some()
            class:north=realm.neighbour(site, Direction::North).is_some()
            style=("--x", place.x.to_string())
            style=("--y", place.y.to_string())
            aria-current=move || is_here().then_some("location")
            aria-label=description
            on:click=move |_| live.tap(command())
        >
            {art::picture(Target::Site(site))}
            <span>{move || art::label(site.name())}</span>
        </button>
    }
}

/// One element for the whole game, so that CSS can slide it from place to place.
fn face(live: LiveSession, target: Target, pins: Memo<Vec<Pin>>) -> impl IntoView {
    let spot = Memo::new(move |_| {
        let pin = pins.get().into_iter().find(|pin| pin.target == target)?;
        let session = live.session.read_untracked();
        session.game().world().place(pin.site).map(|place| [place.x, place.y, pin.slot as i32 / 2, pin.slot as i32 % 2])
    });
    let part = move |index: usize| move || spot.get().unwrap_or_default()[index].to_string();
    view! {
        <div
            class="face"
            class:you=target == Target::Player
            hidden=move || spot.get().is_none()
            style=("--x", part(0))
            style=("--y", part(1))
            style=("--across", part(2))
            style=("--down", part(3))
        >
            {art::picture(target)}
        </div>
    }
}
