//! The command line. Nothing but the player writes to its input, so the text and the caret are always theirs.

use leptos::{ev, html};

use super::live_session::LiveSession;
use crate::games::riket::text::PROMPT;
use crate::shell::prelude::*;

const INPUT: &str = ".prompt input";
const MOST_COMPLETIONS: usize = 4;

/// Earlier lines, and where among them the arrow keys are.
#[derive(Default)]
struct History {
    lines: Vec<String>,
    steps_back: usize,
    /// What was being typed before the first step back.
    draft: String,
}

impl History {
    fn add(&mut self, line: &str) {
        if self.lines.last().is_none_or(|last| last != line) {
            self.lines.push(line.to_owned());
        }
        self.steps_back = 0;
    }

    fn step(&mut self, back: bool, current: String) -> String {
        if self.steps_back == 0 {
            self.draft = current;
        }
        self.steps_back =
            if back { self.lines.len().min(self.steps_back + 1) } else { self.steps_back.saturating_sub(1) };
        self.lines.get(self.lines.len() - self.steps_back).unwrap_or(&self.draft).clone()
    }
}

#[component]
pub fn Prompt(live: LiveSession, is_typing: RwSignal<bool>) -> impl IntoView {
    let (input, text) = (NodeRef::<html::Input>::new(), RwSignal::new(String::new()));
    let history = StoredValue::new(History::default());
    let write = move |line: String| {
        if let Some(input) = input.get_untracked() {
            input.set_value(&line);
        }
        text.set(line);
    };
    let send = move |line: String| {
        write(String::new());
        if !line.trim().is_empty() {
            history.write_value().add(&line);
            live.enter(&line);
        }
    };
    let completions = Memo::new(move |_| {
        let typed = text.get();
        let mut lines = match live.started.get() {
            true => live.complete(&typed),
            false => {
                Vec::from_iter(("(play-game)".contains(&typed) && !typed.is_empty()).then(|| "(play-game)".to_owned()))
            }
        };
        lines.retain(|line| *line != typed);
        lines.truncate(MOST_COMPLETIONS);
        lines
    });
    let on_key = move |event: ev::KeyboardEvent| {
        let line = match event.key().as_str() {
            _ if event.is_composing() || event.shift_key() => None,
            key @ ("ArrowUp" | "ArrowDown") => Some(history.write_value().step(key == "ArrowUp", text.get_untracked())),
            "Tab" => completions.read_untracked().first().cloned(),
            "Escape" => Some(String::new()),
            _ => None,
        };
        if let Some(line) = line {
            event.prevent_default();
            write(line);
        }
    };
    let on_submit = move |event: ev::SubmitEvent| {
        event.prevent_default();
        send(text.get_untracked());
    };
    let completion = move |line: String| {
        let label = line.clone();
        view! {
            <button type="button" class="button" tabindex="-1" on:click=move |_| send(line.clone())>
                {label}
            </button>
        }
    };
    keep_focus(live);
    view! {
        <form class="prompt" on:submit=on_submit>
            <div class="completions" hidden=move || completions.read().is_empty()>
                {move || completions.get().into_iter().map(completion).collect_view()}
            </div>
            <span aria-hidden="true">{PROMPT}</span>
            <input
                type="text"
                node_ref=input
                aria-label=t("Kommando", "Command")
                placeholder=move || {
                    if live.started.get() { t("Vad gör du?", "What do you do?")() } else { "(play-game)" }
                }
                autocapitalize="none"
                autocomplete="off"
                spellcheck="false"
                enterkeyhint="send"
                {leptos::tachys::html::attribute::custom::custom_attribute("autocorrect", "off")}
                on:input=move |event| text.set(event_target_value(&event))
                on:keydown=on_key
                on:focus=move |_| is_typing.set(true)
                on:blur=move |_| _ = is_typing.try_set(false)
            />
            <button
                type="button"
                class="icon-button to-buttons"
                aria-label=t("Visa knapparna", "Show the buttons")
                on:click=move |_| input.get_untracked().map_or((), |input| drop(input.blur()))
            >
                <Icon name="layout-grid" />
            </button>
            <button class="icon-button" aria-label=t("Skicka", "Send")>
                <Icon name="send" />
            </button>
        </form>
    }
}

/// A letter typed anywhere goes to the prompt, and the focus is picked up when its button leaves the page.
fn keep_focus(live: LiveSession) {
    listen::on_game_key(|event| {
        if event.key().chars().count() == 1 && event.key() != " " {
            dom::focus(INPUT);
        }
        false
    });
    let (tasks, has_mouse) = (Tasks::new(), listen::media("(pointer: fine)"));
    let scene = live.watch(|session| session.game().scene());
    Effect::new(move || {
        scene.track();
        live.games.track();
        live.turns.track();
        live.dismissed.track();
        // On a touch screen, focusing the prompt would raise a keyboard that nobody asked for.
        let home = if has_mouse.get_untracked() { INPUT } else { ".tray button, .throws button, .board button" };
        tasks.spawn(async move {
            leptos::task::tick().await;
            if dom::focused().is_none_or(|focused| focused.tag_name() == "BODY") {
                dom::focus(home);
            }
        });
    });
}

/// A tap on a button leaves the focus in the prompt, so that the phone's keyboard stays open.
pub fn keep_keyboard(event: ev::MouseEvent) {
    let on_button = matches!(event_target::<web_sys::Element>(&event).closest("button, .word"), Ok(Some(_)));
    if on_button && dom::focused() == dom::find(INPUT) {
        event.prevent_default();
    }
}
