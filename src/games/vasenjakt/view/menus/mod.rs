//! The menus.

use crate::shell::prelude::*;

#[component]
pub fn Menus() -> impl IntoView {}

#[component]
pub fn NewsDialog() -> impl IntoView {}
