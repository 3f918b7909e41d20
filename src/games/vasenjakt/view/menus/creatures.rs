//! The collection, and one creature to feed, heal or set free.

use super::book::{attack_facts, backdrop};
use super::parts::{Scene, Tile};
use crate::games::vasenjakt::player::{Creature, CreatureId, Item, Player};
use crate::games::vasenjakt::text;
use crate::games::vasenjakt::view::art::{ElementBadge, Meter, Picture, creature_art, item_art};
use crate::games::vasenjakt::view::live_player::{LivePlayer, Panel};
use crate::shell::prelude::*;

/// A collection may hold thousands, and a phone should not draw them all.
const PAGE: usize = 60;

#[derive(Clone, Copy, Default, PartialEq)]
enum Order {
    #[default]
    Newest,
    Strongest,
    Species,
    Hurt,
}

/// How the list is shown. It outlasts a look at one creature.
#[derive(Clone, Copy, Default)]
pub struct Listing {
    order: RwSignal<Order>,
    more_pages: RwSignal<usize>,
}

fn in_order(player: &Player, order: Order) -> Vec<CreatureId> {
    // One number per creature, with the id in its low half, keeps the sorting code small.
    let key = |creature: &Creature| {
        let strength = u64::from(creature.strength);
        let rank = match order {
            Order::Newest => 0,
            Order::Strongest => strength,
            Order::Species => (255 - creature.species as u64) << 8 | strength,
            Order::Hurt => u64::from(Creature::FULL_HEALTH - creature.health) << 8 | strength,
        };
        rank << 32 | u64::from(creature.id.0)
    };
    let mut keys: Vec<u64> = player.creatures().iter().map(key).collect();
    keys.sort_unstable();
    keys.into_iter().rev().map(|key| CreatureId(key as u32)).collect()
}

pub fn list(Listing { order, more_pages }: Listing) -> impl IntoView {
    let live = LivePlayer::get();
    let ids = Memo::new(move |_| live.read(|player| in_order(player, order.get())));
    let shown = move || (more_pages.get() + 1) * PAGE;
    let orders = vec![
        choice(Order::Newest, t("Nyast", "Newest")),
        choice(Order::Strongest, t("Starkast", "Strongest")),
        choice(Order::Species, t("Art", "Species")),
        choice(Order::Hurt, t("Skadade", "Hurt")),
    ];
    let show_more = move |_| {
        if let Some(&last) = ids.read().get(shown() - 1) {
            dom::focus(&format!("#{}", Panel::Creature(last).anchor()));
        }
        *more_pages.write() += 1;
    };
    let label = move || tr!(lang(), "Sortera dina väsen ({})", "Sort your creatures ({})", ids.read().len());
    view! {
        <Choice label options=orders value=order on_change=move |chosen| order.set(chosen) />
        <div class="tiles">
            <For
                each={move || ids.read().iter().copied().take(shown()).collect::<Vec<_>>()}
                key=|id| *id
                children=tile
            />
        </div>
        <Show when={move || ids.read().len() > shown()}>
            <Button label=t("Visa fler", "Show more") on_click=show_more />
        </Show>
    }
}

/// The creature as it is now, or as it last was if it has been set free.
fn follow(id: CreatureId) -> Option<Memo<Creature>> {
    let live = LivePlayer::get();
    let first = live.peek(|player| player.creature(id))?;
    Some(Memo::new(move |_| live.read(|player| player.creature(id)).unwrap_or(first)))
}

fn tile(id: CreatureId) -> Option<impl IntoView> {
    let (live, creature) = (LivePlayer::get(), follow(id)?);
    let species = creature.get_untracked().species;
    let tag = move || match creature.get().health {
        _ if live.read(|player| player.is_defending(id)) => Some(Phrase("På gym", "At a gym")),
        0 => Some(Phrase("Avsvimmad", "Fainted")),
        _ => None,
    };
    let health = move || {
        let health = Some(creature.get().health).filter(|health| (1..Creature::FULL_HEALTH).contains(health))?;
        Some(view! {
            <Meter kind="health" share=f64::from(health) / 100.0 />
            <span class="visually-hidden">{tr!(lang(), "Hälsa {health} %", "Health {health}%")}</span>
        })
    };
    Some(view! {
        <Tile to=Panel::Creature(id)>
            <Picture src=creature_art(species) fainted=move || creature.get().health == 0 />
            <strong>{move || text::species_name(species).get(lang())}</strong>
            " "
            <span>{move || tr!(lang(), "Styrka {}", "Strength {}", creature.get().strength)}</span>
            " "
            {health}
            {move || tag().map(|tag| view! { <span class="tag">{tag.get(lang())}</span> })}
        </Tile>
    })
}

