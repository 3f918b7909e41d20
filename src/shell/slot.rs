//! A large save, which one tab at a time may write. What storage refuses is held for as long as the tab lasts.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use futures::channel::oneshot;
use futures::future::{Either, select};

use super::policy::aside;
use crate::common::kept::Worth;
use crate::common::store::{Area, Change, Key};
use crate::platform::locks::{Lock, Manner};
use crate::platform::storage::StorageError;
use crate::platform::{clock, store, tasks};

/// Long enough for a page that was just reloaded to let go of its lock.
const HANDOVER_MS: u32 = 700;

/// A text that storage refused, and the stored one that it was to replace.
struct Held {
    name: String,
    text: String,
    over: Option<String>,
}

thread_local! {
    static HELD: RefCell<Vec<Held>> = const { RefCell::new(Vec::new()) };
    static LAST_IN_LINE: Cell<Option<oneshot::Receiver<()>>> = const { Cell::new(None) };
}

/// Runs after all that was asked for before, so that a game just left has its last write made before it is read again.
fn in_turn<T: 'static>(work: impl Future<Output = T> + 'static) -> impl Future<Output = T> {
    let (done, turn) = oneshot::channel::<()>();
    let before = LAST_IN_LINE.replace(Some(turn));
    tasks::detached(async move {
        let _done = done;
        if let Some(before) = before {
            let _ = before.await;
        }
        work.await
    })
}

/// A failed read counts as nothing stored. That harms no save, since a write looks again.
async fn stored(key: &Key) -> Option<String> {
    store::entries(key.area, &key.name).await.ok()?.get(key).map(str::to_owned)
}

fn newest(name: &str, stored: Option<String>) -> Option<String> {
    let is_it = |held: &&Held| held.name == name && held.over == stored;
    HELD.with_borrow(|all| all.iter().find(is_it).map(|held| held.text.clone())).or(stored)
}

pub async fn read(name: &str) -> Option<String> {
    let key = Area::Database.key(name);
    in_turn(async move { newest(&key.name, stored(&key).await) }).await
}

/// The rest of every name that begins so.
pub async fn names_after(prefix: &'static str) -> Vec<String> {
    let stored = in_turn(store::entries(Area::Database, prefix)).await.unwrap_or_default();
    let mut names: Vec<String> = stored.0.into_iter().map(|(key, _)| key.name).collect();
    HELD.with_borrow(|all| names.extend(all.iter().filter(|held| held.over.is_none()).map(|held| held.name.clone())));
    names.iter().filter_map(|name| Some(name.strip_prefix(prefix)?.to_owned())).collect()
}

struct State {
    key: Key,
    /// What the store holds, as far as this tab knows.
    known: RefCell<Option<String>>,
    /// Of several texts that wait their turn, only the last is written.
    waiting: Cell<Option<String>>,
    overtaken: Cell<Option<oneshot::Sender<()>>>,
}

impl State {
    /// Writes only over the known text. Plain HTTP has no locks, and there the tab that saves second finds out here.
    async fn swap(&self, text: Option<String>, mut changes: Vec<Change>) -> Result<(), StorageError> {
        changes.push((self.key.clone(), text.clone()));
        let expected = (self.key.clone(), self.known.borrow().clone());
        let is_written = store::apply(changes, Some(expected)).await?;
        HELD.with_borrow_mut(|all| all.retain(|held| held.name != self.key.name));
        if is_written {
            self.known.replace(text);
        } else {
            self.overtaken.take().map(|overtaken| overtaken.send(()));
        }
        Ok(())
    }
}

/// This tab's right to write one save. Dropping it lets go, after the last write.
pub struct Slot {
    state: Rc<State>,
    lock: Option<Lock>,
}

impl Slot {
    /// The slot and what is saved in it, unless another tab has it.
    pub async fn claim(name: &str, take_over: bool) -> Option<(Slot, Option<String>)> {
        let (key, lock_name) = (Area::Database.key(name), format!("spelhyllan.{name}"));
        in_turn(async move {
            let lock = match Lock::take(&lock_name, if take_over { Manner::Steal } else { Manner::IfFree }).await {
                Some(lock) => lock,
                None => Lock::take(&lock_name, Manner::WithinMs(HANDOVER_MS)).await?,
            };
            let known = stored(&key).await;
            let text = newest(&key.name, known.clone());
            let state = State { key, known: RefCell::new(known), waiting: Cell::new(None), overtaken: Cell::new(None) };
            Some((Slot { state: Rc::new(state), lock: Some(lock) }, text))
        })
        .await
    }

    /// Saves the text, or else holds it. Like the other writes, it goes on even if the future is dropped.
    pub fn write(&self, text: String) -> impl Future<Output = Result<(), StorageError>> + use<> {
        let state = self.state.clone();
        state.waiting.set(Some(text));
        in_turn(async move {
            let Some(text) = state.waiting.take() else { return Ok(()) };
            state.swap(Some(text.clone()), Vec::new()).await.inspect_err(|_| {
                let held = Held { name: state.key.name.clone(), text, over: state.known.borrow().clone() };
                HELD.with_borrow_mut(|all| {
                    all.retain(|old| old.name != held.name);
                    all.push(held);
                });
            })
        })
    }

    /// Saves the text, or else changes nothing.
    pub fn write_or_nothing(&self, text: String) -> impl Future<Output = Result<(), StorageError>> + use<> {
        let state = self.state.clone();
        in_turn(async move { state.swap(Some(text), Vec::new()).await })
    }

    /// Saves the text and puts `old` aside, or else changes nothing.
    pub fn replace(&self, old: String, text: String) -> impl Future<Output = Result<(), StorageError>> + use<> {
        let state = self.state.clone();
        in_turn(async move {
            let put_aside = store::entries(Area::Database, aside::PREFIX).await?;
            state.swap(Some(text), aside::put(&put_aside, &state.key, &old, Worth::Lasting, clock::now())).await
        })
    }

    /// Deletes the save, and the copies of it that were put aside.
    pub fn erase(&self) -> impl Future<Output = Result<(), StorageError>> + use<> {
        let state = self.state.clone();
        in_turn(async move {
            HELD.with_borrow_mut(|all| all.retain(|held| held.name != state.key.name));
            let put_aside = store::entries(Area::Database, aside::PREFIX).await?;
            let copies = aside::all(&put_aside).into_iter().filter(|(aside, ..)| aside.from == state.key);
            state.swap(None, copies.map(|(_, key, _)| (key.clone(), None)).collect()).await
        })
    }

    /// Waits until the slot ends, and tells whether another tab took it.
    pub fn taken(&self) -> impl Future<Output = bool> + use<> {
        let (sender, overtaken) = oneshot::channel();
        self.state.overtaken.set(Some(sender));
        let stolen = self.lock.as_ref().map(Lock::was_stolen);
        async move {
            let Some(stolen) = stolen else { return false };
            match select(overtaken, Box::pin(stolen)).await {
                Either::Left((overtaken, _)) => overtaken.is_ok(),
                Either::Right((was_stolen, _)) => was_stolen,
            }
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let lock = self.lock.take();
        drop(in_turn(async move {
            // The lock goes at the end of the closure, and the browser confirms it a little later.
            if let Some(released) = lock.map(|lock| lock.was_stolen()) {
                released.await;
            }
        }));
    }
}
