//! A real walk: the device's position, and what to say when there is none.

use super::Field;
use crate::games::vasenjakt::account::Mode;
use crate::games::vasenjakt::geo::{LatLon, Metres, Moment};
use crate::games::vasenjakt::text::world::reception_notice;
use crate::games::vasenjakt::view::session;
use crate::games::vasenjakt::world::{Fix, Reception, Tracker};
use crate::platform::location::{LocationError, Reading, WakeLock, Watch};
use crate::shell::notices::Notice;
use crate::shell::prelude::*;

/// The avatar's legs move for this long after a fix that was a stride or more from the last.
const STRIDE: (Metres, u32) = (Metres(0.8), 2_000);

/// Follows the device while the page can be seen, and shows why the game waits when it does.
#[component]
pub fn Outdoors(field: Field) -> impl IntoView {
    let tracker = StoredValue::new(Tracker::default());
    let (error, attempt, legs) = (RwSignal::new(None), Trigger::new(), Timer::new());
    let judge = move || field.reception.set(tracker.read_value().reception(session::now()));

    let take = move |reading: Result<Reading, LocationError>| {
        error.set(reading.err());
        match reading {
            Ok(Reading { lat, lon, accuracy, time }) => {
                let fix = Fix { at: LatLon { lat, lon }, accuracy: Metres(accuracy), time: Moment(time) };
                let earned = tracker.write_value().take(fix, session::now());
                if earned.0 > 0.0 {
                    field.session.commit(|player| player.walk(earned));
                }
            }
            Err(LocationError::NotFound) => {}
            Err(_) => tracker.write_value().interrupt(),
        }
        judge();
        let (before, standing) = (field.standing.get_untracked(), tracker.read_value().standing());
        if before.zip(standing).is_some_and(|(before, now)| before.at.distance_to(now.at) > STRIDE.0) {
            field.is_walking.set(true);
            legs.after(STRIDE.1, move || field.is_walking.set(false));
        }
        if standing != before {
            field.standing.set(standing);
            field.drawn.set(standing);
        }
    };

    let (visible, running) = (listen::page_visible(), StoredValue::new_local(None));
    Effect::new(move |was_visible: Option<bool>| {
        attempt.track();
        running.set_value(None);
        error.set(None);
        if visible.get() {
            let watch = Watch::start(take).inspect_err(|cause| error.set(Some(*cause)));
            running.set_value(watch.ok().map(|watch| (watch, WakeLock::hold())));
            if was_visible == Some(false) {
                let text = t(
                    "Skärmen måste vara på och spelet synas för att äggen ska räkna alla steg.",
                    "Eggs need the screen on and the game in view to count every step.",
                );
                Notice::info(text).once("screen on").show();
            }
        } else {
            tracker.write_value().interrupt();
            judge();
        }
        visible.get()
    });
    // A ride ends without a fix to say so.
    Effect::new(move || {
        field.now.track();
        judge();
    });

    let trouble = Memo::new(move |_| match (error.get(), field.reception.get()) {
        (Some(error), Reception::Searching) => Some(explain(error)().to_owned()),
        (_, reception) => reception_notice(reception, lang()),
    });
    let offers_help = move || !matches!(field.reception.get(), Reception::Good | Reception::Riding);
    view! {
        <Show when=move || trouble.read().is_some()>
            <div class="map-trouble card" role="alert">
                <Icon name="locate-fixed" />
                <p>{trouble}</p>
                <Show when=offers_help>
                    <div class="actions">
                        <Button label=t("Försök igen", "Try again") on_click=move |_| attempt.notify() />
                        <Button label=t("Öva i stället", "Practise instead") on_click=move |_| field.session.switch_to(Mode::Practice) />
                    </div>
                </Show>
            </div>
        </Show>
    }
}

fn explain(error: LocationError) -> impl Fn() -> &'static str {
    match error {
        LocationError::Denied => t(
            "Spelet får inte se din plats. Tillåt plats för sidan i webbläsarens inställningar och försök igen.",
            "The game is not allowed to see your location. Allow location for this site in the browser's settings, then try again.",
        ),
        LocationError::Unsupported => t(
            "Webbläsaren ger ingen plats här. Det kräver att sidan öppnas med https.",
            "The browser gives no location here. That needs the site to be opened over https.",
        ),
        LocationError::NotFound => t(
            "Enheten hittar inte din plats. Slå på platstjänster och gå ut under bar himmel.",
            "The device cannot find your position. Turn on location services and go out under open sky.",
        ),
    }
}
