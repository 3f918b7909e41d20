//! The shelf's end of the worker that knows every game's saves.

use crate::common::outage::Outage;
use crate::common::save::SaveError;
use crate::common::store::Area;
use crate::platform::storage::StorageError;
use crate::platform::{host, store, worker};
use crate::shell::policy::restore::{Described, Errand, Plan, Task};
use crate::shell::prelude::*;
use crate::shell::saves::NotSaved;

/// Why nothing was changed.
#[derive(Clone, Copy)]
pub enum Failure {
    File(Phrase),
    Worker(Outage),
    Storage(StorageError),
}

impl Failure {
    /// The cause, as the end of a sentence.
    pub fn cause(self, lang: Lang) -> String {
        match self {
            Failure::File(cause) => cause.get(lang).to_owned(),
            Failure::Storage(error) => NotSaved::Storage(error).cause().get(lang).to_owned(),
            Failure::Worker(outage) => {
                tr!(
                    lang,
                    "en del av sidan saknas, för {}",
                    "a part of the site is missing, because {}",
                    outage.cause(lang)
                )
            }
        }
    }
}

/// What a task would change in the store as it is right now.
pub async fn plan(task: Task, file: &[u8]) -> Result<Plan, Failure> {
    let (stored, database) = store::everything().await;
    let errand = Errand { stored, lang: untrack(lang), now: clock::now(), task };
    let plan: Result<Plan, SaveError> = worker::ask("saves", &errand, file).await.map_err(Failure::Worker)?;
    let plan = plan.map_err(|error| Failure::File(error.cause()))?;
    // What could not be seen must not be written over.
    let is_blind = |_: &StorageError| plan.changes.iter().any(|(key, _)| key.area == Area::Database);
    database.err().filter(is_blind).map_or(Ok(()), |error| Err(Failure::Storage(error)))?;
    Ok(plan)
}

/// Makes all of a task's changes or none, and reloads the other tabs into them.
pub async fn carry_out(task: Task, file: &[u8]) -> Result<(), Failure> {
    store::apply(plan(task, file).await?.changes, None).await.map_err(Failure::Storage)?;
    host::restart_other_tabs();
    Ok(())
}

/// A save in one line, after the name of its game.
pub fn line(Described { route, line, .. }: Described) -> impl IntoView {
    let game = GameBox::ALL.into_iter().find(|game| Some(game.route) == route.as_deref());
    view! {
        {game.map(|game| view! { <b lang="sv">{game.title}": "</b> })}
        {line}
    }
}
