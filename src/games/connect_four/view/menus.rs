//! The menus Spel and Hjälp, their shortcuts, and the dialogs that they open.

use super::live_table::LiveTable;
use super::mode::Mode;
use super::{computer, friends, help, practice};
use crate::games::connect_four::rules::{Player, Seat, Table};
use crate::games::connect_four::text;
use crate::shell::prelude::*;

#[component]
pub fn MenuBar(live: LiveTable) -> impl IntoView {
    let open = [false; 3].map(RwSignal::new);
    let [confirming, rules_open, about_open] = open;
    let new_game = move || {
        if live.table.read_untracked().game.is_in_progress() { confirming.set(true) } else { live.new_game() }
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
            <Menu label=t("Spel", "Game") open=live.menu_open>
                <MenuItem
                    icon="rotate-ccw"
                    label=t("Starta nytt spel", "Start new game")
                    shortcut="N"
                    on_select=new_game
                />
                <div class="seat-menus">{Player::BOTH.map(|player| seat_options(live.table, player))}</div>
                <MenuItem
                    icon="puzzle"
                    label=t("Kluringar", "Puzzles")
                    on_select=move || live.mode.set(Mode::Puzzle(None))
                />
                <MenuItem icon="log-out" label=t("Avsluta", "Quit") shortcut="Q" on_select=location_bar::go_to_shelf />
            </Menu>
            <Menu label=t("Hjälp", "Help")>
                <MenuItem icon="book-open" label=t("Spelregler", "Rules") on_select=move || rules_open.set(true) />
                <MenuItem icon="info" label=t("Om", "About") on_select=move || about_open.set(true) />
            </Menu>
            <IconButton
                icon="users"
                label=t("Spel med kompisar", "Games with friends")
                on_click=move |_| live.friends_open.set(true)
            />
            <Button label=t("Nytt spel", "New game") on_click=move |_| new_game() />
        </div>
        {later!(|live: LiveTable, open: [RwSignal<bool>; 3]| dialogs(live, open))}
    }
}

fn dialogs(live: LiveTable, [confirming, rules_open, about_open]: [RwSignal<bool>; 3]) -> impl IntoView {
    let link = Signal::derive(move || location_bar::link(&live.table.read().game.to_link()));
    view! {
        <ShareDialog open=live.share_open link title=t("Dela ställningen", "Share this position")>
            <p>{t("Länken öppnar partiet som det står nu.", "The link opens the game as it stands now.")}</p>
        </ShareDialog>
        <Dialog open=live.computer_open title=t("Spela mot datorn", "Play the computer")>
            <computer::Levels live />
        </Dialog>
        <Dialog open=live.friends_open title=t("Spela med en kompis", "Play a friend")>
            <friends::List live />
        </Dialog>
        <Dialog open=live.practice_open title=t("Lektioner och kluringar", "Lessons and puzzles")>
            <practice::Contents live />
        </Dialog>
        <Confirm
            open=confirming
            title=t("Starta nytt spel?", "Start a new game?")
            text=t(
                "Partiet som pågår läggs undan, under Inställningar.",
                "The game in progress is put aside, under Settings.",
            )
            yes=t("Starta nytt spel", "Start new game")
            on_yes=move || live.new_game()
        />
        <Dialog open=rules_open title=t("Spelregler", "Rules")>
            <div class="prose">{help::rules()}</div>
        </Dialog>
        <Dialog open=about_open title=t("Om Fyra i rad", "About Fyra i rad")>
            <div class="prose">{help::about()}</div>
        </Dialog>
    }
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
            <p aria-hidden="true">
                <i class="chip-disc" data-player=player.number()></i>
                {name}
            </p>
            {Seat::ALL.map(option)}
        </div>
    }
}
