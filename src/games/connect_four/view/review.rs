//! Going through a finished game, and trying its mistakes again.

use super::badge::{Badge, Badges};
use super::board::{Board, drop_disc};
use super::graph::Graph;
use super::live_table::Mode;
use super::thinker::Thinker;
use crate::games::connect_four::ai::{Job, Reply};
use crate::games::connect_four::coach::{self, Mistake, Verdict};
use crate::games::connect_four::rules::{Column, Game as Match, Seat};
use crate::games::connect_four::text;
use crate::shell::prelude::*;

/// Where in the game the player is looking, and what they have tried there.
#[derive(Clone, Default)]
struct Visit {
    ply: usize,
    tries: Vec<Column>,
    revealed: bool,
}

#[component]
pub fn Review(played: Match, discs_fall: Signal<bool>, mode: RwSignal<Mode>) -> impl IntoView {
    let (length, seats) = (played.moves().len(), played.seats());
    let review = RwSignal::new(coach::Review::new(played.first(), played.moves()));
    let visit = RwSignal::new(Visit { ply: length, ..Visit::default() });
    let mended = RwSignal::new(Vec::new());
    let mistakes = Memo::new(move |_| review.read().mistakes());
    let standings = Memo::new(move |_| review.read().graph());
    let here = Memo::new(move |_| mistakes.get().into_iter().find(|mistake| mistake.ply == visit.read().ply));
    let mending = Memo::new(move |_| {
        visit
            .read()
            .tries
            .last()
            .copied()
            .filter(|&column| here.get().is_some_and(|mistake| mistake.is_mended_by(column)))
    });

    let go_to = move |ply: usize| visit.set(Visit { ply: ply.min(length), ..Visit::default() });
    // The humans' own mistakes are the ones to learn from.
    let next_mistake = move || {
        let all = mistakes.get();
        let own: Vec<_> = all.iter().filter(|mistake| seats.of(mistake.player) == Seat::Human).cloned().collect();
        let lessons = if own.is_empty() { all } else { own };
        lessons.iter().find(|mistake| mistake.ply > visit.read().ply).or(lessons.first()).map(|mistake| mistake.ply)
    };
    Thinker::new().ask(Job::Review { moves: played.moves().to_vec() }, move |reply| match reply {
        Reply::Finding(finding) => review.write().add(finding),
        _ if visit.read_untracked().ply == length => go_to(untrack(next_mistake).unwrap_or(length)),
        _ => {}
    });

    let shown = Memo::new(move |_| {
        let mut game = played.after(visit.read().ply);
        mending.get().map(|column| game.play(column));
        game
    });
    let retry = move |column| {
        let Some(mistake) = here.get_untracked() else { return };
        if drop_disc(&mut shown.get_untracked(), column) {
            sound::play(if mistake.is_mended_by(column) { sound::GOOD } else { sound::BAD });
            mended.write().extend(mistake.is_mended_by(column).then_some(mistake.ply));
            visit.write().tries.push(column);
        }
    };
    let status = move || match (here.get(), visit.get()) {
        (Some(mistake), Visit { tries, .. }) => tries
            .last()
            .map_or_else(|| text::mistake(&mistake, lang()), |&column| text::retry(&mistake, column, lang())),
        _ if !review.read().is_complete() && visit.read().ply == length => {
            t("Går igenom partiet baklänges …", "Going through the game backwards …")().to_owned()
        }
        _ if review.read().is_complete() && mistakes.read().is_empty() => {
            t("Inget drag ändrade resultatet. Felfritt spelat!", "No move changed the result. Flawlessly played!")()
                .to_owned()
        }
        (None, Visit { ply, .. }) => text::standing(ply, standings.read()[ply], lang()),
    };
    let is_retrying = Signal::derive(move || here.read().is_some() && mending.read().is_none());
    let step = move |by: isize| move |_| go_to(visit.get_untracked().ply.saturating_add_signed(by));
    view! {
        <div class="top">
            <p class="status long" role="status">
                {status}
            </p>
        </div>
        <Board
            game=shown
            open=is_retrying
            discs_fall
            badges=Signal::derive(move || here.get().map(|mistake| badges(&mistake, &visit.read())).unwrap_or_default())
            on_choose=retry
        />
        <div class="panel">
            <Graph
                standings
                turns=Signal::derive(move || mistakes.read().iter().map(|mistake| mistake.ply).collect::<Vec<_>>())
                mended
                cursor=Signal::derive(move || visit.read().ply)
                on_pick=go_to
            />
            <div class="tools">
                <Button
                    icon="chevron-left"
                    label=t("Bakåt", "Back")
                    unavailable=move || visit.read().ply == 0
                    repeats=true
                    on_click=step(-1)
                />
                <Button
                    icon="chevron-right"
                    label=t("Framåt", "Forward")
                    unavailable=move || visit.read().ply == length
                    repeats=true
                    on_click=step(1)
                />
                <Button
                    primary=true
                    icon="flag"
                    label=t("Nästa miss", "Next mistake")
                    unavailable=move || next_mistake().is_none()
                    on_click=move |_| untrack(next_mistake).map_or((), go_to)
                />
                <Button
                    icon="eye"
                    label=t("Visa", "Show me")
                    unavailable=move || !is_retrying.get()
                    on_click=move |_| visit.write().revealed = true
                />
                <Button icon="x" label=t("Klar", "Done") on_click=move |_| mode.set(Mode::Play) />
            </div>
        </div>
    }
}

/// Marks the move that was played and those tried since, or all that keep the result once they are revealed.
fn badges(mistake: &Mistake, visit: &Visit) -> Badges {
    Column::ALL.map(|column| {
        let is_tried = column == mistake.played || visit.tries.contains(&column);
        if mistake.is_mended_by(column) {
            (is_tried || visit.revealed)
                .then(|| Badge::of(Verdict::Win, tr!(lang(), "Håller resultatet", "Keeps the result")))
        } else {
            is_tried.then(|| Badge::of(Verdict::Loss, tr!(lang(), "En miss", "A mistake")))
        }
    })
}
