//! The wasm binary of Väsenjakt's worker.

use spelhyllan::games::vasenjakt::jobs::Job;
use spelhyllan::worker;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn handle(json: &str, bytes: &[u8], post: &js_sys::Function) {
    match worker::request(json) {
        Job::Stretch(challenge) => worker::reply(post, &challenge.solve(), &[]),
        Job::Map(job) => {
            let (reply, bytes) = job.run(bytes);
            worker::reply(post, &reply, &bytes);
        }
    }
}

fn main() {}
