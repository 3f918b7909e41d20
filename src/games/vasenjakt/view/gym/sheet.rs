//! What the steps of a visit are drawn with.

use leptos::html;

use super::visit::{Step, Visit};
use crate::games::vasenjakt::gyms::Team;
use crate::shell::prelude::*;

/// The card that every step but the battle stands on. Its button, Back and Escape lead to `back`, or to the map.
pub fn sheet(visit: Visit, title: Signal<String>, back: Option<Step>, body: AnyView, actions: AnyView) -> AnyView {
    let heading = NodeRef::<html::H2>::new();
    heading.on_load(|heading| drop(heading.focus()));
    let label = if back.is_some() { t("Tillbaka", "Back") } else { t("Till kartan", "To the map") };
    if let Some(step) = back.clone() {
        back::closes(move || visit.go(step.clone()));
    }
    let go_back = move || back.clone().map_or_else(|| visit.live.to_map(), |step| visit.go(step));
    let on_escape = go_back.clone();
    listen::on_game_key(move |event| (event.key() == "Escape").then(&on_escape).is_some());
    view! {
        <section class="gym-sheet" aria-label=title>
            <div class="gym-head">
                <IconButton icon="arrow-left" label on_click=move |_| go_back() />
                <h2 node_ref=heading tabindex="-1">
                    {title}
                </h2>
            </div>
            <div class="gym-body" tabindex="0">
                {body}
            </div>
            <div class="actions">{actions}</div>
        </section>
    }
    .into_any()
}

pub fn phrase(sv: &'static str, en: &'static str) -> Signal<String> {
    Signal::derive(move || lang().pick(sv, en).to_owned())
}

pub fn emblem(team: Team) -> AnyView {
    view! { <img class="emblem" src=format!("assets/vasenjakt/teams/{}.svg", team.id()) alt="" width="128" height="128" /> }
        .into_any()
}
