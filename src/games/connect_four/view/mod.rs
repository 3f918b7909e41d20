//! Fyra i rad's page.

mod badge;
mod board;
mod graph;
mod help;
mod hints;
mod menus;
mod play;
mod puzzles;
mod review;
mod thinker;

use super::rules::{Game as Match, Table};
use super::text;
use crate::common::seed::Seed;
use crate::shell::notices::Notice;
use crate::shell::prelude::*;

/// What the board is used for. Each mode has its own worker, which ends with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Play,
    Review,
    Puzzles,
}

#[component]
pub fn ConnectFourPage() -> impl IntoView {
    let table = RwSignal::new(saves::load().unwrap_or_else(|| Table::new(Seed::random())));
    let mode = RwSignal::new(Mode::Play);
    let linked = follow_link(table, mode);
    Effect::new(move |earlier: Option<()>| {
        let table = table.read();
        // Merely opening the page must not disturb a game in another tab.
        if earlier.is_some() || linked {
            saves::store(&*table);
            Game::FYRA_I_RAD.set_in_progress(table.game.is_in_progress());
        }
    });

    let discs_fall = Signal::derive(move || table.read().discs_fall);
    let settings = move || {
        view! { <Switch label=t("Brickorna faller", "Discs fall") value=discs_fall on_change=move |on| table.write().discs_fall = on /> }
    };
    touch::quick_taps(".column, .panel .button");
    let game_menu = RwSignal::new(false);
    let shown = Memo::new(move |_| mode.get());
    // A button that changes the mode or ends the end screen goes with what it replaced.
    let is_over = Memo::new(move |_| table.read().game.outcome().is_some());
    let refocus = Timer::new();
    Effect::watch(move || (shown.get(), is_over.get()), move |_, _, _| refocus.after(0, focus_board_if_lost), false);
    let body = move || match shown.get() {
        Mode::Play => view! { <play::Play table mode game_menu /> }.into_any(),
        Mode::Review => view! { <review::Review played=table.get_untracked().game discs_fall mode /> }.into_any(),
        Mode::Puzzles => view! { <puzzles::Puzzles discs_fall mode /> }.into_any(),
    };
    view! {
        <Frame game=Game::FYRA_I_RAD help=help::rules settings>
            <div class="four">
                <menus::MenuBar table mode game_menu />
                {body}
            </div>
        </Frame>
    }
}

/// Sets up the game in the link, and says whether there was one.
fn follow_link(table: RwSignal<Table>, mode: RwSignal<Mode>) -> bool {
    let linked = Match::from_link(&location_bar::take_params(), Seed::random());
    let linked = linked.map_err(|error| notices::problem(move || text::link_error(&error, lang())));
    let Ok(Some(game)) = linked else { return false };
    let before = table.get_untracked();
    if before.game.is_in_progress() && before.game.moves() != game.moves() {
        let go_back = move || {
            table.set(before.clone());
            mode.set(Mode::Play);
        };
        Notice::info(t("Länken öppnade ett annat parti.", "The link opened another game."))
            .action(t("Tillbaka till mitt", "Back to mine"), go_back)
            .show();
    }
    table.update(|table| table.set_up(game));
    true
}

fn focus_board_if_lost() {
    if dom::find("#page :focus").is_none() {
        dom::focus(".column.aimed");
    }
}
