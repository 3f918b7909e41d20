//! The wasm binary of Riket's page.

use spelhyllan::games::riket::view::RiketPage;
use spelhyllan::shell::{self, OpenPage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open() -> OpenPage {
    shell::open(RiketPage)
}

fn main() {}
