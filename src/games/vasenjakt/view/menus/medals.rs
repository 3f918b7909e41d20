//! The medals, with those that can be collected first.

use super::parts::{collect, said};
use crate::games::vasenjakt::journey::{MEDALS, Medal};
use crate::games::vasenjakt::text::journey as words;
use crate::games::vasenjakt::view::art::{Meter, Picture, drawing};
use crate::games::vasenjakt::view::live_player::LivePlayer;
use crate::shell::prelude::*;

pub fn medals() -> AnyView {
    let live = LivePlayer::get();
    let (due, rest): (Vec<_>, Vec<_>) =
        MEDALS.iter().partition(|medal| live.peek(|player| player.medal(medal).is_due()));
    view! { <ul class="rows medals">{due.into_iter().chain(rest).map(|medal| row(live, medal)).collect_view()}</ul> }
        .into_any()
}

fn row(live: LivePlayer, medal: &'static Medal) -> impl IntoView {
    let standing = Memo::new(move |_| live.read(|player| player.medal(medal)));
    let tiers = Memo::new(move |_| standing.get().collected);
    // The tier that is due, or else the next.
    let aim = move || {
        let standing = standing.get();
        medal.tiers[(standing.earned - usize::from(standing.is_due())).min(medal.tiers.len() - 1)]
    };
    let disc = afresh(move || {
        view! {
            <span class="disc" data-tiers=tiers.get()>
                <Picture src=drawing(medal.art) />
            </span>
        }
        .into_any()
    });
    let id = format!("medal-{}", medal.id);
    let take = move |_| collect(live, &format!("#medal-{}", medal.id), |player| player.collect_medal(medal));
    let spoken = move || tr!(lang(), "Hämta: {}", "Collect: {}", medal.name.get(lang()));
    view! {
        <li id=id tabindex="-1">
            {disc}
            <p>
                <strong>
                    {said(medal.name)}
                    {move || tiers.get().checked_sub(1).map(|tier| format!(" · {}", words::TIERS[tier].get(lang())))}
                </strong>
                " "
                <Meter kind="xp" share=Signal::derive(move || f64::from(standing.get().count) / f64::from(aim())) />
                <span class="hint">
                    {move || words::share(standing.get().count.min(aim()), aim(), lang())} " " {said(medal.counts)}
                </span>
            </p>
            <Show when=move || standing.get().is_due()>
                <Button primary=true label=t("Hämta", "Collect") spoken on_click=take />
            </Show>
        </li>
    }
}
