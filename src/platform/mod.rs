//! The only code that calls browser APIs.
//!
//! Whatever starts here belongs to the view that started it, and stops when that view is removed.

pub mod all_data;
pub mod audio;
pub mod clock;
pub mod dom;
pub mod files;
pub mod host;
pub mod listen;
pub mod location_bar;
pub mod storage;
pub mod tasks;
pub mod timer;
pub mod touch;
pub mod updates;
pub mod worker;

// Only Väsenjakt needs these.
#[cfg(feature = "vasenjakt")]
pub mod camera;
#[cfg(feature = "vasenjakt")]
pub mod database;
#[cfg(feature = "vasenjakt")]
pub mod location;
#[cfg(feature = "vasenjakt")]
pub mod map;
#[cfg(feature = "vasenjakt")]
pub mod orientation;
#[cfg(feature = "vasenjakt")]
pub mod permissions;
#[cfg(feature = "vasenjakt")]
pub mod tile_store;
