//! Meeting a wild creature: over the camera's picture or a drawn one, with a ball to throw.

mod backdrop;
mod field;
mod hand;
mod hunt;

use leptos::ev::KeyboardEvent;

use super::art::{TypeMark, creature_art, item_art};
use super::session::Session;
use crate::games::vasenjakt::player::{Catch, Item};
use crate::games::vasenjakt::species::Wild;
use crate::games::vasenjakt::text;
use crate::games::vasenjakt::throw::{Nudge, Throw};
use crate::games::vasenjakt::world::Habitat;
use crate::shell::prelude::*;
use backdrop::Lens;
use hunt::{Hunt, Phase};

#[component]
pub fn Encounter(wild: Wild, habitat: Habitat) -> impl IntoView {
    let session = Session::get();
    let lens = Lens::new(session.mode);
    let hunt = Hunt::begin(session, wild, lens.shift.into());
    listen::on_game_key(move |event| press(hunt, event));
    let caught = Memo::new(move |_| if let Phase::Caught(catch) = hunt.phase.get() { Some(catch) } else { None });
    view! {
        <section class="encounter" aria-label=t("Möte", "Encounter")>
            {backdrop::backdrop(lens, habitat)}
            {field::field(hunt)}
            {move || match caught.get() {
                Some(catch) => result(session, catch),
                None => (hand::hand(hunt), heads_up(hunt, lens), backdrop::pointer(lens)).into_any(),
            }}
        </section>
    }
}

fn press(hunt: Hunt, event: &KeyboardEvent) -> bool {
    match event.key().to_ascii_lowercase().as_str() {
        "escape" => hunt.session.to_map(),
        _ if !hunt.is_ready() => return false,
        "arrowleft" => hunt.nudge(Nudge::Left),
        "arrowright" => hunt.nudge(Nudge::Right),
        "arrowup" => hunt.nudge(Nudge::Harder),
        "arrowdown" => hunt.nudge(Nudge::Softer),
        "c" => hunt.nudge(Nudge::NextCurve),
        "f" => hunt.feed(),
        " " | "enter" if !dom::is_control_focused() => hunt.throw_as_aimed(),
        _ => return false,
    }
    // So that the space bar throws, whichever button was pressed last.
    dom::focus(hand::BALL);
    true
}

/// The name plate, the hints and the buttons.
fn heads_up(hunt: Hunt, lens: Lens) -> AnyView {
    let (session, species) = (hunt.session, hunt.wild.species());
    let count = move |item| session.read(|player| player.bag().count(item));
    let is_new = session.peek(|player| player.book(species).caught == 0);
    let balls = move || match hunt.wild.is_starter() {
        true => tr!(lang(), "Gratis", "Free"),
        false => text::amount(Item::Ball, count(Item::Ball), lang()),
    };
    let feed_label =
        move || tr!(lang(), "Lugna med hjortron, {} kvar", "Calm with a cloudberry, {} left", count(Item::Food));
    let toggle_pad = move |_| hunt.aim.update(|aim| *aim = if aim.is_some() { None } else { Some(Throw::STRAIGHT) });
    view! {
        <div class="encounter-top">
            <button class="encounter-round" aria-label=t("Gå därifrån", "Leave") title=t("Gå därifrån", "Leave") on:click=move |_| session.to_map()>
                <Icon name="arrow-left" />
            </button>
            <div class="encounter-plate">
                <TypeMark element=species.element() />
                <div>
                    <h2>{move || text::species_name(species).get(lang())}</h2>
                    <p>
                        {move || text::rarity_name(species.rarity()).get(lang())}
                        {move || tr!(lang(), " · styrka {}", " · strength {}", hunt.wild.strength())}
                    </p>
                </div>
                {is_new.then(|| view! { <span class="encounter-new">{t("Ny!", "New!")}</span> })}
            </div>
            <button
                class="encounter-round"
                aria-label=t("Kamera", "Camera")
                title=t("Kamera", "Camera")
                aria-pressed=move || lens.wanted.get().to_string()
                on:click=move |_| lens.toggle()
            >
                <Icon name="camera" />
            </button>
            <p class="encounter-hint" role="status">{move || hunt.hint.get().text(lang())}</p>
        </div>
        <div class="encounter-corner left">
            <Show when=move || !hunt.wild.is_starter()>
                <button
                    class="encounter-round food"
                    aria-label=feed_label
                    title=feed_label
                    aria-keyshortcuts="F"
                    aria-disabled=move || hunt.calm.get().to_string()
                    on:click=move |_| hunt.feed()
                >
                    <img src=item_art(Item::Food) alt="" width="44" height="44" />
                    <b>{move || count(Item::Food)}</b>
                </button>
            </Show>
        </div>
        <div class="encounter-corner right">
            <button
                class="encounter-round"
                aria-label=t("Sikta med knappar", "Aim with buttons")
                title=t("Sikta med knappar", "Aim with buttons")
                aria-pressed=move || hunt.aim.get().is_some().to_string()
                on:click=toggle_pad
            >
                <Icon name="locate-fixed" />
            </button>
            <p class="encounter-balls">{balls}</p>
        </div>
    }
    .into_any()
}

fn result(session: Session, catch: Catch) -> AnyView {
    let species = catch.creature.species;
    let title = move || tr!(lang(), "Du fångade {}!", "You caught {}!", text::species_name(species).get(lang()));
    let actions = move || view! { <Button primary=true icon="map" label=t("Till kartan", "To the map") on_click=move |_| session.to_map() /> };
    let curve_bonus =
        move || tr!(lang(), "Skruvboll: +{}", "Curve ball: +{}", text::amount(Item::Food, catch.food, lang()));
    view! {
        <div class="encounter-result">
            <EndScreen title celebrate=true actions>
                <img class="trophy" src=creature_art(species) alt="" width="128" height="128" />
                <ul class="rewards">
                    <li><Icon name="star" />{format!("+{} XP", catch.xp)}</li>
                    {catch.is_new.then(|| view! { <li><Icon name="book-open" />{t("Ny i boken", "New in the book")}</li> })}
                    {(catch.food > 0).then(|| view! { <li><Icon name="rotate-cw" />{curve_bonus}</li> })}
                </ul>
                {catch.is_new.then(|| view! { <p class="hint">{move || text::lore(species).get(lang())}</p> })}
            </EndScreen>
        </div>
    }
    .into_any()
}
