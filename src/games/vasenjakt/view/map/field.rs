//! What the parts of the map screen share: where the player is, what is around, and what a tap on it does.

use super::land::Land;
use super::thing::Thing;
use super::tiles::Source;
use crate::games::vasenjakt::account::Mode;
use crate::games::vasenjakt::geo::{Metres, Moment};
use crate::games::vasenjakt::species::Wild;
use crate::games::vasenjakt::text::world::reception_notice;
use crate::games::vasenjakt::view::session::{self, Screen, Session};
use crate::games::vasenjakt::world::{Place, Reception, Standing};
use crate::shell::notices::Notice;
use crate::shell::prelude::*;

const CREATURES_WITHIN: Metres = Metres(200.0);
const PLACES_WITHIN: Metres = Metres(900.0);
const MOST_PLACES: usize = 40;
const TICK_MS: u32 = 5_000;

#[derive(Clone, Copy)]
pub struct Field {
    pub session: Session,
    pub land: Land,
    /// Changes a few times a second at most. The rules and the list go by this.
    pub standing: RwSignal<Option<Standing>>,
    /// Changes with every frame of a practice walk. The camera goes by this.
    pub drawn: RwSignal<Option<Standing>>,
    pub reception: RwSignal<Reception>,
    pub is_walking: RwSignal<bool>,
    /// The bearing that is up on the screen.
    pub up: RwSignal<f64>,
    pub now: RwSignal<Moment>,
    /// Creatures, then places, each nearest first.
    pub things: Memo<Vec<Thing>>,
    /// What the practice avatar is on its way to.
    pub errand: RwSignal<Option<Thing>>,
    pub open_stop: RwSignal<Option<Place>>,
}

impl Field {
    pub fn new(source: Source) -> Field {
        let (session, standing, now) = (Session::get(), RwSignal::new(None::<Standing>), RwSignal::new(session::now()));
        let land = Land::new(source, standing);
        let things = Memo::new(move |_| {
            let (Some(Standing { at, .. }), world) = (standing.get(), land.world.read()) else { return Vec::new() };
            let mut spawns = world.spawns_near(at, CREATURES_WITHIN, now.get());
            session.read(|player| spawns.retain(|spawn| !player.has_caught(spawn.id)));
            let places = world.places_near(at, PLACES_WITHIN).into_iter().take(MOST_PLACES);
            spawns.into_iter().map(Thing::Creature).chain(places.map(Thing::from)).collect()
        });
        Timer::new().every(TICK_MS, move || now.set(session::now()));
        Field {
            session,
            land,
            standing,
            drawn: RwSignal::new(None),
            reception: RwSignal::default(),
            is_walking: RwSignal::new(false),
            up: RwSignal::new(0.0),
            now,
            things,
            errand: RwSignal::new(None),
            open_stop: RwSignal::new(None),
        }
    }

    pub fn is_practice(self) -> bool {
        self.session.mode == Mode::Practice
    }

    /// Whether the map is what the player is looking at, and not a backdrop.
    pub fn is_in_play(self) -> bool {
        matches!(*self.session.screen.read(), Screen::Map) && !self.session.read(|player| player.needs_starter())
    }

    pub fn rest_left(self, stop: &Place) -> Option<i64> {
        self.now.track();
        self.session.read(|player| player.rest_left(stop.id, session::now()))
    }

    /// Opens what is within reach, and says how far away the rest is. In practice the avatar then walks there.
    pub fn tap(self, thing: &Thing) {
        let (reception, in_reach) = (self.reception.get_untracked(), thing.is_in_reach(self));
        sound::play(sound::TAP);
        notices::withdraw("too far");
        match thing {
            _ if self.is_practice() && !in_reach => {
                let text = format!("{} {}", thing.too_far(self), t("Du går dit.", "Walking there.")());
                Notice::info(text).about("too far").show();
                self.errand.set(Some(thing.clone()));
            }
            Thing::Stop(place) => self.open_stop.set(Some(place.clone())),
            // The reason already stands on the screen.
            _ if reception != Reception::Good => {
                sound::play(sound::BAD);
                announce(reception_notice(reception, lang()).unwrap_or_default());
            }
            Thing::Gym(place) => {
                self.session.screen.set(Screen::Gym { place: place.clone(), distance: thing.distance(self) });
            }
            Thing::Creature(spawn) if in_reach => {
                self.session.screen.set(Screen::Encounter { wild: Wild::at(spawn), habitat: spawn.habitat });
            }
            Thing::Creature(_) => Notice::info(thing.too_far(self)).about("too far").show(),
        }
    }
}
