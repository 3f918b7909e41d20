//! How a game went.

use super::live_game::{Finished, LiveGame};
use crate::games::memory::text;
use crate::shell::prelude::*;

#[component]
pub fn GameOver(live: LiveGame) -> impl IntoView {
    live.finished.get_untracked().map(|finished| {
        view! {
            // The start button follows by itself, with the next things to do.
            <EndScreen title=t("Spelet är slut", "Game over") celebrate=finished.person_won() actions=|| ()>
                {result_view(finished)}
            </EndScreen>
        }
    })
}

pub fn result_view(finished: Finished) -> impl IntoView {
    move || {
        let (game, lang) = (&finished.game, lang());
        let (headline, figures) = match game.solo() {
            Some(solo) => {
                let headline = if finished.is_best {
                    lang.pick("Nytt rekord!", "A new best!")
                } else if solo.slips == 0 {
                    lang.pick("Felfritt minne!", "Not one slip!")
                } else {
                    lang.pick("Alla par hittade!", "All pairs found!")
                };
                let figures = vec![
                    figure(lang.pick("Drag", "Turns"), solo.turns.to_string()),
                    figure(lang.pick("Tid", "Time"), text::time(solo.millis)),
                    figure(lang.pick("Onödiga missar", "Avoidable slips"), solo.slips.to_string()),
                ];
                (headline.to_owned(), figures)
            }
            None => {
                let score =
                    |(seat, score): (usize, &u32)| figure(&text::player(lang, game.setup(), seat), score.to_string());
                (text::outcome(lang, game), game.scores().iter().enumerate().map(score).collect())
            }
        };
        let flawless = game.solo().map(|solo| {
            let turns = text::flawless_turns(lang, solo.tiles);
            let line = tr!(
                lang,
                "Ett felfritt minne behöver {turns} drag i snitt.",
                "A flawless memory needs {turns} turns on average."
            );
            view! { <p class="hint">{line}</p> }
        });
        view! {
            <p class="headline">
                <Icon name=if finished.person_won() { "trophy" } else { "bot" } />
                {headline}
            </p>
            <dl class="figures">{figures}</dl>
            {flawless}
        }
    }
}

fn figure(name: &str, value: String) -> AnyView {
    view! {
        <div>
            <dt>{name.to_owned()}</dt>
            <dd>{value}</dd>
        </div>
    }
    .into_any()
}
