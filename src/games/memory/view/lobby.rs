//! The empty table: the red start button, the last result and the ways to another game.

use leptos::html;

use super::live_game::{Finished, LiveGame};
use super::results::result_view;
use crate::common::seed::Seed;
use crate::games::memory::rules::Setup;
use crate::games::memory::text;
use crate::shell::prelude::*;

#[component]
pub fn Lobby(live: LiveGame, options_open: RwSignal<bool>, decks_open: RwSignal<bool>) -> impl IntoView {
    let start = NodeRef::<html::Button>::new();
    if live.touched.get_value() {
        start.on_load(|start| drop(start.focus()));
    }
    let best = move || {
        let best = text::result(lang(), live.records.read().best(live.setup.read().tiles())?);
        Some(view! {
            <p>
                <Icon name="trophy" />
                {tr!(lang(), "Bäst: {best}", "Best: {best}")}
            </p>
        })
    };
    let daily = move |_| live.play(Setup::daily(&clock::date_stamp()));
    view! {
        <div class="lobby" class:after-game=move || live.finished.read().is_some()>
            <div class="launch">
                <button class="start" node_ref=start on:click=move |_| live.start()>
                    {t("Starta", "Start")}
                </button>
                <p>{move || text::summary(lang(), &live.setup.read())}</p>
                {best}
                <Show when=move || live.waiting.read().is_some()>
                    <Button
                        icon="play"
                        label=t("Fortsätt förra spelet", "Continue the last game")
                        on_click=move |_| live.resume()
                    />
                </Show>
                <div class="ways">
                    <Button
                        icon="users"
                        label=t("Bräde och spelare", "Board and players")
                        on_click=move |_| options_open.set(true)
                    />
                    <Button icon="calendar-days" label=t("Dagens giv", "Daily deal") on_click=daily />
                    <Button icon="layers" label=t("Egna lekar", "Own decks") on_click=move |_| decks_open.set(true) />
                </div>
            </div>
            {move || {
                live.finished
                    .get()
                    .map(|finished| later!(|live: LiveGame, finished: Finished| last_game(live, finished)))
            }}
        </div>
    }
}

/// The end screen leaves after three seconds, so its figures stay here to be read.
fn last_game(live: LiveGame, finished: Finished) -> impl IntoView {
    let setup = finished.game.setup().clone();
    let larger = setup.faces().sizes().into_iter().find(|&tiles| tiles > setup.tiles()).map(|tiles| {
        let next = Setup::new(tiles, setup.faces().clone(), setup.seats().to_vec(), Seed::random());
        let play = move |_| next.clone().map_or((), |next| live.play(next));
        view! { <Button icon="layout-grid" label=t("Större bräde", "Larger board") on_click=play /> }
    });
    view! {
        <section class="last-game card" aria-label=t("Senaste spelet", "Last game")>
            {result_view(finished)}
            <div class="actions">
                <Button icon="repeat" label=t("Samma giv", "Same deal") on_click=move |_| live.play(setup.clone()) />
                {larger}
            </div>
        </section>
    }
}
