//! The menus Spel and Hjälp, their shortcuts, and the dialogs that they open.

use super::Mode;
use super::help;
use crate::common::seed::Seed;
use crate::games::connect_four::rules::{Player, Seat, Table};
use crate::games::connect_four::text;
use crate::shell::prelude::*;

#[component]
pub fn MenuBar(table: RwSignal<Table>, mode: RwSignal<Mode>, game_menu: RwSignal<bool>) -> impl IntoView {
    let [confirming, rules_open, about_open] = [false; 3].map(RwSignal::new);
    let new_game = move || {
        if table.read_untracked().game.is_in_progress() { confirming.set(true) } else { start_new_game(table, mode) }
    };
    // Plain letters, since browsers keep Ctrl+N and Ctrl+Q for themselves.
    listen::on_game_key(move |event| {
        match event.key().as_str() {
            "n" | "N" if !event.repeat() => new_game(),
            "q" | "Q" => location_bar::go_to_shelf(),
            _ => return false,
        }
        true
    });
    view! {
        <div class="menu-bar">
            <Menu label=t("Spel", "Game") open=game_menu>
                <MenuItem icon="rotate-ccw" label=t("Starta nytt spel", "Start new game") shortcut="N" on_select=new_game />
                <div class="seat-menus">{Player::BOTH.map(|player| seat_options(table, player))}</div>
                <MenuItem icon="puzzle" label=t("Kluringar", "Puzzles") on_select=move || mode.set(Mode::Puzzles) />
                <MenuItem icon="log-out" label=t("Avsluta", "Quit") shortcut="Q" on_select=location_bar::go_to_shelf />
            </Menu>
            <Menu label=t("Hjälp", "Help")>
                <MenuItem icon="book-open" label=t("Spelregler", "Rules") on_select=move || rules_open.set(true) />
                <MenuItem icon="info" label=t("Om", "About") on_select=move || about_open.set(true) />
            </Menu>
            <Button label=t("Nytt spel", "New game") on_click=move |_| new_game() />
        </div>
        <Confirm
            open=confirming
            title=t("Starta nytt spel?", "Start a new game?")
            text=t("Partiet som pågår avslutas.", "The game in progress will end.")
            yes=t("Starta nytt spel", "Start new game")
            on_yes=move || start_new_game(table, mode)
        />
        <Dialog open=rules_open title=t("Spelregler", "Rules")><div class="prose">{help::rules()}</div></Dialog>
        <Dialog open=about_open title=t("Om Fyra i rad", "About Fyra i rad")><div class="prose">{help::about()}</div></Dialog>
    }
}

pub fn start_new_game(table: RwSignal<Table>, mode: RwSignal<Mode>) {
    table.update(|table| table.new_game(Seed::random()));
    mode.set(Mode::Play);
    notices::withdraw("problem");
}

fn seat_options(table: RwSignal<Table>, player: Player) -> impl IntoView {
    let name = move || text::player(player, lang());
    let option = move |seat| {
        view! {
            <MenuRadio
                label=move || text::seat(seat, lang())
                checked=Signal::derive(move || table.read().next_seats.of(player) == seat)
                on_click=move |_| table.update(|table| table.next_seats.set(player, seat))
            />
        }
    };
    view! {
        <div role="group" aria-label=name>
            <p aria-hidden="true"><i class="chip-disc" data-player=player.number()></i>{name}</p>
            {Seat::ALL.map(option)}
        </div>
    }
}
