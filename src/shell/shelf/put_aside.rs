//! The list of what has been put aside, in the shelf's settings.

use leptos::html;

use super::errand::{self, Failure};
use super::my_data::{restart, save_backup};
use crate::common::photo::Photo;
use crate::common::store::Key;
use crate::platform::store;
use crate::shell::photos;
use crate::shell::policy::aside::{self, Aside};
use crate::shell::policy::restore::{Described, Task};
use crate::shell::prelude::*;

type Item = (Key, i64, Described);

#[derive(Clone, Copy)]
struct List {
    /// None until it is known.
    items: RwSignal<Option<Result<Vec<Item>, Failure>>>,
    doomed: StoredValue<Option<Key>>,
    confirming: RwSignal<bool>,
    tasks: Tasks,
}

impl List {
    fn load(self) {
        self.tasks.spawn(async move {
            let is_empty = aside::all(&store::everything().await.0).is_empty();
            let items =
                if is_empty { Ok(Vec::new()) } else { errand::plan(Task::List, &[]).await.map(|plan| plan.aside) };
            self.items.set(Some(items));
        });
    }

    fn bring_back(self, key: Key, route: Option<String>) {
        self.tasks.spawn(async move {
            match (errand::carry_out(Task::BringBack(key), &[]).await, route) {
                (Ok(()), Some(route)) => location_bar::go_to(&route),
                (Ok(()), None) => restart("brought-back"),
                (Err(failure), _) => refuse(failure),
            }
        });
    }

    /// As a backup that holds nothing else, which any device can restore.
    fn save_as_file(self, key: Key) {
        self.tasks.spawn(async move {
            let (mut stored, _) = store::everything().await;
            let text = stored.get(&key).map(str::to_owned);
            if let Some((aside, text)) = Aside::of(&key).zip(text) {
                let name = aside.from.name.split('.').next().unwrap_or_default().to_owned();
                stored.0.retain(|(key, _)| Photo::belongs_to(key, &text));
                stored.0.push((aside.from, text));
                save_backup(&format!("spelhyllan-{name}"), stored);
            }
        });
    }

    fn delete(self) {
        let removal = self.doomed.get_value().map(|key| (key, None));
        self.tasks.spawn(async move {
            if let Err(error) = store::apply(removal.into_iter().collect(), None).await {
                refuse(Failure::Storage(error));
            }
            photos::sweep().await;
            dom::focus("#put-aside");
            self.load();
        });
    }
}

fn refuse(failure: Failure) {
    notices::problem(move || {
        tr!(lang(), "Ingenting har ändrats: {}.", "Nothing has changed: {}.", failure.cause(lang()))
    });
}

#[component]
pub fn PutAside(takes_focus: bool) -> impl IntoView {
    let (items, confirming) = (RwSignal::new(None), RwSignal::new(false));
    let list = List { items, doomed: StoredValue::new(None), confirming, tasks: Tasks::new() };
    let heading = NodeRef::<html::H3>::new();
    // The lines come in the language that they were asked for in.
    Effect::new(move || {
        lang();
        list.load();
    });
    Effect::new(move |has_shown: Option<bool>| {
        let shown = heading.get().filter(|_| items.read().is_some());
        if let Some(heading) = shown.as_ref().filter(|_| takes_focus && has_shown != Some(true)) {
            let _ = heading.focus();
            heading.scroll_into_view();
        }
        shown.is_some()
    });
    let content = move || match items.get() {
        None => view! { <p class="hint">{t("Hämtar listan …", "Fetching the list…")}</p> }.into_any(),
        Some(Ok(items)) if items.is_empty() => {
            view! { <p>{t("Inget är undanlagt.", "Nothing is here yet.")}</p> }.into_any()
        }
        Some(Ok(items)) => view! { <ul>{items.into_iter().map(|item| row(list, item)).collect_view()}</ul> }.into_any(),
        Some(Err(failure)) => view! {
            <p class="error">
                {tr!(lang(), "Listan kan inte visas: {}.", "The list cannot be shown: {}.", failure.cause(lang()))}
            </p>
            <Button label=t("Försök igen", "Try again") on_click=move |_| list.load() />
        }
        .into_any(),
    };
    let limits = move || {
        let (games, others) = (aside::MOST_GAMES, aside::MOST_LASTING);
        tr!(
            lang(),
            "Det som ersätts hamnar här: de senaste {games} spelen och {others} lekarna eller kontona. Blir det trångt försvinner de äldsta spelen först.",
            "What gets replaced is kept here: the latest {games} games, and {others} decks or accounts. When room runs out, the oldest games go first."
        )
    };
    view! {
        <section class="put-aside" aria-labelledby="put-aside">
            <h3 id="put-aside" tabindex="-1" node_ref=heading>
                {t("Undanlagt", "Put aside")}
            </h3>
            <p class="hint">{limits}</p>
            {afresh(content)}
        </section>
        <Confirm
            open=confirming
            title=t("Radera för gott?", "Delete it for good?")
            text=t("Det går inte att hämta tillbaka efteråt.", "It cannot be brought back afterwards.")
            yes=t("Radera", "Delete")
            on_yes=move || list.delete()
        />
    }
}

fn row(list: List, (key, when, described): Item) -> impl IntoView {
    let (key, route, is_readable) = (StoredValue::new(key), described.route.clone(), described.is_readable);
    let bring_back = move |_| list.bring_back(key.get_value(), route.clone());
    let ask = move |_| {
        list.doomed.set_value(Some(key.get_value()));
        list.confirming.set(true);
    };
    view! {
        <li class="card">
            <p>{errand::line(described)}</p>
            <div>
                <span class="hint">{move || clock::when(when, lang())}</span>
                {is_readable.then(|| view! { <Button label=t("Hämta tillbaka", "Bring back") on_click=bring_back /> })}
                <IconButton
                    icon="download"
                    label=t("Spara som fil", "Save as a file")
                    on_click=move |_| list.save_as_file(key.get_value())
                />
                <IconButton icon="trash-2" label=t("Radera", "Delete") on_click=ask />
            </div>
        </li>
    }
}
