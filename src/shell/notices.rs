//! Messages to the player, which take room of their own and so cover nothing, and announcements for screen readers.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::Source;

use super::pause;
use super::settings::t;
use super::ui::{Icon, IconButton};
use crate::platform::timer::Timer;

const MOST_SHOWN: usize = 3;
/// What fits in the place of the title, on the narrowest screen.
const BRIEF_LETTERS: usize = 60;
const INFO_MS: u32 = 4_000;
const OFFER_MS: u32 = 12_000;

#[derive(Clone)]
pub struct Notice {
    text: TextProp,
    is_problem: bool,
    topic: Option<&'static str>,
    once: bool,
    actions: Vec<(TextProp, Arc<dyn Fn() + Send + Sync>)>,
}

#[derive(Default)]
struct Board {
    shown: Vec<(u32, Notice)>,
    told: Vec<&'static str>,
    count: u32,
}

thread_local! {
    static BOARD: ArcRwSignal<Board> = ArcRwSignal::default();
    static ANNOUNCEMENT: ArcRwSignal<String> = ArcRwSignal::default();
}

impl Notice {
    /// Leaves by itself.
    pub fn info(text: impl Into<TextProp>) -> Notice {
        Notice { text: text.into(), is_problem: false, topic: None, once: false, actions: Vec::new() }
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

    pub fn action(mut self, label: impl Into<TextProp>, action: impl Fn() + Send + Sync + 'static) -> Notice {
        self.actions.push((label.into(), Arc::new(action)));
        self
    }

    fn is_passing(&self) -> bool {
        !self.is_problem && self.actions.is_empty()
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
            board
                .shown
                .retain(|(_, shown)| !shown.is_passing() && (shown.topic.is_none() || shown.topic != self.topic));
            board.count += 1;
            board.shown.insert(0, (board.count, self));
            board.shown.truncate(MOST_SHOWN);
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

/// Withdraws a notice that is shown once, and lets it be shown again.
pub(super) fn start_over(topic: &str) {
    if BOARD.with(|board| board.read_untracked().told.contains(&topic)) {
        withdraw(topic);
        edit(|board| board.told.retain(|told| *told != topic));
    }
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

/// The place where notices show: one in the page, and one in each dialog. Only the topmost can be reached.
#[component]
pub(super) fn Notices(#[prop(optional)] in_dialog: bool) -> impl IntoView {
    let dialogs = pause::dialogs();
    let height = if in_dialog { dialogs.get_untracked() } else { 0 };
    let shown =
        move || BOARD.with(|board| if dialogs.get() > height { Vec::new() } else { board.read().shown.clone() });
    view! {
        <div class="notices">
            <For each=shown key=|(id, _)| *id children=|(id, notice)| notice_view(id, notice) />
            <p class="visually-hidden" aria-live="polite">
                {move || ANNOUNCEMENT.with(|text| text.get())}
            </p>
        </div>
    }
}

fn notice_view(id: u32, notice: Notice) -> impl IntoView {
    let (is_passing, Notice { text, is_problem, actions, .. }) = (notice.is_passing(), notice);
    let is_brief = is_passing && untrack(|| text.get()).chars().count() <= BRIEF_LETTERS;
    let close = move || edit(|board| board.shown.retain(|(shown, _)| *shown != id));
    if !is_problem {
        Timer::new().after(if is_passing { INFO_MS } else { OFFER_MS }, close);
    }
    let button = |(label, action): (TextProp, Arc<dyn Fn() + Send + Sync>)| {
        let act = move |_| {
            close();
            action();
        };
        view! {
            <button class="button" on:click=act>
                {move || label.get()}
            </button>
        }
    };
    view! {
        <div class="notice" class:problem=is_problem class:brief=is_brief role="alert">
            <Icon name=if is_problem { "circle-alert" } else { "info" } />
            <div>
                <p>{move || text.get()}</p>
                {actions.into_iter().map(button).collect_view()}
            </div>
            {(!is_passing)
                .then(|| {
                    view! { <IconButton icon="x" label=t("Stäng meddelandet", "Dismiss") on_click=move |_| close() /> }
                })}
        </div>
    }
}
