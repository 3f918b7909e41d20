//! Choosing a kingdom: today's, a new one, the classic one or one's own. All of this is fetched later.

mod desk;
mod editor;
mod fields;
mod habit;
mod place;

use super::live_session::LiveSession;
use crate::common::lang::isolated;
use crate::common::seed::Seed;
use crate::games::riket::kingdom::{Kingdom, Origin, Sheet};
use crate::games::riket::making::{self, Feat, Library};
use crate::games::riket::{link, text};
use crate::shell::autosave::Autosave;
use crate::shell::prelude::*;
use desk::Desk;

/// Opens a link that names a kingdom. One that was written by hand joins the player's own.
pub fn linked(help_open: RwSignal<bool>) -> LiveSession {
    let live = LiveSession::open(Autosave::open, help_open);
    if !live.started.get_untracked() && live.kingdom.read_untracked().origin == Origin::Written {
        saves::update(|library: &mut Library| library.keep(live.kingdom.read_untracked().text()));
    }
    live
}

/// What the title screen says of a kingdom other than the classic one.
pub fn introduction(live: LiveSession) -> impl IntoView {
    move || {
        let (kingdom, lang) = (live.kingdom.get(), lang());
        let (rivals, minutes) = (kingdom.people.len(), kingdom.seconds / 60);
        let facts = tr!(
            lang,
            "Robin gifter sig om {minutes} min, med den som har flest mynt. Medtävlare att genomskåda: {rivals}.",
            "Robin marries in {minutes} min, and takes whoever has the most coins. Rivals to see through: {rivals}."
        );
        view! {
            <h2>
                <bdi>{kingdom.name(lang).to_owned()}</bdi>
            </h2>
            <p>{facts}" "{text::terms(&kingdom, lang)}</p>
        }
    }
}

/// The result that came with the link.
pub fn challenge(live: LiveSession) -> impl IntoView {
    move || {
        let result = text::result(Feat::read(&live.challenge.get())?, &live.kingdom.get(), lang());
        Some(view! {
            <p class="card">
                <b>{t("Att slå: ", "To beat: ")}</b>
                {result}
            </p>
        })
    }
}

#[component]
pub fn Kingdoms(live: LiveSession) -> impl IntoView {
    let desk = Desk::new(live);
    let is_editing = Memo::new(move |_| desk.editing.get());
    let title = move || match is_editing.get() {
        true => t("Skriv ett rike", "Write a kingdom")(),
        false => t("Riken", "Kingdoms")(),
    };
    let (shared, share_open) = (RwSignal::new(String::new()), RwSignal::new(false));
    let (doomed, confirming) = (RwSignal::new(String::new()), RwSignal::new(false));
    let question = move || {
        let name = isolated(&making::title(&doomed.get(), lang()));
        tr!(
            lang(),
            "”{name}” flyttas till Undanlagt under Inställningar. Länkar och sparade spel fungerar ändå.",
            "“{name}” moves to Put aside, under Settings. Links and saved games still work."
        )
    };
    let row = move |text: String| {
        let (name, text) = (making::title(&text, lang()), StoredValue::new(text));
        let ask = move |about: RwSignal<String>, open: RwSignal<bool>| {
            about.set(text.get_value());
            open.set(true);
        };
        view! {
            <li class="card">
                <h4>
                    <bdi>{name.clone()}</bdi>
                </h4>
                <div role="group" aria-label=name>
                    <Button icon="play" label=t("Spela", "Play") on_click=move |_| desk.choose_own(text.get_value()) />
                    <IconButton
                        icon="pencil"
                        label=t("Ändra", "Edit")
                        on_click=move |_| desk.edit(text.get_value(), true)
                    />
                    <IconButton icon="share-2" label=t("Dela", "Share") on_click=move |_| ask(shared, share_open) />
                    <IconButton
                        icon="download"
                        label=t("Spara som fil", "Save as a file")
                        on_click=move |_| save_as_file(text.get_value())
                    />
                    <IconButton icon="trash-2" label=t("Ta bort", "Delete") on_click=move |_| ask(doomed, confirming) />
                </div>
            </li>
        }
        .into_any()
    };
    view! {
        <Dialog
            open=live.kingdoms_open
            wide=true
            title
            kind=Signal::derive(move || if is_editing.get() { "workshop" } else { "kingdoms" })
        >
            {desk.load()}
            <Show when=move || is_editing.get() fallback=move || list(desk, row)>
                <editor::Editor desk />
            </Show>
        </Dialog>
        <ShareDialog
            open=share_open
            link=Signal::derive(move || location_bar::link(&link::to_file(&shared.get())))
            title=t("Dela riket", "Share the kingdom")
        >
            <p>
                {t(
                    "Hela riket ligger i länken. Den som öppnar den får en egen kopia.",
                    "The whole kingdom is in the link. Whoever opens it gets a copy of their own.",
                )}
            </p>
            <Button
                icon="download"
                label=t("Spara som fil", "Save as a file")
                on_click=move |_| save_as_file(shared.get_untracked())
            />
        </ShareDialog>
        <Confirm
            open=confirming
            title=t("Ta bort riket?", "Delete the kingdom?")
            text=question
            yes=t("Ta bort", "Delete")
            on_yes=move || desk.delete(&doomed.get_untracked())
        />
    }
}

