//! The creature book. An unseen species is a silhouette, and its story is told once it has been caught.

use super::parts::{Scene, Tile, fact};
use crate::games::vasenjakt::battle::Matchup;
use crate::games::vasenjakt::player::Player;
use crate::games::vasenjakt::species::Species;
use crate::games::vasenjakt::text;
use crate::games::vasenjakt::view::art::{ElementBadge, Meter, Picture, creature_art};
use crate::games::vasenjakt::view::live_player::{LivePlayer, Panel};
use crate::games::vasenjakt::world::Habitat;
use crate::shell::prelude::*;

pub fn species_caught(player: &Player) -> usize {
    Species::ALL.into_iter().filter(|species| player.book(*species).caught > 0).count()
}

pub fn backdrop(species: Species) -> &'static str {
    match species.habitat() {
        Habitat::Town => "town",
        Habitat::Park => "park",
        Habitat::Forest => "forest",
        Habitat::Water => "water",
        Habitat::Field => "field",
    }
}

pub fn book() -> impl IntoView {
    let live = LivePlayer::get();
    let (caught, all) = (live.peek(species_caught), Species::ALL.len());
    let tile = move |species: Species| {
        let (entry, name) = live.peek(|player| (player.book(species), Panel::Species(species).title(player)));
        let state = move || match entry.caught {
            0 => tr!(lang(), "Sedd", "Seen"),
            count => tr!(lang(), "Fångat {count}", "Caught {count}"),
        };
        view! {
            <Tile to=Panel::Species(species)>
                <small>{species.number()}</small>
                " "
                <Picture src=creature_art(species) silhouette=!entry.seen />
                <strong>{move || name.get(lang())}</strong>
                " "
                {entry.seen.then(|| view! { <span>{state}</span> })}
            </Tile>
        }
    };
    view! {
        <p class="tally">
            {move || tr!(lang(), "{caught} av {all} arter fångade", "{caught} of {all} species caught")}
            <Meter kind="xp" share=caught as f64 / all as f64 />
        </p>
        <div class="tiles">{Species::ALL.into_iter().map(tile).collect_view()}</div>
    }
}

pub fn page(species: Species) -> impl IntoView {
    let entry = LivePlayer::get().peek(|player| player.book(species));
    let story = match (entry.seen, entry.caught) {
        (false, _) => {
            Phrase("Vem kan det här vara? Här är några ledtrådar.", "Who could this be? Here are some clues.")
        }
        (true, 0) => Phrase("Fånga ett, så får du läsa dess historia.", "Catch one to read its story."),
        (true, _) => text::lore(species),
    };
    let beats = move || {
        let beaten = Matchup::beaten_by(species.element()).into_iter();
        beaten.map(|element| text::element_name(element).get(lang())).collect::<Vec<_>>().join(", ")
    };
    let said = |phrase: Phrase| move || phrase.get(lang());
    view! {
        <div class="spread">
            <Scene backdrop=backdrop(species)>
                <Picture src=creature_art(species) silhouette=!entry.seen />
                <ElementBadge element=species.element() />
            </Scene>
            <div class="details">
                <p class="lore">{said(story)}</p>
                <dl class="facts">
                    {fact(Phrase("Var", "Where"), said(text::habitat_name(species.habitat())))}
                    {fact(Phrase("När", "When"), said(text::hours_name(species.hours())))}
                    {fact(Phrase("Hur ofta", "How often"), said(text::rarity_name(species.rarity())))}
                    {fact(Phrase("Stark mot", "Strong against"), beats)} {entry.seen.then(|| attack_facts(species))}
                </dl>
            </div>
        </div>
    }
}

pub fn attack_facts(species: Species) -> impl IntoView {
    let [basic, special] = text::attacks(species);
    [(Phrase("Attack", "Attack"), basic), (Phrase("Specialattack", "Special attack"), special)]
        .map(|(kind, name)| fact(kind, move || name.get(lang())))
}
