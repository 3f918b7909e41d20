//! The map screen.

use crate::shell::prelude::*;

#[component]
pub fn MapScreen() -> impl IntoView {}
