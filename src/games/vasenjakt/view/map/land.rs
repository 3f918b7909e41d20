//! Keeps the world around the player surveyed as they move.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::tiles::{Source, Tiles};
use crate::games::vasenjakt::world::{Standing, TileId, World};
use crate::shell::prelude::*;

const RETRY_MS: u32 = 30_000;

#[derive(Clone, Copy, PartialEq)]
enum Missing {
    Loading,
    Failed,
}

#[derive(Clone, Copy)]
pub struct Land {
    pub world: RwSignal<World>,
    /// Counts the retries, so that the drawing can follow.
    pub retries: RwSignal<u32>,
    tiles: StoredValue<Rc<Tiles>, LocalStorage>,
    needed: Memo<Vec<TileId>>,
    missing: RwSignal<BTreeMap<TileId, Missing>>,
}

impl Land {
    pub fn new(source: Source, standing: RwSignal<Option<Standing>>) -> Land {
        let land = Land {
            world: RwSignal::default(),
            retries: RwSignal::new(0),
            tiles: StoredValue::new_local(Tiles::new(source)),
            needed: Memo::new(move |_| standing.get().map_or(Vec::new(), |standing| TileId::around(standing.at))),
            missing: RwSignal::default(),
        };
        on_cleanup(move || land.tiles().close());

        let tasks = Tasks::new();
        Effect::new(move || {
            land.retries.track();
            let needed = land.needed.get();
            let Some(standing) = standing.get_untracked() else { return };
            land.world.update(|world| world.forget_far_from(standing.at));
            land.missing.write().retain(|id, state| *state == Missing::Loading || needed.contains(id));
            for id in needed {
                if !land.world.read_untracked().has(id) && !land.missing.read_untracked().contains_key(&id) {
                    land.missing.write().insert(id, Missing::Loading);
                    tasks.spawn(land.load(id));
                }
            }
        });

        let (timer, has_failed) = (Timer::new(), Memo::new(move |_| land.has_failed()));
        Effect::new(
            move || if has_failed.get() { timer.every(RETRY_MS, move || land.retry()) } else { timer.cancel() },
        );
        listen::on_window("online", move |_: &web_sys::Event| land.retry());
        land
    }

    pub fn tiles(self) -> Rc<Tiles> {
        self.tiles.get_value()
    }

    pub fn is_loading(self) -> bool {
        self.is(Missing::Loading)
    }

    pub fn has_failed(self) -> bool {
        self.is(Missing::Failed)
    }

    pub fn retry(self) {
        self.tiles().forget_failures();
        self.missing.write().retain(|_, state| *state == Missing::Loading);
        *self.retries.write() += 1;
    }

    fn is(self, state: Missing) -> bool {
        self.missing.read().values().any(|missing| *missing == state)
    }

    async fn load(self, id: TileId) {
        if let Some(tile) = self.tiles().survey(id).await {
            self.world.write().insert(tile);
            self.missing.write().remove(&id);
        } else {
            self.missing.write().insert(id, Missing::Failed);
        }
    }
}
