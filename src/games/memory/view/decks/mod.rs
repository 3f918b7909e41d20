//! The list of own decks, and the way into the editor.

mod desk;
mod editor;
mod intake;
mod pictures;
mod preview;
mod refusal;

use super::live_game::LiveGame;
use crate::common::lang::isolated;
use crate::common::save;
use crate::games::memory::deck::{Deck, DeckFile};
use crate::games::memory::rules::Seat;
use crate::games::memory::text;
use crate::shell::photos;
use crate::shell::prelude::*;
use desk::Desk;
use editor::Editor;

/// Small boards bring a missed pair back soon.
const PRACTICE_TILES: usize = 12;

#[component]
pub fn Decks(live: LiveGame, open: RwSignal<bool>, share_open: RwSignal<bool>) -> impl IntoView {
    let desk = Desk::new(live, open);
    let (doomed, confirming) = (RwSignal::new(None::<Deck>), RwSignal::new(false));
    let shows_editor = Memo::new(move |_| desk.shows_editor());
    let question = move || {
        let name = doomed.get().map(|deck| isolated(text::deck_name(lang(), &deck))).unwrap_or_default();
        tr!(
            lang(),
            "”{name}” flyttas till Undanlagt under Inställningar. Delade länkar fungerar ändå.",
            "“{name}” moves to Put aside, under Settings. Shared links still work."
        )
    };
    let row = move |deck: Deck| {
        let (title, sample) = (text::deck_name(lang(), &deck).to_owned(), text::deck_sample(lang(), &deck));
        let (file, deck) = (format!("{title}.csv"), StoredValue::new(deck));
        let share = move |_| {
            desk.choose(deck.get_value());
            share_open.set(true);
        };
        let export = move |_| share_file(&file, "text/csv", deck.read_value().to_csv(untrack(lang)));
        let practise = move |_| {
            desk.choose(deck.get_value());
            let setup = live.setup.get_untracked();
            let tiles = setup.tiles().min(PRACTICE_TILES);
            setup
                .with_table(tiles, vec![Seat::Human])
                .into_iter()
                .for_each(|setup| live.choose(setup.with_practice(true)));
        };
        let delete = move |_| {
            doomed.set(Some(deck.get_value()));
            confirming.set(true);
        };
        view! {
            <li class="card">
                <div>
                    <h3>
                        <bdi>{title.clone()}</bdi>
                    </h3>
                    <p class="hint">{sample}</p>
                </div>
                <div role="group" aria-label=title>
                    <Button label=t("Välj", "Use") on_click=move |_| desk.choose(deck.get_value()) />
                    <IconButton
                        icon="graduation-cap"
                        label=t("Öva hela leken", "Practise the whole deck")
                        on_click=practise
                    />
                    <IconButton
                        icon="pencil"
                        label=t("Ändra", "Edit")
                        on_click=move |_| desk.edit(Some(deck.get_value()))
                    />
                    <IconButton icon="link" label=t("Dela som länk", "Share as a link") on_click=share />
                    <IconButton icon="table" label=t("Exportera som CSV", "Export as CSV") on_click=export />
                    <IconButton
                        icon="download"
                        label=t("Spara som fil", "Save as a file")
                        on_click=move |_| desk.tasks.spawn(save_as_file(deck.get_value()))
                    />
                    <IconButton icon="trash-2" label=t("Ta bort", "Delete") on_click=delete />
                </div>
            </li>
        }
        .into_any()
    };
    view! {
        <Dialog
            open
            wide=true
            kind=Signal::derive(move || if shows_editor.get() { "editor" } else { "" })
            title=t("Egna lekar", "Own decks")
        >
            {desk.load()}
            <Show when=move || shows_editor.get() fallback=move || list(desk, row)>
                <Editor desk />
            </Show>
        </Dialog>
        <intake::SheetChoice desk />
        <Confirm
            open=confirming
            title=t("Ta bort leken?", "Delete the deck?")
            text=question
            yes=t("Ta bort", "Delete")
            on_yes=move || doomed.get_untracked().map_or((), |deck| desk.delete(deck))
        />
    }
}

fn list(desk: Desk, row: impl Fn(Deck) -> AnyView + Copy + Send + 'static) -> impl IntoView {
    // The button that had the focus leaves with the editor or with a deleted deck.
    Effect::new(move || {
        desk.library.track();
        dom::focus(".new-deck button");
    });
    let draft = |line: String| {
        view! {
            <li class="card">
                <p>{line}</p>
                <Button
                    icon="pencil"
                    label=t("Fortsätt skriva", "Go on writing")
                    on_click=move |_| desk.editing.set(true)
                />
            </li>
        }
    };
    view! {
        <div class="actions new-deck">
            <Button primary=true icon="plus" label=t("Ny lek", "New deck") on_click=move |_| desk.edit(None) />
            {intake::open_button(desk)}
        </div>
        <ul class="decks">
            {untrack(|| desk.draft_line()).map(draft)}
            {move || desk.library.get().decks().iter().cloned().map(row).collect_view()}
        </ul>
        <p class="hint">{text::KEEP_A_COPY.get(lang())}</p>
    }
}

/// One file with all of the deck, its photos included.
pub async fn save_as_file(deck: Deck) {
    let mut found = Vec::new();
    for id in deck.photos() {
        found.extend(photos::load(&id).await);
    }
    let name = format!("{}.memory.json", text::deck_name(untrack(lang), &deck));
    share_file(&name, "application/json", save::encode(&DeckFile { deck, photos: found }));
}
