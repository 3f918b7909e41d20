//! What to say when the map's tiles or its picture are missing.

use super::surroundings::Surroundings;
use crate::games::vasenjakt::account::Mode;
use crate::platform::map::NoMap;
use crate::shell::prelude::*;

/// `practise` leads to where no network is needed, unless the player is there already.
#[component]
pub fn MissingTiles(around: Surroundings, practise: Option<Callback<()>>) -> impl IntoView {
    let outage = Memo::new(move |_| around.loader.outage());
    let text = move || {
        let cause = outage.get()?.cause(lang());
        Some(tr!(
            lang(),
            "En del av kartan gick inte att hämta: {cause}. Väsen och stopp saknas där.",
            "Part of the map could not be loaded: {cause}. Creatures and stops are missing there."
        ))
    };
    let retry = move |_| {
        if around.loader.host_asks_to_wait() {
            notices::info(t(
                "Kartservern ber oss vänta. Spelet försöker igen självt.",
                "The map server asks us to wait. The game will try again by itself.",
            ));
        } else {
            around.loader.retry();
        }
    };
    let label = match around.live.mode {
        Mode::Walk => t("Öva i stället", "Practise instead"),
        Mode::Practice => t("Öva i staden", "Practise in the town"),
    };
    view! {
        <Show when=move || outage.read().is_some()>
            <div class="map-trouble card" role="alert">
                <Icon name="circle-alert" />
                <p>{text}</p>
                <div class="actions">
                    <Button label=t("Hämta kartan igen", "Load the map again") on_click=retry />
                    {practise.map(|practise| view! { <Button label on_click=move |_| practise.run(()) /> })}
                </div>
            </div>
        </Show>
    }
}

#[component]
pub fn MissingPicture(cause: NoMap, retry: impl Fn() + Copy + 'static) -> impl IntoView {
    let text = move || match cause {
        NoMap::NoWebGl => tr!(
            lang(),
            "Kartan kan inte ritas här (den kräver WebGL2), men listan är samma spel.",
            "The map cannot be drawn here (it needs WebGL2), but the list is the same game."
        ),
        NoMap::NotLoaded(outage) => tr!(
            lang(),
            "Det som ritar kartan har inte kommit fram: {}. Listan är samma spel.",
            "What draws the map has not arrived: {}. The list is the same game.",
            outage.cause(lang())
        ),
        NoMap::GraphicsLost => tr!(
            lang(),
            "Enheten orkar inte rita kartan just nu, men listan är samma spel.",
            "The device cannot keep drawing the map just now, but the list is the same game."
        ),
    };
    if matches!(cause, NoMap::NotLoaded(_)) {
        listen::on_window("online", move |_: &web_sys::Event| retry());
    }
    view! {
        <div class="hint map-hint" role="status">
            <p>{text}</p>
            {(cause != NoMap::NoWebGl)
                .then(|| {
                    view! {
                        <IconButton
                            icon="refresh-cw"
                            label=t("Rita kartan igen", "Draw the map again")
                            on_click=move |_| retry()
                        />
                    }
                })}
        </div>
    }
}
