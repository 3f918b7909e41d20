//! Memory's page.

mod board;
mod decks;
mod diagram;
mod editor;
mod grid;
mod help;
mod lobby;
mod options;
mod results;
mod session;
mod top_bar;

use super::link;
use super::rules::State;
use crate::shell::prelude::*;
use session::Session;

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
    let [help_open, settings_open, share_open, options_open, decks_open] = [false; 5].map(RwSignal::new);
    let visible = listen::page_visible();
    let session =
        Session::open(Memo::new(move |_| !visible.get() || help_open.get() || settings_open.get() || share_open.get()));
    let scene = Memo::new(move |_| match session.state.get() {
        State::WaitToStart => Scene::Lobby,
        State::InitNewGame => Scene::Dealing,
        State::GameOver => Scene::End,
        _ => Scene::Board,
    });
    let table = move || {
        let scene = scene.get();
        untrack(|| match scene {
            Scene::Lobby => view! { <lobby::Lobby session options_open decks_open /> }.into_any(),
            Scene::Dealing => ().into_any(),
            Scene::Board => view! { <board::Board session /> }.into_any(),
            Scene::End => view! { <results::GameOver session /> }.into_any(),
        })
    };
    touch::quick_taps(".tile, .start");
    dom::preload(board::MOON);
    dom::preload(top_bar::ROCKET);

    let explaining = session.explaining;
    view! {
        <Frame game=Game::MEMORY help=help::help help_open settings_open>
            <div class="memory" class:explaining=explaining>
                <top_bar::TopBar session />
                <div class="table">{table}</div>
                <Show when=move || explaining.get()><diagram::Diagram state=session.state /></Show>
                <div class="tools">
                    <Show when=move || scene.get() != Scene::Lobby>
                        <Button icon="rotate-ccw" label=t("Nytt spel", "New game") on_click=move |_| session.leave() />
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
            <options::Options session open=options_open />
            <decks::Decks session open=decks_open share_open />
            <Dialog open=share_open title=t("Dela den här given", "Share this deal")>
                <p>{t(
                    "Alla som öppnar länken får samma brickor på samma platser. En egen lek följer med i länken.",
                    "Everybody who opens the link gets the same tiles in the same places. A deck of your own travels inside the link.",
                )}</p>
                <p class="hint">{move || options::summary(&session.setup.read())}</p>
                <ShareLink link=Signal::derive(move || location_bar::link(&link::write(&session.setup.read()))) />
            </Dialog>
        </Frame>
    }
}
