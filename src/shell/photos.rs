//! The photos on this device.

use leptos::prelude::*;

use crate::common::kept::Kept;
use crate::common::photo::Photo;
use crate::common::save;
use crate::common::store::Area;
use crate::platform::storage::StorageError;
use crate::platform::store;

thread_local! {
    static ARRIVALS: ArcTrigger = ArcTrigger::new();
}

/// Runs the calling effect again when a photo is added, as one that it lacked may have come.
pub fn track_arrivals() {
    ARRIVALS.with(Track::track);
}

pub async fn load(id: &str) -> Option<Photo> {
    let key = Photo::key(id);
    save::decode(store::entries(key.area, &key.name).await.ok()?.get(&key)?).ok()
}

/// A save must already hold its id, or the next sweep takes it.
pub async fn keep(photo: &Photo) -> Result<(), StorageError> {
    store::apply(vec![(Photo::key(&photo.id()), Some(save::encode(photo)))], None).await?;
    ARRIVALS.with(Notify::notify);
    Ok(())
}

/// Deletes the photos that nothing uses any more, and tells how many are left.
pub async fn sweep() -> usize {
    let mut stored = store::entries(Area::Database, Photo::KEY).await.unwrap_or_default();
    let count = stored.0.len();
    // Read last, since a save is written before its photo.
    stored.0.extend(store::entries(Area::Local, "").await.unwrap_or_default().0);
    let unused: Vec<_> = Photo::unused(&stored).into_iter().map(|key| (key, None)).collect();
    let left = count - unused.len();
    store::apply(unused, None).await.map_or(count, |_| left)
}
