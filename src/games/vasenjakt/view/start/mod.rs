//! The steps before play: the welcome, permissions, accounts and the first avatar.

mod accounts;
pub mod form;
mod permissions;

use leptos::html;

use super::avatar_editor::AvatarEditor;
use super::session::now;
use super::sign_in::Problem;
use super::vault::{Ticket, Vault};
use crate::common::save::SaveError;
use crate::common::seed::random_bytes;
use crate::games::vasenjakt::account::{LockedAccount, Mode, RecoveryCode};
use crate::games::vasenjakt::player::Player;
use crate::shell::prelude::*;

#[derive(Clone)]
pub enum Step {
    Welcome,
    Permissions,
    SignUp,
    Code(RecoveryCode),
    LogIn,
    /// For a stored account, or for the one in a picked file.
    Recover(Option<LockedAccount>),
    Import {
        file: LockedAccount,
        replaces: bool,
    },
    Elsewhere(Ticket),
    UnreadablePractice(SaveError),
}

pub fn step(step: Step) -> AnyView {
    match step {
        Step::Welcome => welcome().into_any(),
        Step::Permissions => permissions::permissions().into_any(),
        Step::SignUp => accounts::sign_up().into_any(),
        Step::Code(code) => accounts::code(code).into_any(),
        Step::LogIn => accounts::log_in().into_any(),
        Step::Recover(file) => accounts::recover(file).into_any(),
        Step::Import { file, replaces } => accounts::import(file, replaces).into_any(),
        Step::Elsewhere(ticket) => elsewhere(ticket).into_any(),
        Step::UnreadablePractice(error) => unreadable_practice(error).into_any(),
    }
}

/// A card in the forest. Its heading takes the focus, so that each step is read out from the top.
#[component]
fn Card(title: Phrase, #[prop(optional)] class: &'static str, children: Children) -> impl IntoView {
    let heading = NodeRef::<html::H2>::new();
    heading.on_load(|heading| drop(heading.focus()));
    view! {
        <div class=format!("start {class}")>
            <img class="scenery" src="assets/vasenjakt/scenes/forest.svg" alt="" width="800" height="800" />
            <section class="start-card">
                <h2 node_ref=heading tabindex="-1">{move || title.get(lang())}</h2>
                {children()}
            </section>
        </div>
    }
}

#[component]
fn Back() -> impl IntoView {
    let vault = Vault::get();
    view! { <Button icon="arrow-left" label=t("Tillbaka", "Back") on_click=move |_| vault.spawn(vault.show_door()) /> }
}

#[component]
fn PractiseButton() -> impl IntoView {
    let vault = Vault::get();
    view! { <Button icon="map" label=t("Öva utan konto", "Practise without an account") on_click=move |_| vault.practise_as_guest() /> }
}

#[component]
pub fn ImportButton() -> impl IntoView {
    let vault = Vault::get();
    view! {
        <FileButton label=t("Importera konto", "Import account") accept=".json,application/json" on_pick=move |file| vault.pick_import(file) />
    }
}

fn welcome() -> impl IntoView {
    let vault = Vault::get();
    let way = |icon, title: Phrase, text: Phrase| {
        view! {
            <Icon name=icon />
            <span><strong>{move || title.get(lang())}</strong>" "{move || text.get(lang())}</span>
        }
    };
    view! {
        <Card title=Phrase("Det rör sig i buskarna…", "Something stirs out there…") class="welcome-step">
            <img src="assets/vasenjakt/scenes/welcome.svg" alt="" width="800" height="500" fetchpriority="high" />
            <p>{t(
                "Trettio väsen ur nordisk folktro gömmer sig längs dina egna gator och stigar. Kan du hitta alla?",
                "Thirty creatures from Nordic folklore hide along your own streets and paths. Can you find them all?",
            )}</p>
            <button class="button primary way" on:click=move |_| vault.go(Step::Permissions)>
                {way("footprints", Phrase("Gå ut på jakt", "Go hunting outdoors"), Phrase("På den riktiga kartan, med plats och kamera", "On the real map, with location and camera"))}
            </button>
            <button class="button way" on:click=move |_| vault.practise_as_guest()>
                {way("map", Phrase("Öva här och nu", "Practise right here"), Phrase("I en påhittad stad, utan konto", "In a made-up town, with no account"))}
            </button>
            <div class="actions minor"><ImportButton /></div>
        </Card>
    }
}

fn elsewhere(ticket: Ticket) -> impl IntoView {
    let vault = Vault::get();
    view! {
        <Card title=Phrase("Öppet i en annan flik", "Open in another tab")>
            <p>{move || Problem::InAnotherTab.text(lang())}</p>
            <div class="actions">
                <Back />
                <Button primary=true label=t("Spela här i stället", "Play here instead") on_click=move |_| vault.spawn(vault.enter(ticket.clone(), true)) />
            </div>
        </Card>
    }
}

fn unreadable_practice(error: SaveError) -> impl IntoView {
    let vault = Vault::get();
    let start_over = move |_| {
        vault.spawn(async move {
            match vault.install(None).await {
                Ok(()) => vault.play(Mode::Practice),
                Err(problem) => notices::problem(move || problem.text(lang())),
            }
        });
    };
    view! {
        <Card title=Phrase("Övningen går inte att öppna", "Practice cannot be opened")>
            <p>{move || Problem::UnreadablePractice(error).text(lang())}</p>
            <div class="actions">
                <Back />
                <Button primary=true label=t("Lägg undan den och börja om", "Set it aside and start over") on_click=start_over />
            </div>
        </Card>
    }
}

/// The avatar editor that begins a mode. It starts from the avatar of the other mode, if there is one.
pub fn dress(mode: Mode) -> impl IntoView {
    let vault = Vault::get();
    let start = vault.read(|open| Some(open.progress.player(mode.other())?.avatar().clone())).flatten();
    let on_done = UnsyncCallback::new(move |avatar| {
        let player = Player::new(avatar, u64::from_le_bytes(random_bytes()), now());
        vault.change(|open| open.progress.set_player(mode, player));
        sound::play(sound::GOOD);
        vault.play(mode);
    });
    view! {
        <Card title=Phrase("Vem är du?", "Who are you?") class="dress-step">
            <AvatarEditor start on_done />
        </Card>
    }
}
