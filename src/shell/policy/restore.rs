//! Taking saves in, from a backup or from what was put aside, without losing any that are there.

use serde::{Deserialize, Serialize};

use super::aside::{self, Aside};
use crate::common::backup::Backup;
use crate::common::kept::{Format, Formats, Reading, Worth};
use crate::common::lang::{Lang, isolated};
use crate::common::photo::Photo;
use crate::common::save::SaveError;
use crate::common::settings::Settings;
use crate::common::store::{Area, Change, Key, Stored};
use crate::tr;

/// A question about the saves of all games. The shelf holds no game's code, so a worker answers it.
#[derive(Serialize, Deserialize)]
pub struct Errand {
    pub stored: Stored,
    pub lang: Lang,
    pub now: i64,
    pub task: Task,
}

#[derive(Serialize, Deserialize)]
pub enum Task {
    /// Changes nothing.
    List,
    /// Comes with the bytes of a backup file.
    Restore,
    BringBack(Key),
}

/// What to change, and what to tell the player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub changes: Vec<Change>,
    /// What gives way on this device, and is put aside.
    pub replaced: Vec<Described>,
    /// All that is put aside after the changes, newest first.
    pub aside: Vec<(Key, i64, Described)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Described {
    /// The game that it belongs to, if any.
    pub route: Option<String>,
    pub line: String,
    pub is_readable: bool,
}

impl Errand {
    pub fn run(self, file: &[u8], formats: Formats) -> Result<Plan, SaveError> {
        let Errand { stored, lang, now, task } = self;
        let mut planner = Planner { stored, lang, now, formats, plan: Plan::default() };
        match task {
            Task::List => {}
            Task::Restore => planner.restore(Stored::of_backup(Backup::from_bytes(file)?)),
            Task::BringBack(key) => planner.bring_back(key),
        }
        Ok(planner.finish())
    }
}

struct Planner {
    /// As it will be after the changes so far.
    stored: Stored,
    lang: Lang,
    now: i64,
    formats: Formats,
    plan: Plan,
}

impl Planner {
    fn restore(&mut self, file: Stored) {
        let (asides, saves): (Vec<_>, Vec<_>) = file.0.into_iter().partition(|(key, _)| Aside::of(key).is_some());
        for (key, text) in asides {
            if self.stored.get(&key).is_none() {
                self.change((key, Some(text)));
            }
        }
        for (key, text) in saves {
            self.take_in(key, text);
        }
        for area in [Area::Local, Area::Database] {
            aside::overflow(&self.stored, area).into_iter().for_each(|change| self.change(change));
        }
    }

    fn bring_back(&mut self, key: Key) {
        if let (Some(aside), Some(text)) = (Aside::of(&key), self.stored.get(&key).map(str::to_owned)) {
            self.change((key, None));
            self.take_in(aside.from, text);
        }
    }

    fn take_in(&mut self, key: Key, text: String) {
        let Some(own) = self.stored.get(&key).map(str::to_owned) else { return self.write(key, text) };
        let merged = self.format(&key).and_then(|(_, format)| (format.merge)(&own, &text));
        match (merged, self.read(&key, &own), self.read(&key, &text)) {
            _ if own == text => {}
            (Some(merged), ..) => self.write(key, merged),
            (_, Ok(own), Ok(new)) if own.text == new.text => {}
            // What cannot be opened must not push out what can.
            (_, Ok(_), Err(_)) => self.put_aside(&key, &text, Worth::Lasting),
            (_, Ok(own), _) if own.worth == Worth::Nothing => self.write(key, text),
            (_, reading, _) => {
                self.plan.replaced.push(self.describe(&key, &own));
                self.put_aside(&key, &own, reading.map_or(Worth::Lasting, |reading| reading.worth));
                // What stayed signed in may not open the account that takes its place.
                if key.area == Area::Database {
                    let secrets: Vec<_> = self.stored.0.iter().filter(|(key, _)| key.is_secret()).cloned().collect();
                    secrets.into_iter().for_each(|(key, _)| self.change((key, None)));
                }
                self.write(key, text);
            }
        }
    }

    fn write(&mut self, key: Key, text: String) {
        if let (Some((Some(route), _)), Ok(reading)) = (self.format(&key), self.read(&key, &text))
            && matches!(reading.worth, Worth::Game | Worth::Nothing)
        {
            self.change((Key::in_progress(route), (reading.worth == Worth::Game).then(|| "yes".to_owned())));
        }
        self.change((key, Some(text)));
    }

    fn put_aside(&mut self, key: &Key, text: &str, worth: Worth) {
        aside::put(&self.stored, key, text, worth, self.now).into_iter().for_each(|change| self.change(change));
    }

    fn change(&mut self, change: Change) {
        self.plan.changes.retain(|(key, _)| *key != change.0);
        self.plan.changes.push(change.clone());
        self.stored.apply(change);
    }

    fn format(&self, key: &Key) -> Option<(Option<&'static str>, Format)> {
        let games = self.formats.iter().flat_map(|&(route, all)| all.iter().map(move |&format| (Some(route), format)));
        games
            .chain([(None, Format::of::<Settings>()), (None, Format::of::<Photo>())])
            .find(|(_, format)| format.owns(&key.name))
    }

    /// A save of no known format is taken to be a later release's.
    fn read(&self, key: &Key, text: &str) -> Result<Reading, SaveError> {
        (self.format(key).ok_or(SaveError::Newer)?.1.read)(text, self.lang)
    }

    fn describe(&self, key: &Key, text: &str) -> Described {
        let (reading, lang) = (self.read(key, text), self.lang);
        let unreadable = |error: SaveError| {
            let (name, cause) = (isolated(&key.name), error.cause().get(lang));
            tr!(lang, "”{name}” går inte att öppna: {cause}", "“{name}” cannot be opened: {cause}")
        };
        Described {
            route: self.format(key).and_then(|(route, _)| route).map(str::to_owned),
            is_readable: reading.is_ok(),
            line: reading.map_or_else(unreadable, |reading| reading.line),
        }
    }

    fn finish(self) -> Plan {
        let item =
            |(aside, key, text): (Aside, &Key, &str)| (key.clone(), aside.when, self.describe(&aside.from, text));
        let aside = aside::all(&self.stored).into_iter().rev().map(item).collect();
        Plan { aside, ..self.plan }
    }
}
