//! The store as plain data: texts under keys, and changes to them.

use serde::{Deserialize, Serialize};

use super::backup::Backup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Area {
    /// Small saves, which are there at once. A browser gives them about 5 MB in all.
    Local,
    /// Large ones, such as accounts, or pictures as `data:` addresses.
    Database,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub area: Area,
    pub name: String,
}

impl Area {
    pub fn key(self, name: &str) -> Key {
        Key { area: self, name: name.to_owned() }
    }
}

impl Key {
    /// Such a text opens an account, so it never leaves the device.
    pub(crate) fn is_secret(&self) -> bool {
        self.area == Area::Local && self.name.ends_with("-signed-in")
    }

    /// Such a text follows from a save, and is worked out again where it is needed.
    pub(crate) fn is_derived(&self) -> bool {
        self.area == Area::Local && (self.name.starts_with(IN_PROGRESS) || self.name == "tile-host")
    }

    /// Tells the shelf, which holds no game's code, that a game is under way.
    pub fn in_progress(route: &str) -> Key {
        Area::Local.key(&[IN_PROGRESS, route].concat())
    }
}

const IN_PROGRESS: &str = "in-progress.";

/// A key's new text, or its removal.
pub type Change = (Key, Option<String>);

/// A copy of the store, or of a part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stored(pub Vec<(Key, String)>);

impl Stored {
    pub fn get(&self, key: &Key) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, text)| text.as_str())
    }

    pub fn apply(&mut self, (key, text): Change) {
        self.0.retain(|(known, _)| *known != key);
        self.0.extend(text.map(|text| (key, text)));
    }

    pub fn of_backup(Backup { local, database }: Backup) -> Stored {
        let areas = [(Area::Local, local), (Area::Database, database)].into_iter();
        let entries = areas.flat_map(|(area, all)| all.into_iter().map(move |(name, text)| (Key { area, name }, text)));
        Stored(entries.filter(is_portable).collect())
    }

    pub fn into_backup(self) -> Backup {
        let mut backup = Backup::default();
        for (Key { area, name }, text) in self.0.into_iter().filter(is_portable) {
            if area == Area::Local { &mut backup.local } else { &mut backup.database }.push((name, text));
        }
        backup
    }
}

fn is_portable((key, _): &(Key, String)) -> bool {
    !key.is_secret() && !key.is_derived()
}
