//! Messages that float over the page, and announcements for screen readers.

use leptos::prelude::*;
use leptos::reactive::graph::Source;

use super::settings::t;
use super::ui::{Icon, IconButton};
use crate::platform::timer::Timer;

const MOST_SHOWN: usize = 3;
const INFO_MS: u32 = 4_000;
const OFFER_MS: u32 = 12_000;

#[derive(Clone)]
pub struct Notice {
    text: TextProp,
    is_problem: bool,
    topic: Option<&'static str>,
    once: bool,
    action: Option<(TextProp, std::sync::Arc<dyn Fn() + Send + Sync>)>,
}

#[derive(Default)]
struct Board {
    shown: Vec<(u32, Notice)>,
    told: Vec<&'static str>,
    count: u32,
    /// The open dialogs. Only the topmost can be reached, so notices show there.
    layers: u32,
}

thread_local! {
    static BOARD: ArcRwSignal<Board> = ArcRwSignal::default();
    static ANNOUNCEMENT: ArcRwSignal<String> = ArcRwSignal::default();
}

impl Notice {
    /// Leaves by itself.
    pub fn info(text: impl Into<TextProp>) -> Notice {
        Notice { text: text.into(), is_problem: false, topic: None, once: false, action: None }
    }

    /// Stays until it is closed.
    pub fn problem(text: impl Into<TextProp>) -> Notice {
        Notice { is_problem: true, ..Notice::info(text) }
    }

    /// Replaces any other notice on this topic, and can be withdrawn by it.
    pub fn about(self, topic: &'static str) -> Notice {
        Notice { topic: Some(topic), ..self }
    }

    /// Shown only the first time that this topic comes up on a page.
    pub fn once(self, topic: &'static str) -> Notice {
        Notice { once: true, ..self.about(topic) }
    }

    pub fn action(self, label: impl Into<TextProp>, action: impl Fn() + Send + Sync + 'static) -> Notice {
        Notice { action: Some((label.into(), std::sync::Arc::new(action))), ..self }
    }

    pub fn show(self) {
        edit(|board| {
            if let Some(topic) = self.topic {
                if !board.told.contains(&topic) {
                    board.told.push(topic);
                } else if self.once {
                    return;
                }
            }
            // A passing notice gives way to the next.
            board.shown.retain(|(_, shown)| shown.is_problem && (shown.topic.is_none() || shown.topic != self.topic));
            board.count += 1;
            board.shown.push((board.count, self));
            board.shown.drain(..board.shown.len().saturating_sub(MOST_SHOWN));
        });
    }
}

pub fn info(text: impl Into<TextProp>) {
    Notice::info(text).show();
}

/// Replaces the last problem shown this way.
pub fn problem(text: impl Into<TextProp>) {
    Notice::problem(text).about("problem").show();
}

pub fn withdraw(topic: &str) {
    edit(|board| board.shown.retain(|(_, notice)| notice.topic != Some(topic)));
}

/// Says something to screen readers only.
pub fn announce(text: impl Into<String>) {
    ANNOUNCEMENT.with(|announcement| announcement.set(text.into()));
}

fn edit(change: impl FnOnce(&mut Board)) {
    BOARD.with(|board| board.update(change));
}

pub(super) fn clear() {
    // These outlive the page, and a signal never forgets its readers by itself.
    BOARD.with(Source::clear_subscribers);
    ANNOUNCEMENT.with(Source::clear_subscribers);
    edit(|board| *board = Board::default());
    announce("");
}

/// The place where notices show: one in the page, and one in each dialog.
#[component]
pub(super) fn Notices(#[prop(optional)] in_dialog: bool) -> impl IntoView {
    if in_dialog {
        edit(|board| board.layers += 1);
        on_cleanup(|| edit(|board| board.layers = board.layers.saturating_sub(1)));
    }
    let layer = if in_dialog { BOARD.with(|board| board.read_untracked().layers) } else { 0 };
    let shown = move || {
        BOARD.with(|board| board.with(|board| if board.layers == layer { board.shown.clone() } else { Vec::new() }))
    };
    view! {
        <div class="notices">
            <For each=shown key=|(id, _)| *id children=|(id, notice)| notice_view(id, notice) />
            <p class="visually-hidden" aria-live="polite">{move || ANNOUNCEMENT.with(|text| text.get())}</p>
        </div>
    }
}

fn notice_view(id: u32, Notice { text, is_problem, action, .. }: Notice) -> impl IntoView {
    let close = move || edit(|board| board.shown.retain(|(shown, _)| *shown != id));
    if !is_problem {
        Timer::new().after(if action.is_some() { OFFER_MS } else { INFO_MS }, close);
    }
    let action = action.map(|(label, action)| {
        let act = move |_| {
            close();
            action();
        };
        view! { <button class="button" on:click=act>{move || label.get()}</button> }
    });
    view! {
        <div class="notice" class:problem=is_problem role="alert">
            <Icon name=if is_problem { "circle-alert" } else { "info" } />
            <div><p>{move || text.get()}</p>{action}</div>
            {is_problem.then(|| view! { <IconButton icon="x" label=t("Stäng meddelandet", "Dismiss") on_click=move |_| close() /> })}
        </div>
    }
}
