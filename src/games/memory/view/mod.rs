//! Memory's page.

mod board;
mod decks;
mod desk;
mod diagram;
mod editor;
mod focus;
mod grid;
mod help;
mod live_game;
mod lobby;
mod options;
mod results;
mod top_bar;

use super::rules::State;
use super::{link, text};
use crate::shell::prelude::*;
use live_game::LiveGame;

/// What the table holds.
#[derive(Clone, Copy, PartialEq)]
enum Scene {
    Lobby,
    Dealing,
    Board,
    End,
}

#[component]
pub fn MemoryPage() -> impl IntoView {
    let [share_open, options_open, decks_open] = [false; 3].map(RwSignal::new);
    let live = LiveGame::open();
    let scene = Memo::new(move |_| match live.state.get() {
        State::WaitToStart => Scene::Lobby,
        State::InitNewGame => Scene::Dealing,
        State::GameOver => Scene::End,
        _ => Scene::Board,
    });
    let table = move || {
        let scene = scene.get();
        untrack(|| match scene {
            Scene::Lobby => view! { <lobby::Lobby live options_open decks_open /> }.into_any(),
            Scene::Dealing => ().into_any(),
            Scene::Board => view! { <board::Board live /> }.into_any(),
            Scene::End => later!(|live: LiveGame| view! { <results::GameOver live /> }),
        })
    };
    dom::preload(board::MOON);
    dom::preload(top_bar::ROCKET);

    let explaining = live.explaining;
    view! {
        <Frame game=GameBox::MEMORY help=|| later!(|| help::help())>
            <div class="memory" class:explaining=explaining>
                <top_bar::TopBar live />
                <div class="table">{table}</div>
                <Show when=move || {
                    explaining.get()
                }>{later!(|live: LiveGame| view! { <diagram::Diagram state=live.state /> })}</Show>
                <div class="tools">
                    <Show when=move || scene.get() != Scene::Lobby>
                        <Button icon="rotate-ccw" label=t("Nytt spel", "New game") on_click=move |_| live.leave() />
                    </Show>
                    <Button icon="share-2" label=t("Dela", "Share") on_click=move |_| share_open.set(true) />
                    <Button
                        icon="workflow"
                        label=t("Så funkar det", "How it works")
                        pressed=move || explaining.get()
                        on_click=move |_| explaining.update(|open| *open = !*open)
                    />
                </div>
            </div>
            {later!(
                |live: LiveGame, options_open: RwSignal<bool>, decks_open: RwSignal<bool>, share_open: RwSignal<bool>| view! {
                <options::Options live open=options_open />
                <decks::Decks live open=decks_open share_open />
                <Share live open=share_open />
            }
            )}
        </Frame>
    }
}

#[component]
fn Share(live: LiveGame, open: RwSignal<bool>) -> impl IntoView {
    let link = Signal::derive(move || location_bar::link(&link::write(&live.setup.read())));
    view! {
        <ShareDialog open link title=t("Dela den här given", "Share this deal")>
            <p>
                {t(
                    "Alla som öppnar länken får samma brickor på samma platser. En egen lek följer med i länken.",
                    "Everybody who opens the link gets the same tiles in the same places. A deck of your own travels inside the link.",
                )}
            </p>
            <p class="hint">{move || text::summary(lang(), &live.setup.read())}</p>
        </ShareDialog>
    }
}
