//! The worker that reads every game's saves for the shelf: to describe them, and to merge a backup into them.

use spelhyllan::shell::policy::restore::Errand;
use spelhyllan::{games, worker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn handle(json: &str, bytes: &[u8], post: &js_sys::Function) {
    worker::reply(post, &worker::request::<Errand>(json).run(bytes, games::FORMATS), &[]);
}

fn main() {}
