//! The only code that calls browser APIs.
//!
//! Whatever starts here belongs to the view that started it, and stops when that view is removed.

pub mod audio;
pub mod clock;
mod database;
pub mod dom;
pub mod files;
pub(crate) mod history;
pub mod host;
pub mod listen;
pub mod location_bar;
pub(crate) mod network;
pub(crate) mod sharing;
pub mod storage;
pub(crate) mod store;
pub mod tasks;
pub mod timer;
pub mod updates;
pub mod worker;

// Only Väsenjakt needs these.
#[cfg(feature = "vasenjakt")]
pub mod camera;
#[cfg(feature = "vasenjakt")]
pub mod location;
#[cfg(feature = "vasenjakt")]
pub(crate) mod locks;
#[cfg(feature = "vasenjakt")]
pub mod map;
#[cfg(feature = "vasenjakt")]
pub mod orientation;
#[cfg(feature = "vasenjakt")]
pub mod permissions;
#[cfg(feature = "vasenjakt")]
pub(crate) mod tab_storage;
#[cfg(feature = "vasenjakt")]
pub mod tile_store;
#[cfg(feature = "vasenjakt")]
pub(crate) mod vibration;
#[cfg(feature = "vasenjakt")]
pub(crate) mod wake_lock;

// Only Memory needs these.
#[cfg(feature = "memory")]
pub(crate) mod photo;
#[cfg(feature = "memory")]
pub(crate) mod speech;
