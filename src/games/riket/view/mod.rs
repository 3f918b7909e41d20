//! Riket's page. Every tap types a command, so the parser and the log see the same game however it is played.

mod art;
mod contest;
mod hud;
mod log;
mod map;
mod notebook;
mod prompt;
mod screens;
mod sounds;
mod table;
mod tray;

use crate::common::link::Params;
use crate::shell::prelude::*;
use hud::{Hud, Leaderboard, Panel};
use table::Table;

#[component]
pub fn RiketPage() -> impl IntoView {
    let table = Table::open();
    let (help_open, settings_open) = (table.help_open, table.settings_open);
    touch::quick_taps(".controls button, .place, .word");
    let panel = RwSignal::new(None::<Panel>);
    let over = table.watch(|session| session.game().is_over());
    let contest = contest::latest(table);
    let phase = Memo::new(move |_| match (table.started.get(), over.get(), contest.with(Option::is_some)) {
        (false, ..) => "title",
        (_, true, _) => "over",
        (_, _, true) => "contest",
        _ => "place",
    });
    // On a small screen an open panel crowds out the log, so it stays only while the player is walking.
    let here = table.watch(|session| session.game().here());
    Effect::new(move |before| {
        table.turns.track();
        if over.get() || before == Some(here.get_untracked()) {
            panel.set(None);
        }
        here.get_untracked()
    });
    let started = Memo::new(move |_| table.started.get());
    let controls = move |phase| match phase {
        "title" => view! { <screens::Title table /> }.into_any(),
        "over" => view! { <screens::Ending table /> }.into_any(),
        "contest" => view! { <contest::Ring table contest /> }.into_any(),
        _ => view! { <tray::Tray table /> }.into_any(),
    };
    let link = Signal::derive(move || {
        let (seed, clock) = table.session.with(|session| (session.seed().clone(), session.game().clock()));
        location_bar::link(&Params::default().with("seed", seed.text()).with("clock", clock.id()))
    });
    let settings = move || {
        view! {
            <p>{t("Alla som öppnar länken får samma tur och otur som du.", "Everyone who opens this link gets the same luck as you.")}</p>
            <ShareLink link />
        }
    };
    view! {
        <Frame game=Game::RIKET help=screens::help settings help_open settings_open>
            <div class="riket" data-phase=phase data-panel=move || panel.get().map(Panel::id) on:mousedown=prompt::keep_keyboard>
                {move || started.get().then(|| view! {
                    <Hud table panel />
                    <div class="side"><map::Map table /><Leaderboard table /></div>
                })}
                <log::Log table />
                <div class="controls"><For each=move || [phase.get()] key=|phase| *phase children=controls /></div>
                <prompt::Prompt table />
            </div>
            <notebook::Notebook table />
            <Confirm
                open=table.leaving
                title=t("Börja om?", "Start over?")
                text=t("Det här spelet går förlorat. Dina anteckningar finns kvar.", "This game will be lost. Your notes are kept.")
                yes=t("Börja om", "Start over")
                on_yes=move || table.back_to_title()
            />
        </Frame>
    }
}
