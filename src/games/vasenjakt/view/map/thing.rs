//! A creature, stop or gym, as the map and the list show it.

use super::Field;
use crate::games::vasenjakt::geo::{LatLon, Metres};
use crate::games::vasenjakt::gyms;
use crate::games::vasenjakt::species::Species;
use crate::games::vasenjakt::text::{self, world as words};
use crate::games::vasenjakt::view::art::creature_art;
use crate::games::vasenjakt::world::{Place, Spawn, Standing};
use crate::shell::prelude::*;

#[derive(Clone, PartialEq)]
pub enum Thing {
    Creature(Spawn),
    Stop(Place),
    Gym(Place),
}

impl From<Place> for Thing {
    fn from(place: Place) -> Thing {
        if place.is_gym { Thing::Gym(place) } else { Thing::Stop(place) }
    }
}

impl Thing {
    pub fn at(&self) -> LatLon {
        match self {
            Thing::Creature(spawn) => spawn.at,
            Thing::Stop(place) | Thing::Gym(place) => place.at,
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Thing::Creature(_) => "creature",
            Thing::Stop(_) => "stop",
            Thing::Gym(_) => "gym",
        }
    }

    /// Changes whenever what is drawn once for the thing must be drawn again.
    pub fn key(&self) -> String {
        let id = match self {
            Thing::Creature(spawn) => spawn.roll,
            Thing::Stop(place) | Thing::Gym(place) => place.id.0,
        };
        format!("{}-{id:x}-{:x}", self.kind(), self.at().lat.to_bits())
    }

    pub fn reach(&self, standing: Standing) -> Metres {
        if matches!(self, Thing::Gym(_)) { gyms::REACH } else { standing.reach }
    }

    pub fn is_in_reach(&self, field: Field) -> bool {
        field.standing.get().is_some_and(|standing| standing.at.distance_to(self.at()) <= self.reach(standing))
    }

    pub fn name(&self, field: Field) -> String {
        match self {
            Thing::Creature(spawn) => text::species_name(Species::for_spawn(spawn)).get(lang()).to_owned(),
            Thing::Stop(place) | Thing::Gym(place) => words::place_name(&field.land.world.read(), place, lang()),
        }
    }

    pub fn art(&self, field: Field) -> String {
        match self {
            Thing::Creature(spawn) => creature_art(Species::for_spawn(spawn)),
            Thing::Stop(place) if field.rest_left(place).is_some() => "assets/vasenjakt/map/stop-resting.svg".into(),
            Thing::Stop(_) => "assets/vasenjakt/map/stop.svg".into(),
            Thing::Gym(place) => {
                format!("assets/vasenjakt/map/gym-{}.svg", field.session.read(|player| player.gym(place.id).team.id()))
            }
        }
    }

    /// The creature that leads a gym's defence.
    pub fn leader(&self, field: Field) -> Option<Species> {
        let Thing::Gym(place) = self else { return None };
        field.session.read(|player| player.gym(place.id).leader())
    }

    /// Whether this is a species that the player has never caught.
    pub fn is_new(&self, field: Field) -> bool {
        let Thing::Creature(spawn) = self else { return false };
        field.session.read(|player| player.book(Species::for_spawn(spawn)).caught == 0)
    }

    /// What it is, and the one thing worth knowing before walking there.
    pub fn note(&self, field: Field) -> String {
        let lang = lang();
        match self {
            Thing::Creature(_) if self.is_new(field) => tr!(lang, "Nytt väsen", "New creature"),
            Thing::Creature(_) => tr!(lang, "Väsen", "Creature"),
            Thing::Stop(place) if field.rest_left(place).is_some() => tr!(lang, "Stopp som vilar", "Stop, resting"),
            Thing::Stop(_) => tr!(lang, "Stopp", "Stop"),
            Thing::Gym(_) if field.session.read(|player| player.level() < gyms::OPENING_LEVEL) => {
                tr!(lang, "Gym, öppnar på nivå {}", "Gym, opens at level {}", gyms::OPENING_LEVEL.0)
            }
            Thing::Gym(place) => {
                format!("Gym, {}", text::gyms::team_name(field.session.read(|player| player.gym(place.id).team), lang))
            }
        }
    }

    pub fn bearing(&self, field: Field) -> f64 {
        field.standing.get().map_or(0.0, |standing| standing.at.bearing_to(self.at()))
    }

    pub fn distance(&self, field: Field) -> Metres {
        field.standing.get().map_or(Metres(0.0), |standing| standing.at.distance_to(self.at()))
    }

    /// "35 m north-east".
    pub fn whereabouts(&self, field: Field) -> String {
        format!("{} {}", words::distance(self.distance(field), lang()), words::direction(self.bearing(field), lang()))
    }

    pub fn too_far(&self, field: Field) -> String {
        let (name, whereabouts) = (self.name(field), self.whereabouts(field));
        tr!(lang(), "{name} är för långt bort: {whereabouts}.", "{name} is too far away: {whereabouts}.")
    }
}
