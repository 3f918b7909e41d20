//! The wasm binary of Väsenjakt's page.

use spelhyllan::games::vasenjakt::view::VasenjaktPage;
use spelhyllan::shell::{self, OpenPage};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn open() -> OpenPage {
    shell::open(VasenjaktPage)
}

fn main() {}
