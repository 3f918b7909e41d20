//! A visit to a gym: choosing a team, picking creatures, the battle and what comes after.

mod arena;
mod bout;
mod controls;
mod hall;
mod healing;
mod outcome;
mod picker;
mod teams;

use leptos::html;

use super::session::Session;
use crate::games::vasenjakt::geo::Metres;
use crate::games::vasenjakt::gyms::{GymRefusal, Team};
use crate::games::vasenjakt::player::{Challenge, Player, Settlement};
use crate::games::vasenjakt::text;
use crate::games::vasenjakt::world::Place;
use crate::shell::prelude::*;

/// Where in the visit the player is.
#[derive(Clone)]
enum Step {
    Teams,
    Hall,
    PickParty,
    PickDefender,
    Battle(Box<Challenge>),
    Outcome { settlement: Settlement, friendly: bool },
    Healing,
}

/// What every step of a visit shares.
#[derive(Clone, Copy)]
struct Visit {
    session: Session,
    place: StoredValue<Place>,
    /// As the visit began. A gym that has opened stays open, whatever the position does.
    distance: Metres,
    step: RwSignal<Step>,
}

impl Visit {
    fn go(self, step: Step) {
        self.step.set(step);
    }

    /// Asks the rules about this gym, and follows the answer.
    fn read<T>(self, ask: impl FnOnce(&Player, &Place) -> T) -> T {
        self.place.with_value(|place| self.session.read(|player| ask(player, place)))
    }

    /// Changes and saves the player, or says why not.
    fn attempt<T>(self, change: impl FnOnce(&mut Player, &Place) -> Result<T, GymRefusal>) -> Option<T> {
        let place = self.place.get_value();
        let result = self.session.commit(|player| change(player, &place));
        result.map_err(|refusal| notices::info(move || text::gyms::refusal(refusal, lang()))).ok()
    }
}

#[component]
pub fn GymScreen(place: Place, distance: Metres) -> impl IntoView {
    let session = Session::get();
    let is_first = session.peek(|player| player.can_enter_gym(distance).is_ok() && player.team().is_none());
    let step = RwSignal::new(if is_first { Step::Teams } else { Step::Hall });
    let visit = Visit { session, place: StoredValue::new(place), distance, step };
    let show = move |step| match step {
        Step::Teams => teams::teams(visit),
        Step::Hall => hall::hall(visit),
        Step::PickParty => picker::party(visit),
        Step::PickDefender => picker::defender(visit),
        Step::Battle(challenge) => arena::arena(visit, *challenge),
        Step::Outcome { settlement, friendly } => outcome::outcome(visit, settlement, friendly),
        Step::Healing => healing::healing(visit),
    };
    view! {
        <div class="gym-visit">
            <img class="gym-backdrop" src="assets/vasenjakt/scenes/arena.svg" alt="" width="800" height="800" />
            {afresh(move || {
                let step = step.get();
                untrack(|| show(step))
            })}
        </div>
    }
}

/// The card that every step but the battle stands on. Its back button and Escape lead to `back`, or to the map.
fn sheet(visit: Visit, title: Signal<String>, back: Option<Step>, body: AnyView, actions: AnyView) -> AnyView {
    let heading = NodeRef::<html::H2>::new();
    heading.on_load(|heading| drop(heading.focus()));
    let label = if back.is_some() { t("Tillbaka", "Back") } else { t("Till kartan", "To the map") };
    let go_back = move || back.clone().map_or_else(|| visit.session.to_map(), |step| visit.go(step));
    let on_escape = go_back.clone();
    listen::on_game_key(move |event| (event.key() == "Escape").then(&on_escape).is_some());
    view! {
        <section class="gym-sheet" aria-label=title>
            <div class="gym-head">
                <IconButton icon="arrow-left" label on_click=move |_| go_back() />
                <h2 node_ref=heading tabindex="-1">{title}</h2>
            </div>
            <div class="gym-body" tabindex="0">{body}</div>
            <div class="actions">{actions}</div>
        </section>
    }
    .into_any()
}

fn phrase(sv: &'static str, en: &'static str) -> Signal<String> {
    Signal::derive(move || lang().pick(sv, en).to_owned())
}

fn emblem(team: Team) -> AnyView {
    view! { <img class="emblem" src=format!("assets/vasenjakt/teams/{}.svg", team.id()) alt="" width="128" height="128" /> }
        .into_any()
}
