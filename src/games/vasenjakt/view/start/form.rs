//! The parts of the account forms.

use futures::future::LocalBoxFuture;

use crate::games::vasenjakt::account::RecoveryCode;
use crate::games::vasenjakt::view::sign_in::Problem;
use crate::platform::files;
use crate::shell::prelude::*;

/// What a form does when it is sent.
pub type Submit = UnsyncCallback<(), LocalBoxFuture<'static, Result<(), Problem>>>;

pub fn submit<Work: Future<Output = Result<(), Problem>> + 'static>(work: impl Fn() -> Work + 'static) -> Submit {
    UnsyncCallback::new(move |()| Box::pin(work()) as LocalBoxFuture<_>)
}

/// A form that runs one slow job at a time, and shows what went wrong.
#[component]
pub fn Form(label: Phrase, submit: Submit, children: Children) -> impl IntoView {
    let (tasks, busy, problem) = (Tasks::new(), RwSignal::new(false), RwSignal::new(None));
    let on_submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        if !busy.get_untracked() {
            busy.set(true);
            problem.set(None);
            let work = submit.run(());
            tasks.spawn(async move {
                problem.set(work.await.err());
                busy.set(false);
            });
        }
    };
    view! {
        <form class="account-form" novalidate on:submit=on_submit>
            {children()}
            <p class="error" role="alert">{move || problem.get().map(|problem: Problem| problem.text(lang()))}</p>
            <button class="button primary" aria-disabled=move || busy.get().to_string()>
                {move || if busy.get() { Phrase("Ett ögonblick…", "One moment…") } else { label }.get(lang())}
            </button>
        </form>
    }
}

/// A text field that no keyboard corrects.
#[component]
pub fn Field(
    label: Phrase,
    value: RwSignal<String>,
    autocomplete: &'static str,
    #[prop(default = "text")] inputmode: &'static str,
    /// The id of a `datalist`.
    #[prop(optional)]
    list: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="field">
            {move || label.get(lang())}
            <input type="text" inputmode=inputmode autocomplete=autocomplete list=list autocapitalize="none" spellcheck="false" bind:value=value />
        </label>
    }
}

#[component]
pub fn PasswordField(label: Phrase, value: RwSignal<String>, #[prop(optional)] is_new: bool) -> impl IntoView {
    let shown = RwSignal::new(false);
    view! {
        <div class="password">
            <label class="field">
                {move || label.get(lang())}
                <input
                    type=move || if shown.get() { "text" } else { "password" }
                    autocomplete=if is_new { "new-password" } else { "current-password" }
                    placeholder=move || is_new.then(t("Minst 8 tecken", "At least 8 characters"))
                    autocapitalize="none"
                    spellcheck="false"
                    bind:value=value
                />
            </label>
            <IconButton
                icon="eye"
                label=t("Visa det jag skriver", "Show what I type")
                pressed=move || shown.get()
                on_click=move |_| shown.update(|shown| *shown = !*shown)
            />
        </div>
    }
}

/// A recovery code, to write down or save.
#[component]
pub fn CodeNote(code: RecoveryCode) -> impl IntoView {
    let code = code.to_string();
    let shown = code.clone();
    let download = move |_| {
        let note = tr!(lang(), "Återställningskod för Väsenjakt: {code}\n", "Recovery code for Väsenjakt: {code}\n");
        files::download(lang().pick("vasenjakt-kod.txt", "vasenjakt-code.txt"), "text/plain", &note);
    };
    view! {
        <p>{t(
            "Det finns inga återställningsmejl. Glömmer du lösenordet är den här koden enda vägen in. Skriv upp den nu, för den visas inte igen.",
            "There is no reset e-mail. If you forget your password, this code is the only way in. Write it down now, since it is not shown again.",
        )}</p>
        <code class="recovery-code">{shown}</code>
        <Button icon="download" label=t("Spara som fil", "Save as a file") on_click=download />
    }
}
