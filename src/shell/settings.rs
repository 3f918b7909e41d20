//! The settings that all games share, and the current language.

use leptos::prelude::*;
use leptos::reactive::graph::Source;

use super::saves;
use crate::common::lang::Lang;
use crate::common::save::Save;
use crate::common::settings::{Settings, Theme};
use crate::platform::{dom, listen, location_bar, storage};

thread_local! {
    static SETTINGS: ArcRwSignal<Settings> = ArcRwSignal::default();
    /// Apart from the settings, because a link's `lang` changes the language but not the saved choice.
    static LANG: ArcRwSignal<Lang> = ArcRwSignal::new(Lang::En);
}

/// The current language. A view that reads it follows its changes.
pub fn lang() -> Lang {
    LANG.with(|lang| lang.get())
}

/// A text that follows the language: `<p>{t("Hej", "Hello")}</p>`.
pub fn t(sv: &'static str, en: &'static str) -> impl Fn() -> &'static str + Copy + Send + Sync + 'static {
    move || lang().pick(sv, en)
}

pub fn current() -> Settings {
    SETTINGS.with(|settings| settings.get())
}

pub(super) fn change(edit: impl FnOnce(&mut Settings)) {
    SETTINGS.with(|settings| {
        settings.update(edit);
        saves::store(&settings.get_untracked());
    });
}

pub(super) fn choose_lang(lang: Lang) {
    LANG.with(|current| current.set(lang));
    change(|settings| settings.lang = Some(lang));
    location_bar::set_params(&location_bar::params().without("lang"));
}

pub(super) fn start() {
    // These outlive the page, and a signal never forgets its readers by itself.
    SETTINGS.with(Source::clear_subscribers);
    LANG.with(Source::clear_subscribers);

    let load = || {
        let saved = saves::load::<Settings>().unwrap_or_default();
        SETTINGS.with(|settings| settings.set(saved));
        saved
    };
    load();
    storage::on_change_elsewhere(move |key| {
        if key == Settings::KIND {
            let before = current().lang;
            if let Some(chosen) = load().lang.filter(|&chosen| Some(chosen) != before) {
                LANG.with(|lang| lang.set(chosen));
            }
        }
    });

    // boot.js has already weighed the link, the saved choice and the browser's language.
    let initial = dom::root_attribute("lang").as_deref().and_then(Lang::from_tag);
    LANG.with(|lang| lang.set(initial.unwrap_or(Lang::En)));
    Effect::new(|| dom::set_root_attribute("lang", lang().tag()));

    let dark = is_dark();
    Effect::new(move || dom::set_root_attribute("data-theme", if dark.get() { "dark" } else { "light" }));
}

/// Whether the dark theme is showing, for what CSS cannot colour.
pub fn is_dark() -> Memo<bool> {
    let device_dark = listen::media("(prefers-color-scheme: dark)");
    Memo::new(move |_| match current().theme {
        Theme::Device => device_dark.get(),
        Theme::Light => false,
        Theme::Dark => true,
    })
}
