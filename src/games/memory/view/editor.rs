//! Typing, pasting or opening a deck, with a preview of every row.

use leptos::html;

use crate::games::memory::deck::{Deck, DeckError, Draft, Row};
use crate::games::memory::text;
use crate::platform::files::{self, FileError};
use crate::shell::prelude::*;

const FILE_TOPIC: &str = "deck file";

/// What has been entered.
#[derive(Clone, Copy)]
pub struct Form {
    /// The deck that is being changed, unless this is a new one.
    pub original: RwSignal<Option<Deck>>,
    name: RwSignal<String>,
    text: RwSignal<String>,
    /// The rows, as read, whose tick the user has changed.
    flipped: RwSignal<Vec<Row>>,
}

impl Form {
    pub fn new() -> Form {
        let [name, text] = [(); 2].map(|()| RwSignal::default());
        Form { original: RwSignal::new(None), name, text, flipped: RwSignal::default() }
    }

    pub fn fill(self, deck: Option<Deck>) {
        self.name.set(deck.as_ref().map_or("", Deck::name).to_owned());
        self.text.set(deck.as_ref().map(Deck::to_text).unwrap_or_default());
        self.flipped.set(Vec::new());
        self.original.set(deck);
    }

    fn uses(self, row: &Row) -> bool {
        row.used != self.flipped.read().contains(row)
    }

    fn flip(self, row: &Row) {
        self.flipped.update(|rows| match rows.iter().position(|flipped| flipped == row) {
            Some(index) => drop(rows.remove(index)),
            None => rows.push(row.clone()),
        });
    }

    fn deck(self, mut draft: Draft) -> Result<Deck, DeckError> {
        for row in &mut draft.rows {
            row.used = self.uses(row);
        }
        let name = self.name.get();
        draft.deck(if name.trim().is_empty() { draft.title().unwrap_or("") } else { &name })
    }

    /// Takes the text of a file. One that cannot be read leaves the form as it was.
    async fn open(self, file: web_sys::File) {
        let read = match files::read(&file, Deck::MOST_BYTES as u32).await {
            Ok(bytes) => {
                let text = String::from_utf8_lossy(&bytes).into_owned();
                Draft::read(&text).map(|draft| (text, draft))
            }
            Err(FileError::TooLarge) => Err(DeckError::TooLarge),
            Err(FileError::Unreadable) => {
                return complain(t(
                    "Filen gick inte att öppna. Välj den igen.",
                    "The file could not be opened. Pick it again.",
                ));
            }
        };
        match read {
            Ok((text, draft)) => {
                notices::withdraw(FILE_TOPIC);
                if self.name.read_untracked().is_empty() && draft.title().is_none() {
                    let name = file.name();
                    self.name.set(name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem).to_owned());
                }
                self.flipped.set(Vec::new());
                self.text.set(text);
            }
            Err(error) => complain(move || text::deck_error(lang(), error)),
        }
    }
}

fn complain(text: impl Into<TextProp>) {
    notices::Notice::problem(text).about(FILE_TOPIC).show();
}

#[component]
pub fn Editor(form: Form, on_save: impl Fn(Deck) + 'static, on_cancel: impl Fn() + 'static) -> impl IntoView {
    let tasks = Tasks::new();
    let field = NodeRef::<html::Textarea>::new();
    field.on_load(|field| drop(field.focus()));
    on_cleanup(|| notices::withdraw(FILE_TOPIC));

    let draft = Memo::new(move |_| Draft::read(&dom::composed(&form.text.read())));
    let deck = Memo::new(move |_| draft.get().and_then(|draft| form.deck(draft)));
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
    let save = move |_| deck.get_untracked().map_or_else(|_| dom::focus(".editor textarea"), &on_save);
    view! {
        <div class="editor">
            <div>
                <label class="field">
                    {t("Namn", "Name")}
                    <input type="text" maxlength=Deck::MOST_CHARACTERS bind:value=form.name />
                </label>
                <label class="field">
                    {t("Par, ett per rad", "Pairs, one on each row")}
                    <textarea node_ref=field autofocus rows="6" spellcheck="false" autocapitalize="off" placeholder="hund;dog\n7 × 8;56" bind:value=form.text></textarea>
                </label>
                <p class="hint">{t(
                    "Skriv med semikolon emellan, eller klistra in två kolumner från ett kalkylark.",
                    "Type with a semicolon between, or paste two columns from a spreadsheet.",
                )}</p>
                <FileButton label=t("Öppna en CSV-fil", "Open a CSV file") accept=".csv,.tsv,.txt,text/csv,text/plain" on_pick=move |file| tasks.spawn(form.open(file)) />
            </div>
            <div>
                <h3>{t("Förhandsvisning", "Preview")}</h3>
                <p class:error=is_faulty aria-live="polite">{verdict}</p>
                <ul class="preview">
                    <For each=rows key=|row| (row.number, row.used, row.texts.clone()) children=move |row| row_view(form, row) />
                </ul>
            </div>
        </div>
        <div class="actions editor-actions">
            <Button label=t("Avbryt", "Cancel") on_click=move |_| on_cancel() />
            <Button primary=true icon="check" label=t("Spara och välj", "Save and use") unavailable=move || deck.read().is_err() on_click=save />
        </div>
    }
}

fn row_view(form: Form, row: Row) -> impl IntoView {
    let (number, is_title, fault) = (row.number, !row.used, row.pair().err());
    let texts = row.texts.iter().map(|text| view! { <span dir="auto">{text.clone()}</span>" " }).collect_view();
    let row = StoredValue::new(row);
    let used = Memo::new(move |_| row.try_with_value(|row| form.uses(row)) == Some(true));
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
                <input type="checkbox" prop:checked=used on:change=move |_| form.flip(&row.read_value()) />
                <small><span class="visually-hidden">{t("Rad ", "Row ")}</span>{number}</small>
                " "
                {texts}
            </label>
            {move || note().map(|note| view! { <p class="hint" class:error=used>{note}</p> })}
        </li>
    }
}
