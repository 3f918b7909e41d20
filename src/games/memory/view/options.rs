//! Choosing the board, the faces and the players.

use super::live_game::LiveGame;
use crate::games::memory::deck::{BuiltIn, Library};
use crate::games::memory::rules::{Faces, Seat, Setup};
use crate::games::memory::text;
use crate::shell::prelude::*;

#[component]
pub fn Options(live: LiveGame, open: RwSignal<bool>) -> impl IntoView {
    view! {
        <Dialog open title=t("Bräde och spelare", "Board and players")>
            <FacesChoice live />
            <BoardAndPlayers live />
            <Button primary=true icon="check" label=t("Klar", "Done") on_click=move |_| open.set(false) />
        </Dialog>
    }
}

#[component]
fn FacesChoice(live: LiveGame) -> impl IntoView {
    let mut all = vec![Faces::Pictures];
    all.extend(BuiltIn::ALL.map(Faces::BuiltIn));
    all.extend(saves::load::<Library>().unwrap_or_default().decks().iter().cloned().map(Faces::Own));
    let current = live.setup.read_untracked().faces().clone();
    if !all.contains(&current) {
        all.push(current.clone());
    }
    let option = |(index, faces): (usize, &Faces)| {
        let (selected, faces) = (*faces == current, faces.clone());
        view! {
            <option value=index selected=selected>
                {move || text::faces(lang(), &faces).to_owned()}
            </option>
        }
    };
    let options = all.iter().enumerate().map(option).collect_view();
    let choose = move |event| {
        if let Some(faces) = event_target_value(&event).parse().ok().and_then(|index: usize| all.get(index)) {
            live.choose_faces(faces.clone());
        }
    };
    view! { <label class="field">{t("Framsidor", "Faces")}<select on:change=choose>{options}</select></label> }
}

#[component]
fn BoardAndPlayers(live: LiveGame) -> impl IntoView {
    let setup = live.setup;
    let change = move |edit: &dyn Fn(&mut usize, &mut Vec<Seat>)| {
        let old = setup.get_untracked();
        let (mut tiles, mut seats) = (old.tiles(), old.seats().to_vec());
        edit(&mut tiles, &mut seats);
        if let Ok(new) = Setup::new(tiles, old.faces().clone(), seats, old.seed().clone()) {
            live.choose(new);
        }
    };
    let numbers = |numbers: Vec<usize>| numbers.into_iter().map(|number| choice(number, number.to_string())).collect();
    let sizes = Memo::new(move |_| setup.read().faces().sizes());
    let board = move || {
        view! {
            <Choice
                label=t("Brickor", "Tiles")
                options=numbers(sizes.get())
                value=Signal::derive(move || setup.read().tiles())
                on_change=move |chosen| change(&|tiles, _| *tiles = chosen)
            />
        }
    };
    let players = Signal::derive(move || setup.read().seats().len());
    let seat = move |index: usize| {
        view! {
            <Choice
                label=move || tr!(lang(), "Spelare {}", "Player {}", index + 1)
                options=Seat::ALL.map(|seat| choice(seat, move || text::seat(seat).get(lang()))).to_vec()
                value=Signal::derive(move || setup.read().seats().get(index).copied().unwrap_or(Seat::Human))
                on_change=move |chosen| change(&|_, seats| seats[index] = chosen)
            />
        }
    };
    view! {
        {board}
        <Choice
            label=t("Antal spelare", "Players")
            options=numbers((1..=Setup::MOST_SEATS).collect())
            value=players
            on_change=move |count| change(&|_, seats| seats.resize(count, Seat::Human))
        />
        <div class="seats">
            <For each=move || 0..players.get() key=|index| *index children=seat />
            <p class="hint">
                {t(
                    "Glömsk, Skarp och Mästare är datorn. Den ser bara det du ser, men Mästare glömmer aldrig.",
                    "Forgetful, Sharp and Master are the computer. It sees only what you see, but Master never forgets.",
                )}
            </p>
        </div>
    }
}
