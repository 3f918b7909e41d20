//! A visit to a gym.

use super::session::Session;
use crate::games::vasenjakt::geo::Metres;
use crate::games::vasenjakt::world::Place;
use crate::shell::prelude::*;

#[component]
pub fn GymScreen(place: Place, distance: Metres) -> impl IntoView {
    let (session, _) = (Session::get(), distance);
    view! { <Button label=place.name.unwrap_or_default() on:click=move |_| session.to_map() /> }
}
