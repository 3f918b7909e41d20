//! The wasm binary of Memory's page.

use spelhyllan::games::memory::view::MemoryPage;
use spelhyllan::shell::{self, OpenPage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open() -> OpenPage {
    shell::open(MemoryPage)
}

fn main() {}
