//! The list of own decks, and the way into the editor.

use super::editor::{Editor, Form};
use super::session::Session;
use crate::games::memory::deck::{Deck, Library};
use crate::games::memory::rules::Faces;
use crate::games::memory::text;
use crate::platform::files;
use crate::shell::prelude::*;

#[derive(Clone, Copy)]
struct Desk {
    session: Session,
    open: RwSignal<bool>,
    share_open: RwSignal<bool>,
    editing: RwSignal<bool>,
    /// Outlives the dialog, so that closing it by mistake loses no typing.
    form: Form,
    doomed: RwSignal<Option<Deck>>,
    confirming: RwSignal<bool>,
}

impl Desk {
    fn change(self, edit: impl FnOnce(&mut Library)) {
        self.session.library.set(saves::update(edit));
    }

    fn choose(self, deck: Deck) {
        self.session.choose_faces(Faces::Own(deck));
        self.open.set(false);
    }

    fn edit(self, deck: Option<Deck>) {
        self.form.fill(deck);
        self.editing.set(true);
    }

    fn save(self, deck: Deck) {
        let original = self.form.original.get_untracked();
        self.change(|library| {
            original.inspect(|original| library.remove(original));
            library.keep(deck.clone());
        });
        self.choose(deck);
        self.close_editor();
    }

    fn close_editor(self) {
        self.form.fill(None);
        self.editing.set(false);
    }

    fn delete(self) {
        if let Some(deck) = self.doomed.get_untracked() {
            if matches!(self.session.setup.read_untracked().faces(), Faces::Own(chosen) if *chosen == deck) {
                self.session.choose_faces(Faces::Pictures);
            }
            self.change(|library| library.remove(&deck));
        }
    }

    /// The chosen deck, if it came by link and is not saved.
    fn visitor(self) -> Option<Deck> {
        let Faces::Own(deck) = self.session.setup.read().faces().clone() else { return None };
        (!self.session.library.read().decks().contains(&deck)).then_some(deck)
    }
}

#[component]
pub fn Decks(session: Session, open: RwSignal<bool>, share_open: RwSignal<bool>) -> impl IntoView {
    let [editing, confirming] = [false; 2].map(RwSignal::new);
    let desk = Desk { session, open, share_open, editing, form: Form::new(), doomed: RwSignal::new(None), confirming };
    let nothing_to_list = Memo::new(move |_| session.library.read().decks().is_empty() && desk.visitor().is_none());
    let cancel = move || {
        desk.close_editor();
        open.set(!nothing_to_list.get_untracked());
    };
    let question = move || {
        let name = desk.doomed.get().map(name).unwrap_or_default();
        tr!(
            lang(),
            "”{name}” tas bort från den här enheten. Delade länkar fungerar ändå.",
            "“{name}” is removed from this device. Shared links still work."
        )
    };
    view! {
        <Dialog open wide=true title=t("Egna lekar", "Own decks")>
            <Show when=move || editing.get() || nothing_to_list.get() fallback=move || list(desk)>
                <Editor form=desk.form on_save=move |deck| desk.save(deck) on_cancel=cancel />
            </Show>
        </Dialog>
        <Confirm open=confirming title=t("Ta bort leken?", "Delete the deck?") text=question yes=t("Ta bort", "Delete") on_yes=move || desk.delete() />
    }
}

fn name(deck: Deck) -> String {
    text::faces(lang(), &Faces::Own(deck)).to_owned()
}

fn list(desk: Desk) -> impl IntoView {
    let rows = move || {
        let saved = desk.session.library.read().decks().to_vec().into_iter().map(|deck| (deck, true));
        let visitor = desk.visitor().map(|deck| (deck, false));
        visitor.into_iter().chain(saved).map(|(deck, is_saved)| row(desk, deck, is_saved)).collect_view()
    };
    // The button that had the focus leaves with the editor or with a deleted deck.
    Effect::new(move || {
        desk.session.library.track();
        dom::focus(".new-deck button");
    });
    view! {
        <div class="actions new-deck"><Button primary=true icon="plus" label=t("Ny lek", "New deck") on_click=move |_| desk.edit(None) /></div>
        <ul class="decks">{rows}</ul>
    }
}

fn row(desk: Desk, deck: Deck, is_saved: bool) -> AnyView {
    let (pairs, title) = (deck.pairs().len(), name(deck.clone()));
    let sample = deck.pairs()[0].join(" – ");
    let deck = StoredValue::new(deck);
    let share = move |_| {
        desk.choose(deck.get_value());
        desk.share_open.set(true);
    };
    let export = move |_| {
        let file = format!("{}.csv", untrack(|| name(deck.get_value())));
        files::download(&file, "text/csv", &deck.read_value().to_csv(untrack(lang)));
    };
    let last = if is_saved {
        let ask = move |_| {
            desk.doomed.set(Some(deck.get_value()));
            desk.confirming.set(true);
        };
        view! { <IconButton icon="trash-2" label=t("Ta bort", "Delete") on_click=ask /> }.into_any()
    } else {
        let keep = move |_| desk.change(|library| library.keep(deck.get_value()));
        view! { <Button label=t("Spara", "Save") on_click=keep /> }.into_any()
    };
    view! {
        <li class="card">
            <div>
                <h3>{title.clone()}</h3>
                <p class="hint">{tr!(lang(), "{pairs} par: {sample} …", "{pairs} pairs: {sample} …")}</p>
            </div>
            <div role="group" aria-label=title>
                <Button label=t("Välj", "Use") on_click=move |_| desk.choose(deck.get_value()) />
                <IconButton icon="pencil" label=t("Ändra", "Edit") on_click=move |_| desk.edit(Some(deck.get_value())) />
                <IconButton icon="link" label=t("Dela som länk", "Share as a link") on_click=share />
                <IconButton icon="download" label=t("Exportera som CSV", "Export as CSV") on_click=export />
                {last}
            </div>
        </li>
    }
    .into_any()
}
