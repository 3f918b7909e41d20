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
