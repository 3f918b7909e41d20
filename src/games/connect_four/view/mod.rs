//! Fyra i rad's page.

mod badge;
mod board;
mod graph;
mod help;
mod hints;
mod live_table;
mod menus;
mod play;
mod puzzles;
mod review;
mod thinker;

use crate::shell::prelude::*;
use live_table::{LiveTable, Mode};

#[component]
pub fn ConnectFourPage() -> impl IntoView {
    let live = LiveTable::open();
    let shown = Memo::new(move |_| live.mode.get());
    // A button that changes the mode or ends the end screen goes with what it replaced.
    let is_over = Memo::new(move |_| live.table.read().game.outcome().is_some());
    let refocus = Timer::new();
    Effect::watch(move || (shown.get(), is_over.get()), move |_, _, _| refocus.after(0, focus_board_if_lost), false);
    let body = move || match shown.get() {
        Mode::Play => view! { <play::Play live /> }.into_any(),
        mode => later!(|live: LiveTable, mode: Mode| lesson(live, mode)),
    };
    view! {
        <Frame
            game=GameBox::FYRA_I_RAD
            help=|| later!(|| help::rules())
            settings=move || later!(|live: LiveTable| settings(live))
        >
            <div class="four">
                <menus::MenuBar live />
                {body}
            </div>
        </Frame>
    }
}

fn lesson(LiveTable { table, mode, .. }: LiveTable, shown: Mode) -> AnyView {
    let discs_fall = Signal::derive(move || table.read().discs_fall);
    back::closes(move || mode.set(Mode::Play));
    match shown {
        Mode::Review => view! { <review::Review played=table.get_untracked().game discs_fall mode /> }.into_any(),
        _ => view! { <puzzles::Puzzles discs_fall mode /> }.into_any(),
    }
}

fn settings(LiveTable { table, .. }: LiveTable) -> impl IntoView {
    let value = Signal::derive(move || table.read().discs_fall);
    view! { <Switch label=t("Brickorna faller", "Discs fall") value on_change=move |on| table.write().discs_fall = on /> }
}

fn focus_board_if_lost() {
    if dom::find("#page :focus").is_none() {
        dom::focus(".column.aimed");
    }
}
