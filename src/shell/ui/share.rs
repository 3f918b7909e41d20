//! A link to copy.

use leptos::html;
use leptos::prelude::*;

use super::Button;
use crate::platform::files;
use crate::platform::tasks::Tasks;
use crate::shell::notices;
use crate::shell::settings::t;

/// Shows the link too, so that it can be copied by hand where the clipboard is closed.
#[component]
pub fn ShareLink(#[prop(into)] link: Signal<String>) -> impl IntoView {
    let field = NodeRef::<html::Input>::new();
    let tasks = Tasks::new();
    let select = move || field.get_untracked().map_or((), |field| field.select());
    let copy = move |_| {
        tasks.spawn(async move {
            if files::copy(&link.get_untracked()).await {
                notices::info(t("Länken är kopierad.", "The link has been copied."));
            } else {
                select();
                notices::info(t(
                    "Webbläsaren stoppade kopieringen. Länken är markerad, så kopiera den själv.",
                    "The browser would not copy it. The link is selected, so copy it yourself.",
                ));
            }
        });
    };
    view! {
        <div class="share">
            <input type="text" readonly node_ref=field aria-label=t("Länk", "Link") prop:value=link on:focus=move |_| select() />
            <Button primary=true icon="copy" label=t("Kopiera länken", "Copy link") on_click=copy />
        </div>
    }
}
