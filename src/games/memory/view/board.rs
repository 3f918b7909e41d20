//! The tiles on the table.

use leptos::html;

use super::grid;
use super::session::Session;
use crate::games::memory::rules::{Face, Faces, Game, Picture, State, Tile};
use crate::games::memory::text;
use crate::shell::prelude::*;

pub const MOON: &str = "assets/memory/moon.svg";
/// How much wider than high a tile with text would like to be.
const TEXT_SHAPE: f64 = 1.5;

fn source(picture: Picture) -> String {
    format!("assets/memory/faces/{}.svg", picture.id())
}

#[component]
pub fn Board(session: Session) -> impl IntoView {
    let tiles = session.setup.read_untracked().tiles();
    let has_texts = *session.setup.read_untracked().faces() != Faces::Pictures;
    if !has_texts {
        Picture::all().for_each(|picture| dom::preload(&source(picture)));
    }

    // Players remember places, so the tiles change columns only when the device is turned.
    let (room, columns) = (NodeRef::<html::Div>::new(), RwSignal::new(3));
    let upright = listen::media("(orientation: portrait)");
    Effect::new(move || {
        upright.track();
        if let Some(room) = room.get() {
            let shape = if has_texts { TEXT_SHAPE } else { 1.0 };
            columns.set(grid::columns(tiles, room.client_width().into(), room.client_height().into(), shape));
        }
    });
    if session.touched.get_value() {
        room.on_load(|_| dom::focus(".tile"));
    }
    listen::on_game_key(move |event| {
        let left = places(&session.game.read_untracked(), |tile| *tile != Tile::Gone);
        let Some(&first) = left.first() else { return false };
        let from = focused_place();
        let to = grid::neighbour(&event.key(), from.unwrap_or(first), &left, columns.get_untracked());
        to.map(|to| focus(if from.is_some() { to } else { first })).is_some()
    });

    view! {
        <div class="board-room" node_ref=room>
            <div
                class="board"
                class:texts=has_texts
                class:matched=move || session.state.get() == State::Match
                class:missed=move || session.state.get() == State::NoMatch
                role="group"
                aria-label=t("Bordet", "The table")
                style=("--columns", move || columns.get().to_string())
                style=("--rows", move || tiles.div_ceil(columns.get()).to_string())
            >
                {(0..tiles).map(|place| place_view(session, place)).collect_view()}
            </div>
        </div>
    }
}

fn place_view(session: Session, place: usize) -> impl IntoView {
    let tile = Memo::new(move |_| session.game.read().tile(place));
    let face = move || match tile.get() {
        Tile::Up(face) => face_view(face),
        _ => view! { <span class="back"><img src=MOON alt="" draggable="false" /></span> }.into_any(),
    };
    view! {
        <div class="place" style=("--place", place.to_string())>
            <Show when=move || tile.get() != Tile::Gone>
                <button
                    class="tile"
                    class:up=move || matches!(tile.get(), Tile::Up(_))
                    data-place=place
                    aria-label=move || text::tile(lang(), place, &tile.read())
                    on:click=move |_| session.press(place)
                >
                    {face}
                </button>
            </Show>
        </div>
    }
}

fn face_view(face: Face) -> AnyView {
    let content = match face {
        Face::Picture(picture) => view! { <img src=source(picture) alt="" draggable="false" /> }.into_any(),
        Face::Text(text) => {
            let word = text.split(' ').map(grid::width).max().unwrap_or(0).to_string();
            let side = grid::width(&text).isqrt().to_string();
            view! { <span dir="auto" translate="no" style=("--word", word) style=("--side", side)>{text}</span> }
                .into_any()
        }
    };
    view! { <div class="face">{content}</div> }.into_any()
}

fn places(game: &Game, wanted: impl Fn(&Tile) -> bool) -> Vec<usize> {
    (0..game.setup().tiles()).filter(|&place| wanted(&game.tile(place))).collect()
}

fn focused_place() -> Option<usize> {
    dom::focused()?.get_attribute("data-place")?.parse().ok()
}

fn focus(place: usize) {
    dom::focus(&format!("[data-place='{place}']"));
}

/// Moves the focus off a pair that is about to vanish, to the nearest tile that stays.
pub fn keep_focus(game: &Game) {
    let staying = places(game, |tile| *tile == Tile::Down);
    let nearest = |from: usize| staying.into_iter().rev().min_by_key(|place| place.abs_diff(from));
    if let Some(place) = focused_place().and_then(nearest) {
        focus(place);
    }
}
