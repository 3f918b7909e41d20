//! A wide button in a dialog's list.

use crate::shell::prelude::*;

pub fn row(icon: &'static str, title: &str, note: &str, on_click: impl Fn() + 'static) -> AnyView {
    boxed_row(icon, title.to_owned(), note.to_owned(), Box::new(on_click))
}

/// Apart from `row`, so that the markup is compiled once and not once per handler.
fn boxed_row(icon: &'static str, title: String, note: String, on_click: Box<dyn Fn()>) -> AnyView {
    view! {
        <button class="button row" data-icon=icon on:click=move |_| on_click()>
            <Icon name=icon />
            <strong>{title}</strong>
            " "
            <span class="hint">{note}</span>
        </button>
    }
    .into_any()
}
