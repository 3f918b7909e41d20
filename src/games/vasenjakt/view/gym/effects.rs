//! The parts of a battle's picture that are only for show. CSS draws and moves them, and nothing waits for them.

use super::live_battle::LiveBattle;
use crate::games::vasenjakt::battle::{Attack, Hit, Outcome};
use crate::games::vasenjakt::species::Element;
use crate::shell::prelude::*;

/// A blow is over too soon to wait for its drawings.
pub fn preload(fight: LiveBattle) {
    let challenge = fight.challenge.read_untracked();
    let fighters = || challenge.battle().party().iter().chain(challenge.battle().defenders());
    for element in Element::ALL.into_iter().filter(|element| fighters().any(|one| one.species.element() == *element)) {
        for kind in ["bit", "special"] {
            dom::preload(&format!("assets/vasenjakt/effects/{}-{kind}.svg", element.id()));
        }
    }
}

/// Pieces that each know their number.
fn pieces(class: &'static str, count: u8) -> AnyView {
    (0..count).map(|piece| view! { <i class=class style=("--piece", piece.to_string())></i> }).collect_view().into_any()
}

/// Leaves, drops, stones, flames, stars or gusts. A special attack first sends a volley, and then bursts out of the ground.
pub fn burst(hit: Hit) -> AnyView {
    let special = (hit.attack == Attack::Special).then(|| (pieces("shot", 5), pieces("eruption", 1)));
    (special, (!hit.dodged).then(|| (pieces("impact", 1), pieces("bit", 7)))).into_any()
}

/// The stars that circle a fighter who has fainted.
pub fn dizziness() -> AnyView {
    view! { <div class="dizzy">{pieces("star", 3)}</div> }.into_any()
}

/// The remark says the same to a screen reader.
pub fn victory(fight: LiveBattle) -> AnyView {
    let has_won = fight.watch(|battle| battle.outcome() == Some(Outcome::Won));
    let banner = || {
        view! {
            <p class="battle-victory" aria-hidden="true">
                {pieces("star", 10)}
                <b>{t("Seger!", "Victory!")}</b>
            </p>
        }
    };
    (move || has_won.get().then(banner)).into_any()
}
