//! The worker that reads a workbook. It is fetched only when one is opened.

use spelhyllan::common::lang::Lang;
use spelhyllan::games::memory::workbook;
use spelhyllan::worker;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn handle(json: &str, bytes: &[u8], post: &js_sys::Function) {
    worker::reply(post, &workbook::read(bytes, worker::request::<Lang>(json)), &[]);
}

fn main() {}