fn list(desk: Desk, row: impl Fn(String) -> AnyView + Copy + Send + 'static) -> impl IntoView {
    // The button that had the focus leaves with the editor or with a deleted kingdom.
    Effect::new(move || {
        desk.library.track();
        dom::focus(".ready-made button");
    });
    let offer = move |icon, label: Phrase, hint: Phrase, choose: fn(Desk)| {
        view! {
            <li>
                <Button icon label=move || label.get(lang()) on_click=move |_| choose(desk) />
                <p class="hint">{move || hint.get(lang())}</p>
            </li>
        }
    };
    let copy = move |_| {
        let kingdom = desk.live.kingdom.get_untracked();
        desk.edit(Sheet::parse(kingdom.text()).map(|sheet| sheet.write(untrack(lang))).unwrap_or_default(), false);
    };
    let draft =
        desk.draft.with_untracked(|draft| draft.is_changed().then(|| making::title(&draft.text, untrack(lang))));
    let draft = draft.map(|name| {
        view! {
            <li class="card">
                <h4>
                    <bdi>{name}</bdi>
                    {t(" (utkast)", " (draft)")}
                </h4>
                <Button icon="pencil" label=t("Fortsätt skriva", "Go on writing") on_click=move |_| desk.resume() />
            </li>
        }
    });
    view! {
        <ul class="ready-made">
            {offer(
                "calendar-days",
                Phrase("Dagens rike", "Today's kingdom"),
                Phrase("Samma för alla, och ett nytt i morgon.", "The same for everyone, and a new one tomorrow."),
                |desk| desk.choose(&Kingdom::make(&Seed::new(&clock::date_stamp()))),
            )}
            {offer(
                "dices",
                Phrase("Nytt rike", "New kingdom"),
                Phrase("Ny karta, nytt folk och nya vanor.", "Another map, other people and other habits."),
                |desk| desk.choose(&Kingdom::make(&Seed::random())),
            )}
            {offer(
                "house",
                Phrase("Det klassiska riket", "The classic kingdom"),
                Phrase("Tiggaren, mästaren och tio till.", "The beggar, the champion and ten more."),
                |desk| desk.choose(Kingdom::classic()),
            )}
        </ul>
        <h3>{t("Egna riken", "Own kingdoms")}</h3>
        <div class="actions">
            <Button
                primary=true
                icon="plus"
                label=t("Skriv ett rike", "Write a kingdom")
                on_click=move |_| desk.edit(Sheet::starter(untrack(lang)).write(untrack(lang)), false)
            />
            <FileButton
                label=t("Öppna en fil", "Open a file")
                accept=".txt,text/plain"
                on_pick=move |file| desk.open_file(file)
            />
            <Button icon="copy" label=t("Bygg om det här riket", "Rework this kingdom") on_click=copy />
        </div>
        <ul class="own-kingdoms">{draft}{move || desk.library.get().0.into_iter().map(row).collect_view()}</ul>
    }
}

fn save_as_file(text: String) {
    share_file(&format!("{}.txt", making::title(&text, untrack(lang))), "text/plain", text);
}
