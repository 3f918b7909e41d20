//! The wasm binary of the shelf.

use spelhyllan::shell::shelf::ShelfPage;
use spelhyllan::shell::{self, OpenPage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open() -> OpenPage {
    shell::open(ShelfPage)
}

fn main() {}