pub fn one(id: CreatureId) -> Option<impl IntoView> {
    let (live, creature) = (LivePlayer::get(), follow(id)?);
    let species = creature.get_untracked().species;
    let (cheers, parting) = (RwSignal::new(0), RwSignal::new(false));
    let cheer = move |said: String| {
        sound::play(sound::GOOD);
        announce(said);
        *cheers.write() += 1;
    };
    let strength = move || tr!(lang(), "Styrka {}", "Strength {}", creature.get().strength);
    let health = move || match creature.get() {
        hurt if hurt.is_hurt() => {
            tr!(
                lang(),
                "Hälsa {} %, frisk om {} min",
                "Health {}%, well in {} min",
                hurt.health,
                hurt.minutes_to_recover()
            )
        }
        _ => tr!(lang(), "Full hälsa", "Full health"),
    };
    let feed = move |_| live.attempt(|player| player.feed(id)).map_or((), |()| cheer(strength()));
    let heal = move |_| live.attempt(|player| player.heal(id)).map_or((), |()| cheer(health()));
    let release = move || {
        if live.attempt(|player| player.release(id)).is_some() {
            notices::info(t("Det vinkar hej då och lämnar ett hjortron.", "It waves goodbye and leaves a cloudberry."));
            live.open(Panel::Creatures);
        }
    };
    let post = move || {
        let name = live.read(|player| player.defending(id).map(|claim| claim.name.clone()))?;
        let name = name.unwrap_or_else(|| tr!(lang(), "ett gym", "a gym"));
        Some(view! { <p class="tag">{tr!(lang(), "Försvarar {name}", "Defending {name}")}</p> })
    };
    let share = |value: u16, full: u16| f64::from(value) / f64::from(full);
    Some(view! {
        <div class="spread">
            <Scene backdrop=backdrop(
                species,
            )>
                {afresh(move || {
                    cheers.track();
                    view! { <Picture src=creature_art(species) fainted=move || creature.get().health == 0 /> }
                        .into_any()
                })} <ElementBadge element=species.element() />
            </Scene>
            <div class="details">
                {post}
                <p class="tally">
                    {strength}
                    <Meter
                        kind="strength"
                        share=Signal::derive(move || share(creature.get().strength, Creature::MAX_STRENGTH))
                    />
                </p>
                <p class="tally">
                    {health}
                    <Meter kind="health" share=Signal::derive(move || share(creature.get().health.into(), 100)) />
                </p> <div class="treats">
                    <button class="button" on:click=feed>
                        {treat(Phrase("Mata", "Feed"), Item::Food, move || creature.get().appetite())}
                    </button>
                    <button class="button" on:click=heal>
                        {treat(Phrase("Läk", "Heal"), Item::Potion, || 1)}
                    </button>
                </div> <dl class="facts">{attack_facts(species)}</dl> <div class="actions minor">
                    <Button label=t("Släpp fritt", "Set free") on_click=move |_| parting.set(true) />
                </div>
            </div>
        </div>
        <Confirm
            open=parting
            title=t("Släppa det fritt?", "Set it free?")
            text=t(
                "Det kommer inte tillbaka, men står kvar i väsenboken.",
                "It will not come back, but stays in the creature book.",
            )
            yes=t("Släpp fritt", "Set free")
            on_yes=release
        />
    })
}

/// The inside of a button that spends an item.
fn treat(verb: Phrase, item: Item, cost: impl Fn() -> u32 + Send + 'static) -> impl IntoView {
    let live = LivePlayer::get();
    let owned = move || live.read(|player| player.bag().count(item));
    view! {
        <Picture src=item_art(item) />
        <span>
            {move || verb.get(lang())} " "
            <small>{move || tr!(lang(), "{} av dina {}", "{} of your {}", cost(), owned())}</small>
        </span>
    }
}
