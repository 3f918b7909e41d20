//! The store's large area, in IndexedDB. [`super::store`] is the way in.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{Database, DatabaseEvent, Error, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use wasm_bindgen::JsValue;

use super::storage::StorageError;
use crate::common::store::Change;

const TEXTS: &str = "saves";

thread_local! {
    static CONNECTION: RefCell<Option<Rc<Database>>> = const { RefCell::new(None) };
}

impl From<Error> for StorageError {
    fn from(error: Error) -> StorageError {
        match error {
            Error::DomException(cause) => JsValue::from(cause).into(),
            Error::UpdateFailed(cause) | Error::AddFailed(cause) => cause.into(),
            _ => StorageError::Blocked,
        }
    }
}

async fn connect() -> Result<Rc<Database>, Error> {
    let mut request = Factory::new()?.open("spelhyllan", Some(1))?;
    request.on_upgrade_needed(|event| {
        let _ = event.database().and_then(|database| database.create_object_store(TEXTS, ObjectStoreParams::new()));
    });
    let mut database = request.await?;
    // A later release, or the browser's own clearing, must not wait for this tab.
    database.on_version_change(|_| CONNECTION.with_borrow(|open| open.iter().for_each(|open| open.close())));
    Ok(Rc::new(database))
}

/// Begins a transaction. The browser may have closed the connection since the last one.
async fn begin(mode: TransactionMode) -> Result<ObjectStore, Error> {
    let begin = |database: &Database| database.transaction(&[TEXTS], mode)?.object_store(TEXTS);
    if let Some(Ok(texts)) = CONNECTION.with_borrow(|open| open.as_deref().map(begin)) {
        return Ok(texts);
    }
    let database = connect().await?;
    CONNECTION.replace(Some(database.clone())).inspect(|old| old.close());
    begin(&database)
}

async fn get(texts: &ObjectStore, name: &str) -> Result<Option<String>, Error> {
    Ok(texts.get(JsValue::from(name))?.await?.and_then(|text| text.as_string()))
}

/// The names that begin so, with their texts.
pub(super) async fn entries(prefix: String) -> Result<Vec<(String, String)>, StorageError> {
    let (texts, mut entries) = (begin(TransactionMode::ReadOnly).await?, Vec::new());
    let names = texts.get_all_keys(None, None)?.await?;
    for name in names.iter().filter_map(JsValue::as_string).filter(|name| name.starts_with(&prefix)) {
        entries.extend(get(&texts, &name).await?.map(|text| (name, text)));
    }
    Ok(entries)
}

/// Makes all the changes in one transaction. False, and none is made, if a key does not hold what is `expected`.
pub(super) async fn apply(changes: Vec<Change>, expected: Option<Change>) -> Result<bool, StorageError> {
    let texts = begin(TransactionMode::ReadWrite).await?;
    // The browser compares them, since a large text is slow to copy into wasm.
    if let Some((key, text)) = expected
        && texts.get(JsValue::from(&key.name))?.await? != text.map(JsValue::from)
    {
        return Ok(false);
    }
    let asked = changes.iter().try_for_each(|(key, text)| match text {
        Some(text) => texts.put(&text.into(), Some(&key.name.as_str().into())).map(drop),
        None => texts.delete(JsValue::from(&key.name)).map(drop),
    });
    if let Err(error) = asked {
        texts.transaction().abort()?;
        return Err(error.into());
    }
    // The crate's own future lets go of its callbacks at the first error, before the abort that follows.
    let (sender, mut ended) = futures::channel::mpsc::unbounded();
    let (mut transaction, aborted) = (texts.transaction().commit()?, sender.clone());
    transaction.on_complete(move |_| _ = sender.unbounded_send(true));
    transaction.on_abort(move |_| _ = aborted.unbounded_send(false));
    match futures::StreamExt::next(&mut ended).await {
        Some(true) => Ok(true),
        _ => Err(JsValue::from(transaction.error()).into()),
    }
}
