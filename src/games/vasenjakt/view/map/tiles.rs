//! Gets each tile once, for both the drawing and the rules.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use futures::FutureExt;
use futures::channel::oneshot;
use futures::future::Shared;
use serde::Deserialize;

use crate::common::seed::hash_text;
use crate::games::vasenjakt::jobs::Job;
use crate::games::vasenjakt::world::{MapJob, MapReply, TileId, TileWorld};
use crate::platform::map::TileBytes;
use crate::platform::tile_store;
use crate::platform::worker::Worker;

/// The nine around the player, and a few just left behind.
const MOST_HELD: usize = 12;

type Waiting = Rc<RefCell<VecDeque<oneshot::Sender<(MapReply, Vec<u8>)>>>>;

/// Where tiles come from.
#[derive(Clone)]
pub enum Source {
    Town,
    /// The address of a TileJSON file, or a template with `{z}`, `{x}` and `{y}`.
    Host(String),
}

pub struct Tiles {
    source: Source,
    /// The host's template. It changes weekly at OpenFreeMap, so it is asked for again after any failure.
    template: RefCell<Option<Shared<TileBytes>>>,
    held: RefCell<VecDeque<(TileId, Shared<TileBytes>)>>,
    damaged: RefCell<Vec<TileId>>,
    worker: RefCell<Option<(Worker<Job>, Waiting)>>,
}

impl Tiles {
    pub fn new(source: Source) -> Rc<Tiles> {
        Rc::new(Tiles {
            source,
            template: RefCell::default(),
            held: RefCell::default(),
            damaged: RefCell::default(),
            worker: RefCell::default(),
        })
    }

    /// Ends the worker and all downloads.
    pub fn close(&self) {
        drop((self.worker.take(), self.held.take(), self.template.take()));
    }

    /// A tile's bytes. Those who ask at the same time share one download, and a failure stands until `forget_failures`.
    pub fn bytes(self: &Rc<Self>, id: TileId) -> Shared<TileBytes> {
        let mut held = self.held.borrow_mut();
        let known = held.iter().position(|(held, _)| *held == id).and_then(|index| held.remove(index));
        let (_, bytes) = known.unwrap_or_else(|| (id, self.clone().fetch(id).boxed_local().shared()));
        held.push_front((id, bytes.clone()));
        held.truncate(MOST_HELD);
        bytes
    }

    pub async fn survey(self: Rc<Self>, id: TileId) -> Option<TileWorld> {
        let bytes = self.bytes(id).await?;
        if let (MapReply::Surveyed(Ok(tile)), _) = self.ask(MapJob::Survey(id), &bytes).await? {
            return Some(tile);
        }
        // A damaged download must not be what the next try finds.
        if let Source::Host(address) = &self.source {
            tile_store::remove(&store_key(address, id)).await;
        }
        self.damaged.borrow_mut().push(id);
        None
    }

    pub fn forget_failures(&self) {
        let damaged = self.damaged.take();
        self.held.borrow_mut().retain(|(id, bytes)| bytes.peek() != Some(&None) && !damaged.contains(id));
        self.template.take();
    }

    async fn fetch(self: Rc<Self>, id: TileId) -> Option<Rc<[u8]>> {
        let Source::Host(address) = &self.source else {
            return Some(self.ask(MapJob::DrawTown(id), &[]).await?.1.into());
        };
        let key = store_key(address, id);
        let stored = tile_store::read(&key).await;
        if !stored.as_ref().is_some_and(|stored| stored.is_fresh)
            && let Some(bytes) = self.download(address, id).await
        {
            tile_store::write(&key, &bytes).await;
            return Some(bytes.into());
        }
        stored.map(|stored| stored.bytes.into())
    }

    async fn download(&self, address: &str, id: TileId) -> Option<Vec<u8>> {
        let look_up = || template(address.to_owned()).boxed_local().shared();
        let template = self.template.borrow_mut().get_or_insert_with(look_up).clone();
        let url = String::from_utf8_lossy(&template.await?).replace("{z}", &TileId::ZOOM.to_string());
        tile_store::download(&url.replace("{x}", &id.x.to_string()).replace("{y}", &id.y.to_string())).await
    }

    async fn ask(&self, job: MapJob, bytes: &[u8]) -> Option<(MapReply, Vec<u8>)> {
        let (sender, reply) = oneshot::channel();
        {
            let mut worker = self.worker.borrow_mut();
            *worker = worker.take().or_else(start_worker);
            let (worker, waiting) = worker.as_ref()?;
            waiting.borrow_mut().push_back(sender);
            worker.send(&Job::Map(job), bytes);
        }
        // A worker that has died never answers again, so the next job starts a new one.
        reply.await.inspect_err(|_| drop(self.worker.take())).ok()
    }
}

fn start_worker() -> Option<(Worker<Job>, Waiting)> {
    let waiting = Waiting::default();
    let queue = waiting.clone();
    let worker = Worker::start("vasenjakt", move |reply| match reply {
        Ok(reply) => drop(queue.borrow_mut().pop_front().map(|sender| sender.send(reply))),
        Err(_) => queue.borrow_mut().clear(),
    });
    Some((worker.ok()?, waiting))
}

async fn template(address: String) -> Option<Rc<[u8]>> {
    #[derive(Deserialize)]
    struct TileJson {
        tiles: Vec<String>,
    }
    if address.contains("{x}") {
        return Some(address.as_bytes().into());
    }
    let listing: TileJson = serde_json::from_slice(&tile_store::download(&address).await?).ok()?;
    Some(listing.tiles.first()?.as_bytes().into())
}

fn store_key(address: &str, id: TileId) -> String {
    format!("tiles/{:x}/{}/{}", hash_text(address), id.x, id.y)
}
