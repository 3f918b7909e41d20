//! Who stood to win, move by move: Player 1 at the top, Player 2 at the bottom and a draw between.

use leptos::ev::MouseEvent;

use crate::games::connect_four::rules::{Outcome, Player};
use crate::shell::prelude::*;

fn height(standing: Outcome) -> u8 {
    match standing {
        Outcome::Win(Player::One) => 1,
        Outcome::Draw => 4,
        Outcome::Win(Player::Two) => 7,
    }
}

#[component]
pub fn Graph(
    /// After 0, 1, 2 … moves, where known.
    standings: Memo<Vec<Option<Outcome>>>,
    /// The indices of the mistakes.
    #[prop(into)]
    turns: Signal<Vec<usize>>,
    #[prop(into)] mended: Signal<Vec<usize>>,
    #[prop(into)] cursor: Signal<usize>,
    on_pick: impl Fn(usize) + 'static,
) -> impl IntoView {
    let moves = standings.read_untracked().len() - 1;
    let points = move || {
        let point = |(ply, standing): (usize, &Option<Outcome>)| Some(format!("{ply},{} ", height((*standing)?)));
        standings.read().iter().enumerate().filter_map(point).collect::<String>()
    };
    let mark = move |ply: usize| {
        // A line of no length with round ends stays a circle, however the graph is stretched.
        let dot = format!("M{ply} {}h0", standings.read()[ply].map_or(4, height));
        view! {
            <path class="turn-rim" d=dot.clone() />
            <path class="turn" class:mended=mended.read().contains(&ply) d=dot />
        }
    };
    let pick = move |event: MouseEvent| {
        let area = event_target::<web_sys::Element>(&event).get_bounding_client_rect();
        let share = (f64::from(event.client_x()) - area.left()) / area.width();
        on_pick(((share * moves as f64).round() as usize).min(moves));
    };
    let label = move || {
        let turns: Vec<_> = turns.get().iter().map(|ply| (ply + 1).to_string()).collect();
        let turns = if turns.is_empty() { lang().pick("inga", "none").to_owned() } else { turns.join(", ") };
        tr!(lang(), "Vem som stod på vinst. Missar: {turns}", "Who stood to win. Mistakes: {turns}")
    };
    view! {
        <div class="graph card">
            <i class="chip-disc" data-player="1"></i>
            <i class="chip-disc" data-player="2"></i>
            <svg viewBox=format!("0 0 {moves} 8") preserveAspectRatio="none" role="img" aria-label=label on:click=pick>
                <rect class="ahead-1" width=moves height="3" />
                <rect class="ahead-2" y="5" width=moves height="3" />
                <path class="cursor" d=move || format!("M{} 0v8", cursor.get()) />
                <polyline class="course" points=points />
                {move || turns.get().into_iter().map(mark).collect_view()}
            </svg>
        </div>
    }
}
