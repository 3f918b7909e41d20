//! Riket's page. Every tap types a command, so the parser and the log see the same game however it is played.

mod art;
mod contest;
mod hud;
mod live_session;
mod log;
mod map;
mod notebook;
mod prompt;
mod screens;
mod sounds;
mod tray;

use crate::common::link::Params;
use crate::shell::prelude::*;
use contest::Shown;
use hud::{Hud, Leaderboard, Panel};
use live_session::LiveSession;

#[component]
pub fn RiketPage() -> impl IntoView {
    let live = LiveSession::open();
    let (panel, is_typing) = (RwSignal::new(None::<Panel>), RwSignal::new(false));
    let over = live.watch(|session| session.game().is_over());
    let contest = contest::latest(live);
    let phase = Memo::new(move |_| match (live.started.get(), over.get(), contest.with(Option::is_some)) {
        (false, ..) => "title",
        (_, true, _) => "over",
        (_, _, true) => "contest",
        _ => "place",
    });
    // On a small screen an open panel crowds out the log, so it stays only while the player is walking.
    let here = live.watch(|session| session.game().here());
    Effect::new(move |before| {
        live.turns.track();
        if over.get() || before == Some(here.get_untracked()) {
            panel.set(None);
        }
        here.get_untracked()
    });
    let started = Memo::new(move |_| live.started.get());
    let controls = move |phase| match phase {
        "title" => view! { <screens::Title live /> }.into_any(),
        "over" => later!(|live: LiveSession| view! { <screens::Ending live /> }),
        "contest" => later!(|live: LiveSession, contest: Memo<Option<Shown>>| view! { <contest::Ring live contest /> }),
        _ => later!(|live: LiveSession| view! { <tray::Tray live /> }),
    };
    view! {
        <Frame game=GameBox::RIKET help=|| later!(|| screens::help()) help_open=live.help_open>
            <div
                class="riket"
                data-phase=phase
                data-panel=move || panel.get().map(Panel::id)
                class:typing=is_typing
                on:mousedown=prompt::keep_keyboard
            >
                {move || {
                    started
                        .get()
                        .then(|| later!(|live: LiveSession, panel: RwSignal<Option<Panel>>| overview(live, panel)))
                }}
                <log::Log live />
                <div class="controls">
                    <For each=move || [phase.get()] key=|phase| *phase children=controls />
                </div>
                <prompt::Prompt live is_typing />
            </div>
            {later!(|live: LiveSession| { live.take_parser(); dialogs(live) })}
        </Frame>
    }
}

fn overview(live: LiveSession, panel: RwSignal<Option<Panel>>) -> impl IntoView {
    view! {
        <Hud live panel />
        <div class="side">
            <map::Map live />
            <Leaderboard live />
        </div>
        <Show when=move || panel.read().is_some()>{back::closes(move || panel.set(None))}</Show>
    }
}

fn dialogs(live: LiveSession) -> impl IntoView {
    let link = Signal::derive(move || {
        let (seed, clock) = live.session.with(|session| (session.seed().clone(), session.game().clock()));
        location_bar::link(&Params::default().with("seed", seed.text()).with("clock", clock.id()))
    });
    view! {
        <notebook::Notebook live />
        <ShareDialog open=live.share_open link title=t("Dela det här spelet", "Share this game")>
            <p>
                {t(
                    "Alla som öppnar länken får samma tur och otur som du.",
                    "Everyone who opens this link gets the same luck as you.",
                )}
            </p>
        </ShareDialog>
        <Confirm
            open=live.leaving
            title=t("Börja om?", "Start over?")
            text=t(
                "Det här spelet läggs undan, under Inställningar. Dina anteckningar finns kvar.",
                "This game is put aside, under Settings. Your notes are kept.",
            )
            yes=t("Börja om", "Start over")
            on_yes=move || live.back_to_title()
        />
    }
}
