//! The wasm binary of Fyra i rad's page.

use spelhyllan::games::connect_four::view::ConnectFourPage;
use spelhyllan::shell::{self, OpenPage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open() -> OpenPage {
    shell::open(ConnectFourPage)
}

fn main() {}
