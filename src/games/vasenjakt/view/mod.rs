//! Väsenjakt's page. The [`vault`] decides the stage, from the welcome to play, and holds the open save.

mod art;
mod avatar_editor;
mod encounter;
mod gym;
mod help;
mod map;
mod menus;
mod play;
pub mod session;
mod settings;
mod sign_in;
mod start;
mod vault;

use leptos::either::Either;

use crate::shell::prelude::*;
use vault::{Stage, Vault};

#[component]
pub fn VasenjaktPage() -> impl IntoView {
    let vault = Vault::provide();
    vault.spawn(vault.resume());
    let stage = afresh(move || {
        let stage = vault.stage.get();
        untrack(|| match stage {
            Stage::Loading => ().into_any(),
            Stage::Start(step) => start::step(step),
            Stage::Dress(mode) => start::dress(mode).into_any(),
            Stage::Play(mode) => play::play(mode).into_any(),
        })
    });
    view! {
        <Frame game=Game::VASENJAKT help=help::help settings=settings::settings settings_open=vault.settings_open>
            {stage}
        </Frame>
    }
}

/// A changing view that is built anew each time. Leptos would otherwise reuse the elements of one that
/// has the same shape, with their focus, scroll and finished animations.
fn afresh(mut view: impl FnMut() -> AnyView + Send + 'static) -> impl IntoView {
    let mut is_odd = false;
    move || {
        is_odd = !is_odd;
        if is_odd { Either::Left(view()) } else { Either::Right(view()) }
    }
}
