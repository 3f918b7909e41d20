//! "How it works": the state machine, with the current state lit.

use crate::games::memory::rules::State;
use crate::shell::prelude::*;

/// Clockwise round the diagram, from its top left corner.
const STATES: [(State, Phrase); 8] = [
    (
        State::WaitToStart,
        Phrase("Väntar tills någon trycker på den röda knappen.", "Waits until somebody presses the red button."),
    ),
    (State::InitNewGame, Phrase("Blandar brickorna och lägger ut dem.", "Shuffles the tiles and lays them out.")),
    (
        State::PickFirst,
        Phrase("Skickar raketen och väntar på första brickan.", "Sends the rocket and waits for the first tile."),
    ),
    (
        State::PickSecond,
        Phrase("Skickar raketen och väntar på andra brickan.", "Sends the rocket and waits for the second tile."),
    ),
    (
        State::CheckMatch,
        Phrase("Hör de ihop? Ja ger Match, nej ger NoMatch.", "Do they belong together? Yes: Match. No: NoMatch."),
    ),
    (State::NoMatch, Phrase("Vänder tillbaka båda och går till PickFirst.", "Turns both back and goes to PickFirst.")),
    (
        State::Match,
        Phrase("Tar bort paret. Det sista leder till GameOver.", "Removes the pair. The last one leads to GameOver."),
    ),
    (State::GameOver, Phrase("Visar resultatet i tre sekunder.", "Shows the result for three seconds.")),
];

/// The ten transitions. The boxes are 80 × 32, at x = 0, 94, 188 and 282 and y = 0 and 60.
const ARROWS: [&str; 10] = [
    "M80 16h12m-5-4 5 4-5 4",
    "M174 16h12m-5-4 5 4-5 4",
    "M268 16h12m-5-4 5 4-5 4",
    "M322 32v26m-4-5 4 5 4-5",
    "M282 76h-12m5-4-5 4 5 4",
    "M322 92v5q0 8-8 8H142q-8 0-8-8v-3m-4 5 4-5 4 5",
    "M236 60V34m-4 5 4-5 4 5",
    "M156 60 196 34m-7 0h7l-2 6",
    "M94 76H82m5-4-5 4 5 4",
    "M40 60V34m-4 5 4-5 4 5",
];

#[component]
pub fn Diagram(state: Memo<State>) -> impl IntoView {
    let current = move |shown: State| move || (state.get() == shown).then_some("step");
    let boxes = STATES.map(|(shown, _)| view! { <li aria-current=current(shown)>{format!("{shown:?}")}</li> });
    let meanings = STATES.map(|(shown, meaning)| {
        view! {
            <div class:lit=move || state.get() == shown>
                <dt>{format!("{shown:?}")}</dt>
                <dd>{move || meaning.get(lang())}</dd>
            </div>
        }
    });
    view! {
        <section class="diagram card" aria-label=t("Tillståndsmaskinen", "The state machine")>
            <p>
                {t(
                    "Spelet är en tillståndsmaskin: det är alltid i ett av åtta tillstånd, och ett tryck eller en timer för det längs en pil.",
                    "The game is a state machine: it is always in one of eight states, and a press or a timer moves it along an arrow.",
                )}
            </p>
            <div class="machine">
                <svg viewBox="0 0 362 108" aria-hidden="true">
                    <path d=ARROWS.concat() />
                </svg>
                <ol lang="en" translate="no">
                    {boxes}
                </ol>
            </div>
            <dl>{meanings}</dl>
        </section>
    }
}
