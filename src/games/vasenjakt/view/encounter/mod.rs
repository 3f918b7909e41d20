//! Meeting a wild creature.

use super::session::Session;
use crate::games::vasenjakt::player::Throw;
use crate::games::vasenjakt::species::Wild;
use crate::games::vasenjakt::world::Habitat;
use crate::shell::prelude::*;

#[component]
pub fn Encounter(wild: Wild, habitat: Habitat) -> impl IntoView {
    let (session, _) = (Session::get(), habitat);
    let throw = move |_| {
        session.attempt(|player| player.throw_at(wild, Throw::Hit { curve: false }));
        session.to_map();
    };
    view! { <Button label=t("Kasta", "Throw") on:click=throw /> }
}
