//! A gym as it stands: its team, its defenders, and what the player can do there.

use super::sheet::{emblem, sheet};
use super::visit::{Step, Visit};
use crate::games::vasenjakt::gyms::{Defender, Gym, Trainer};
use crate::games::vasenjakt::text::gyms::{refusal, team_name, trainer_name};
use crate::games::vasenjakt::text::species_name;
use crate::games::vasenjakt::view::art::{TypeMark, creature_art};
use crate::shell::prelude::*;

pub fn hall(visit: Visit) -> AnyView {
    let gym = Memo::new(move |_| visit.read(|player, place| player.gym(place.id)));
    let (gate, team) = visit.live.peek(|player| (player.can_enter_gym(visit.distance), player.team()));
    let is_own = move || Some(gym.read().team) == team;
    let name = visit.place.with_value(|place| place.name.clone());
    let title = Signal::derive(move || name.clone().unwrap_or_else(|| "Gym".to_owned()));

    let guidance = move || match gate {
        Err(missing) => refusal(missing, lang()),
        Ok(()) => advice(&gym.read(), is_own()).get(lang()).to_owned(),
    };
    let body = view! {
        {move || banner(&gym.read(), is_own())}
        <p class="gym-advice" class:closed=gate.is_err()>
            {gate.is_err().then(|| view! { <Icon name="lock" /> })}
            {guidance}
        </p>
        <ul class="gym-slots" aria-label=t("Försvarare", "Defenders")>
            {move || slots(visit, &gym.read(), is_own())}
        </ul>
    };

    let is_hurt = Memo::new(move |_| visit.live.read(|player| player.creatures().iter().any(|one| one.is_hurt())));
    let button = move |primary, icon, label: Phrase, step: Step| {
        view! { <Button primary icon label=move || label.get(lang()) on_click=move |_| visit.go(step.clone()) /> }
    };
    let actions = move || {
        let has_room = is_own() && !gym.read().has_players_defender();
        let fight = if is_own() { Phrase("Träna", "Train") } else { Phrase("Utmana", "Challenge") };
        (
            has_room
                .then(|| button(true, "shield", Phrase("Lämna en försvarare", "Leave a defender"), Step::PickDefender)),
            button(!has_room, "swords", fight, Step::PickParty),
            is_hurt.get().then(|| button(false, "heart", Phrase("Läk väsen", "Heal creatures"), Step::Healing)),
        )
    };
    let actions = match gate {
        Ok(()) => afresh(move || actions().into_any()).into_any(),
        Err(_) => view! {
            <Button
                primary=true
                icon="footprints"
                label=t("Gå vidare", "Walk on")
                on_click=move |_| visit.live.to_map()
            />
        }
        .into_any(),
    };
    sheet(visit, title, None, body.into_any(), actions)
}

fn advice(gym: &Gym, is_own: bool) -> Phrase {
    if !is_own {
        Phrase(
            "Besegra försvararna, så blir gymmet ditt och du får 100 XP.",
            "Beat the defenders to take the gym and earn 100 XP.",
        )
    } else if !gym.has_players_defender() {
        Phrase(
            "Lämna en försvarare, så står gymmet emot längre. Gym som du håller ger mynt i butiken.",
            "Leave a defender, and the gym holds out longer. Gyms that you hold earn coins in the shop.",
        )
    } else if gym.level < Gym::TOP_LEVEL {
        Phrase(
            "Du håller gymmet! Hämta belöningen i butiken, och träna för att höja nivån innan rivalerna kommer.",
            "You hold this gym! Collect the award in the shop, and train to raise its level before rivals come.",
        )
    } else {
        Phrase(
            "Du håller gymmet, och det har högsta nivån! Hämta belöningen i butiken.",
            "You hold this gym, and it is at the top level! Collect the award in the shop.",
        )
    }
}

fn banner(gym: &Gym, is_own: bool) -> AnyView {
    let Gym { team, level, .. } = *gym;
    let star = |star: u8| {
        view! {
            <span class:lit=star <= level>
                <Icon name="star" />
            </span>
        }
    };
    view! {
        <div class="gym-banner" data-team=team.id()>
            <img
                class="tower"
                src=format!("assets/vasenjakt/map/gym-{}.svg", team.id())
                alt=""
                width="128"
                height="128"
            />
            <div>
                <h3>{emblem(team)}{move || team_name(team, lang())}</h3>
                {is_own.then(|| view! { <p>{t("Ditt lag", "Your team")}</p> })}
                <p>{move || tr!(lang(), "Gymnivå {level}", "Gym level {level}")}</p>
                <p class="gym-stars">{(1..=Gym::TOP_LEVEL).map(star).collect_view()}</p>
            </div>
        </div>
    }
    .into_any()
}

fn slots(visit: Visit, gym: &Gym, is_own: bool) -> AnyView {
    let free = (is_own && !gym.has_players_defender()).then(|| {
        view! {
            <li class="free">
                <Icon name="shield" />
                {t("Ledig plats", "Free slot")}
            </li>
        }
    });
    (gym.defenders.iter().map(|&defender| slot(visit, defender)).collect_view(), free).into_any()
}

fn slot(visit: Visit, defender: Defender) -> AnyView {
    let (Defender { strength, trainer, .. }, guise) = (defender, defender.guise());
    let trainer_name = move || visit.live.peek(|player| trainer_name(player, trainer, lang()));
    view! {
        <li class:own=matches!(trainer, Trainer::Player(_))>
            <img src=creature_art(guise) alt="" width="128" height="128" />
            <TypeMark element=guise.element() />
            <strong>{move || species_name(guise).get(lang())}</strong>
            <span>{move || tr!(lang(), "Styrka {strength}", "Strength {strength}")}</span>
            <small>{trainer_name}</small>
        </li>
    }
    .into_any()
}
