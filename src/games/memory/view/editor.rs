//! Typing, pasting or opening a deck, with a preview of every row.

use leptos::html;

use super::desk::Desk;
use crate::games::memory::deck::{Deck, DeckError, Draft, Row, Typing};
use crate::games::memory::text;
use crate::platform::files::{self, FileError};
use crate::shell::prelude::*;

const FILE_TOPIC: &str = "deck file";

/// Takes the text of a file. One that cannot be read leaves the editor as it was.
async fn open(desk: Desk, file: web_sys::File) {
    let read = match files::read(&file, Deck::MOST_BYTES as u32).await {
        Ok(bytes) => desk.typing.read_untracked().with_file(&file.name(), String::from_utf8_lossy(&bytes).into_owned()),
        Err(FileError::TooLarge) => Err(DeckError::TooLarge),
        Err(FileError::Unreadable) => {
            return complain(t(
                "Filen gick inte att öppna. Välj den igen.",
                "The file could not be opened. Pick it again.",
            ));
        }
    };
    notices::withdraw(FILE_TOPIC);
    match read {
        Ok(typing) => _ = desk.start_over(typing),
        Err(error) => complain(move || text::deck_error(lang(), error)),
    }
}

fn complain(text: impl Into<TextProp>) {
    notices::Notice::problem(text).about(FILE_TOPIC).show();
}

#[component]
pub fn Editor(desk: Desk) -> impl IntoView {
    let (tasks, typing) = (Tasks::new(), desk.typing);
    back::closes(move || desk.close_editor());
    let field = NodeRef::<html::Textarea>::new();
    field.on_load(|field| drop(field.focus()));
    on_cleanup(|| notices::withdraw(FILE_TOPIC));

    let typed = Memo::new(move |_| typing.read().text.clone());
    let draft = Memo::new(move |_| Draft::read(&dom::composed(&typed.read())));
    let deck = Memo::new(move |_| draft.get().and_then(|draft| typing.read().deck(draft)));
    let rows = move || draft.get().unwrap_or_default().rows;
    let verdict = move || match &*deck.read() {
        Ok(deck) => tr!(
            lang(),
            "{} par. Bocka ur rader som inte ska med, till exempel rubriker.",
            "{} pairs. Untick any row to leave out, such as a header.",
            deck.pairs().len()
        ),
        Err(error) => text::deck_error(lang(), *error),
    };
    let is_faulty = move || !matches!(*deck.read(), Ok(_) | Err(DeckError::FewPairs { .. }));
    let save = move |_| deck.get_untracked().map_or_else(|_| dom::focus(".editor textarea"), |deck| desk.save(deck));
    let start_over = move |_| _ = desk.start_over(Typing::of(typing.get_untracked().original));
    view! {
        <div class="editor">
            <div>
                <label class="field">
                    {t("Namn", "Name")}
                    <input
                        type="text"
                        maxlength=Deck::MOST_CHARACTERS
                        dir="auto"
                        prop:value=move || typing.read().name.clone()
                        on:input=move |event| desk.change(|typing| typing.name = event_target_value(&event))
                    />
                </label>
                <label class="field">
                    {t("Par, ett per rad", "Pairs, one on each row")}
                    <textarea
                        node_ref=field
                        autofocus
                        rows="6"
                        spellcheck="false"
                        autocapitalize="off"
                        placeholder="hund;dog\n7 × 8;56"
                        prop:value=typed
                        on:input=move |event| desk.change(|typing| typing.text = event_target_value(&event))
                    ></textarea>
                </label>
                <p class="hint">
                    {t(
                        "Skriv med semikolon emellan, klistra in två kolumner från ett kalkylark eller öppna en CSV-fil.",
                        "Type with a semicolon between, paste two columns from a spreadsheet, or open a CSV file.",
                    )}
                </p>
                <div class="actions">
                    <FileButton
                        label=t("Öppna en fil", "Open a file")
                        accept=".csv,.tsv,.txt,text/csv,text/plain"
                        on_pick=move |file| tasks.spawn(open(desk, file))
                    />
                    <Button
                        icon="rotate-ccw"
                        label=t("Börja om", "Start over")
                        unavailable=move || !typing.read().is_changed()
                        on_click=start_over
                    />
                </div>
                <p class="hint">{move || text::KEEP_A_COPY.get(lang())}</p>
            </div>
            <div>
                <h3>{t("Förhandsvisning", "Preview")}</h3>
                <p class:error=is_faulty aria-live="polite">
                    {verdict}
                </p>
                <ul class="preview">
                    <For
                        each=rows
                        key=|row| (row.number, row.used, row.texts.clone())
                        children=move |row| row_view(desk, row)
                    />
                </ul>
            </div>
        </div>
        <div class="actions editor-actions">
            <Button label=t("Avbryt", "Cancel") on_click=move |_| desk.close_editor() />
            <Button
                primary=true
                icon="check"
                label=t("Spara och välj", "Save and use")
                unavailable=move || deck.read().is_err()
                on_click=save
            />
        </div>
    }
}

fn row_view(desk: Desk, row: Row) -> impl IntoView {
    let (number, is_title, fault) = (row.number, !row.used, row.pair().err());
    let texts = row
        .texts
        .iter()
        .map(|text| {
            view! {
                <span dir="auto">{text.clone()}</span>
                " "
            }
        })
        .collect_view();
    let row = StoredValue::new(row);
    let used = Memo::new(move |_| row.try_with_value(|row| desk.typing.read().uses(row)) == Some(true));
    let note = move || match (used.get(), fault) {
        (true, None) => None,
        (true, Some(fault)) => Some(text::deck_error(lang(), fault)),
        (false, _) if is_title => Some(tr!(
            lang(),
            "Rad {number} har bara en text, så den läses som en titel och kommer inte med.",
            "Row {number} has only one text, so it is read as a title and left out."
        )),
        (false, _) => Some(tr!(lang(), "Kommer inte med.", "Left out.")),
    };
    view! {
        <li class:dropped=move || !used.get()>
            <label>
                <input
                    type="checkbox"
                    prop:checked=used
                    on:change=move |_| desk.change(|typing| typing.flip(&row.read_value()))
                />
                <small>
                    <span class="visually-hidden">{t("Rad ", "Row ")}</span>
                    {number}
                </small>
                " "
                {texts}
            </label>
            {move || {
                note()
                    .map(|note| {
                        view! {
                            <p class="hint" class:error=used>
                                {note}
                            </p>
                        }
                    })
            }}
        </li>
    }
}
