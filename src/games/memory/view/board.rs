//! The tiles on the table.

use leptos::html;

use super::live_game::LiveGame;
use super::{focus, grid};
use crate::games::memory::rules::{Face, Faces, Picture, State, Tile};
use crate::games::memory::text;
use crate::shell::prelude::*;

pub const MOON: &str = "assets/memory/moon.svg";
/// How much wider than high a tile with text would like to be.
const TEXT_SHAPE: f64 = 1.5;

fn source(picture: Picture) -> String {
    format!("assets/memory/faces/{}.svg", picture.id())
}

#[component]
pub fn Board(live: LiveGame) -> impl IntoView {
    let tiles = live.setup.read_untracked().tiles();
    let has_texts = *live.setup.read_untracked().faces() != Faces::Pictures;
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
    if live.touched.get_value() {
        room.on_load(|_| dom::focus(".tile"));
    }
    listen::on_game_key(move |event| {
        let left = focus::places(&live.game.read_untracked(), |tile| *tile != Tile::Gone);
        let Some(&first) = left.first() else { return false };
        let from = focus::place();
        let to = grid::neighbour(&event.key(), from.unwrap_or(first), &left, columns.get_untracked());
        to.map(|to| focus::set(if from.is_some() { to } else { first })).is_some()
    });

    view! {
        <div class="board-room" node_ref=room>
            <div
                class="board"
                class:texts=has_texts
                class:matched=move || live.state.get() == State::Match
                class:missed=move || live.state.get() == State::NoMatch
                role="group"
                aria-label=t("Bordet", "The table")
                style=("--columns", move || columns.get().to_string())
                style=("--rows", move || tiles.div_ceil(columns.get()).to_string())
            >
                {(0..tiles).map(|place| place_view(live, place)).collect_view()}
            </div>
        </div>
    }
}

fn place_view(live: LiveGame, place: usize) -> impl IntoView {
    let tile = Memo::new(move |_| live.game.read().tile(place));
    let face = move || match tile.get() {
        Tile::Up(face) => face_view(face),
        _ => view! {
            <span class="back">
                <img src=MOON alt="" draggable="false" />
            </span>
        }
        .into_any(),
    };
    view! {
        <div class="place" style=("--place", place.to_string())>
            <Show when=move || tile.get() != Tile::Gone>
                <button
                    class="tile"
                    class:up=move || matches!(tile.get(), Tile::Up(_))
                    data-place=place
                    aria-label=move || text::tile(lang(), place, &tile.read())
                    on:click=move |_| live.press(place)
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
            view! {
                <span dir="auto" translate="no" style=("--word", word) style=("--side", side)>
                    {text}
                </span>
            }
            .into_any()
        }
    };
    view! { <div class="face">{content}</div> }.into_any()
}
