//! The ball in the hand: held and swiped, or aimed with buttons.

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html;

use super::live_encounter::{LiveEncounter, Phase};
use super::scene::{ball_picture, placed};
use crate::games::vasenjakt::text::throwing::Hint;
use crate::games::vasenjakt::throw::{Curve, Flight, Nudge, Point, Stage, Swipe};
use crate::shell::prelude::*;

/// Selects the ball's button.
pub const BALL: &str = ".hand button";
/// A small finger need not land right on the ball: anywhere this far below the horizon picks it up.
const GRASP_FROM: f64 = 0.22;

pub fn hand(encounter: LiveEncounter) -> AnyView {
    let (area, button) = (NodeRef::<html::Div>::new(), NodeRef::<html::Button>::new());
    button.on_load(|button| drop(button.focus()));
    // The pointer that holds the ball, and its path.
    let held = RwSignal::new(None::<(i32, Swipe)>);
    let sample = move |event: &PointerEvent| {
        let bounds = area.get_untracked()?.get_bounding_client_rect();
        let stage = Stage { width: bounds.width(), height: bounds.height() };
        let at = stage.point(f64::from(event.client_x()) - bounds.left(), f64::from(event.client_y()) - bounds.top());
        Some((stage, at, event.time_stamp() / 1000.0))
    };
    let let_go = move |event: &PointerEvent| {
        let taken = held.try_update(|held| held.take_if(|(pointer, _)| *pointer == event.pointer_id()));
        taken.flatten().map(|(_, swipe)| swipe)
    };
    let grasp = move |event: PointerEvent| {
        let Some((stage, at, time)) = sample(&event).filter(|(_, at, _)| at.y > GRASP_FROM) else { return };
        if encounter.is_ready() && event.button() == 0 && event.is_primary() {
            area.get_untracked().map(|area| area.set_pointer_capture(event.pointer_id()));
            held.set(Some((event.pointer_id(), Swipe::begin(stage, at, time))));
        }
    };
    let follow = move |event: PointerEvent| {
        if let Some((_, at, time)) = sample(&event) {
            held.maybe_update(|held| {
                let swipe = held.as_mut().filter(|(pointer, _)| *pointer == event.pointer_id());
                swipe.map(|(_, swipe)| swipe.move_to(at, time)).is_some()
            });
        }
    };
    let release = move |event: PointerEvent| {
        let (Some(swipe), Some((_, at, time))) = (let_go(&event), sample(&event)) else { return };
        match swipe.release(at, time) {
            Some(throw) => {
                encounter.aim.set(None);
                encounter.throw(throw);
            }
            None => encounter.hint.set(Hint::HowToThrow),
        }
    };
    // A click that no pointer made comes from a key or a screen reader.
    let pressed = move |event: MouseEvent| {
        if event.detail() == 0 {
            encounter.throw_as_aimed();
        }
    };

    let spin = Memo::new(move |_| held.with(|held| held.as_ref()?.1.curve()));
    Effect::new(move || {
        if let Some(curve) = spin.get() {
            sound::play(sound::TAP);
            encounter.hint.set(Hint::Spinning(curve));
        }
    });
    let curve = move || match spin.get().or_else(|| encounter.aim.get()?.curve) {
        Some(Curve::Left) => Some("left"),
        Some(Curve::Right) => Some("right"),
        None => None,
    };
    let disc = Signal::derive(move || {
        Flight::held(held.with(|held| held.as_ref().map_or(Point::HAND, |(_, swipe)| swipe.at())))
    });
    let is_empty = move || {
        encounter.phase.get() != Phase::Ready
            || encounter.live.read(|player| player.can_throw_at(encounter.wild).is_err())
    };
    let ball = view! {
        <button
            node_ref=button
            data-repeats
            aria-label=t("Kasta bollen", "Throw the ball")
            aria-describedby="throw-keys"
            aria-disabled=move || is_empty().to_string()
            data-curve=curve
            on:click=pressed
        >
            {ball_picture()}
        </button>
    };
    view! {
        <div
            class="encounter-reach"
            class:holding=move || held.with(Option::is_some)
            node_ref=area
            on:pointerdown=grasp
            on:pointermove=follow
            on:pointerup=release
            on:pointercancel=move |event| drop(let_go(&event))
            on:contextmenu=|event| event.prevent_default()
        >
            {placed("hand", disc, ball.into_any())}
        </div>
        <p class="throw-keys" id="throw-keys">
            <span>
                <kbd>{t("Pilar", "Arrows")}</kbd>
                {t(" siktar ", " aim ")}
            </span>
            <span>
                <kbd>"C"</kbd>
                {t(" skruvar ", " curves ")}
            </span>
            <span>
                <kbd>{t("Mellanslag", "Space")}</kbd>
                {t(" kastar", " throws")}
            </span>
        </p>
        <Show when=move || encounter.aim.with(Option::is_some)>{aim_pad(encounter)}</Show>
    }
    .into_any()
}

/// The keys as buttons, for those who can neither swipe nor type.
fn aim_pad(encounter: LiveEncounter) -> AnyView {
    let nudges = [
        (Nudge::Left, "arrow-left", Phrase("Sikta åt vänster", "Aim left")),
        (Nudge::Right, "arrow-right", Phrase("Sikta åt höger", "Aim right")),
        (Nudge::Harder, "arrow-up", Phrase("Hårdare", "Harder")),
        (Nudge::Softer, "arrow-down", Phrase("Lösare", "Softer")),
        (Nudge::NextCurve, "rotate-cw", Phrase("Byt skruv", "Change the curve")),
    ];
    let button = move |(nudge, icon, label): (Nudge, &'static str, Phrase)| {
        view! { <IconButton icon label=move || label.get(lang()) repeats=true on_click=move |_| encounter.nudge(nudge) /> }
    };
    view! {
        <div class="aim-pad" role="group" aria-label=t("Sikte", "Aim")>
            {nudges.map(button)}
            <Button primary=true label=t("Kasta", "Throw") on_click=move |_| encounter.throw_as_aimed() />
        </div>
    }
    .into_any()
}
