//! The home page, and the page for an unknown route.

mod errand;
mod my_data;
mod put_aside;

use super::offline::{Offline, OfflineStatus};
use super::prelude::*;
use crate::platform::updates;

#[component]
pub fn ShelfPage() -> impl IntoView {
    let params = location_bar::take_params();
    my_data::tell_done(&params);
    let to_put_aside = params.get("show") == Some("put-aside");
    let settings_open = RwSignal::new(to_put_aside || params.get("show") == Some("settings"));
    let settings = move || {
        view! {
            <my_data::MyData />
            <put_aside::PutAside takes_focus=to_put_aside />
        }
    };
    let route = location_bar::route();
    view! {
        <Frame help settings settings_open>
            {if route.is_empty() { shelf().into_any() } else { unknown(route).into_any() }}
        </Frame>
    }
}

/// `index.html` has the same, to show until this has loaded.
fn shelf() -> impl IntoView {
    view! {
        <div class="room">
            <UpdateOffer />
            <p class="welcome">{t("Vad ska vi spela?", "What shall we play?")}</p>
            <nav class="bookcase" aria-label=t("Spel", "Games")>
                <img class="ornament plant" src="assets/shelf/plant.svg" alt="" />
                <img class="ornament cat" src="assets/shelf/cat.svg" alt="" />
                <ul>{GameBox::ALL.map(game_box)}</ul>
            </nav>
            <p class="promise">
                {t(
                    "Ingen reklam och ingen spårning. Allt stannar hos dig.",
                    "No adverts and no tracking. Everything stays with you.",
                )}
            </p>
            <OfflineStatus />
        </div>
    }
}

fn game_box(game: GameBox) -> impl IntoView {
    let ribbon = || {
        view! {
            <span class="ribbon">
                <Icon name="play" />
                {t("Pågår", "In progress")}
            </span>
        }
    };
    view! {
        <li>
            <a class="game-box" data-game=game.route href=format!("#/{}", game.route)>
                <span class="box-art"></span>
                <strong lang="sv">{game.title}</strong>
                " "
                <span>{move || game.blurb.get(lang())}</span>
                " "
                {game.is_in_progress().then(ribbon)}
            </a>
        </li>
    }
}

#[component]
fn UpdateOffer() -> impl IntoView {
    let waiting = expect_context::<Offline>().has_update;
    let tasks = Tasks::new();
    let update = move |_| {
        tasks.spawn(async {
            updates::apply().await;
            notices::problem(t(
                "Spelhyllan är öppen i en annan flik, där ett spel kan pågå. Stäng den och försök igen.",
                "Spelhyllan is open in another tab, where a game may be going on. Close it and try again.",
            ));
        });
    };
    view! {
        <Show when=move || waiting.get()>
            <div class="update card" role="status">
                {t("Det finns en ny version.", "A new version is ready.")}
                <Button primary=true icon="refresh-cw" label=t("Uppdatera", "Update") on_click=update />
            </div>
        </Show>
    }
}

fn unknown(route: String) -> impl IntoView {
    view! {
        <div class="unknown">
            <img src="assets/shelf/lost.svg" alt="" width="220" height="180" />
            <h2>{t("Sidan finns inte", "Page not found")}</h2>
            <p>
                {t("Det står inget på hyllan som heter ", "There is nothing on the shelf called ")}<q>{route}</q>"."
            </p>
            <a class="button primary" href="#/">
                {t("Till hyllan", "To the shelf")}
            </a>
        </div>
    }
}

fn help() -> impl IntoView {
    view! {
        <p>
            {t(
                "Tryck på en låda för att spela. Varje spel har sin egen hjälp bakom frågetecknet, och sparas av sig självt.",
                "Tap a box to play. Each game has its own help behind the question mark, and saves by itself.",
            )}
        </p>
        <p>
            {t(
                "Efter första besöket fungerar spelen utan nät. Du kan också installera Spelhyllan som en app från webbläsarens meny.",
                "After the first visit the games work without a network. You can also install Spelhyllan as an app from the browser's menu.",
            )}
        </p>
        <p>
            {t(
                "Allt sparas bara på den här enheten. Under Inställningar kan du ta en säkerhetskopia, hämta tillbaka det som lagts undan eller radera allt.",
                "Everything is saved on this device only. Under Settings you can make a backup, bring back what was put aside, or delete it all.",
            )}
        </p>
        <p>
            <a href="licences.txt">
                {t(
                    "Licenser för Spelhyllan, typsnitt, ikoner och karta",
                    "Licences for Spelhyllan, its fonts, icons and map",
                )}
            </a>
        </p>
    }
}
