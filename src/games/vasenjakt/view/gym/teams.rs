//! The three teams, and the choice between them.

use super::sheet::{emblem, phrase, sheet};
use super::visit::{Step, Visit};
use crate::games::vasenjakt::gyms::Team;
use crate::games::vasenjakt::text::gyms::{team_motto, team_name};
use crate::shell::prelude::*;

pub fn teams(visit: Visit) -> AnyView {
    let (chosen, asking) = (RwSignal::new(Team::Oak), RwSignal::new(false));
    let card = move |team: Team| {
        let ask = move |_| {
            chosen.set(team);
            asking.set(true);
        };
        view! {
            <button class="team-card" data-team=team.id() on:click=ask>
                {emblem(team)}
                <strong>{move || team_name(team, lang())}</strong>
                " "
                <span>{move || team_motto(team).get(lang())}</span>
            </button>
        }
    };
    let join = move || {
        if visit.attempt(|player, _| player.join(chosen.get_untracked())).is_some() {
            sound::play(sound::WIN);
            visit.go(Step::Hall);
        }
    };
    let body = view! {
        <p>
            {t(
                "Tre lag tävlar om gymmen. Vinn gym åt ditt lag, försvara dem och få mynt varje dag. Alla lag är lika starka.",
                "Three teams compete for the gyms. Win gyms for yours, defend them, and earn coins every day. All teams are equally strong.",
            )}
        </p>
        <div class="team-cards">{Team::ALL.map(card)}</div>
        <Confirm
            open=asking
            title=move || tr!(lang(), "Gå med i {}?", "Join the {}?", team_name(chosen.get(), lang()))
            text=t(
                "Du väljer lag en enda gång och kan inte byta sedan.",
                "You choose your team only once, and cannot change it later.",
            )
            yes=t("Gå med", "Join")
            on_yes=join
        />
    };
    sheet(visit, phrase("Välj ditt lag", "Choose your team"), None, body.into_any(), ().into_any())
}
