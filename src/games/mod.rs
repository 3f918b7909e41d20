//! The games. None imports another.

#[cfg(feature = "connect-four")]
pub mod connect_four;
#[cfg(feature = "memory")]
pub mod memory;
#[cfg(feature = "riket")]
pub mod riket;
#[cfg(feature = "vasenjakt")]
pub mod vasenjakt;
