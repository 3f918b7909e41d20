//! The part of the address after `#`. A change by the user or by a link opens the page afresh.

use leptos::prelude::window;

use crate::common::link::Params;

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

/// The route without its slashes: empty for the shelf.
pub fn route() -> String {
    let route = hash().split('?').next().unwrap_or("").trim_matches(['#', '/']).to_owned();
    js_sys::decode_uri_component(&route).map_or(route, String::from)
}

pub fn params() -> Params {
    Params::parse(hash().split_once('?').map_or("", |(_, query)| query))
}

fn hash_for(params: &Params) -> String {
    format!("#/{}{}{params}", route(), if params.is_empty() { "" } else { "?" })
}

/// Rewrites the parameters without opening the page again or adding to the history.
pub fn set_params(params: &Params) {
    // Each rewrite takes the browser a few milliseconds, and Safari allows only so many.
    let wanted = hash_for(params);
    if wanted != hash() {
        super::history::set_address(&wanted);
    }
}

/// Hands over a link's parameters once, so that a reload resumes the game instead of following the link again.
pub fn take_params() -> Params {
    let params = params();
    let kept = params.get("lang").map_or(Params::default(), |lang| Params::default().with("lang", lang));
    if kept != params {
        set_params(&kept);
    }
    params.without("lang")
}

/// A whole link to this page with these parameters.
pub fn link(params: &Params) -> String {
    let address = window().location().href().unwrap_or_default();
    address.split('#').next().unwrap_or("").to_owned() + &hash_for(params)
}

pub fn go_to_shelf() {
    go_to("");
}

pub(crate) fn go_to(route: &str) {
    let _ = window().location().set_hash(&format!("#/{route}"));
}

pub fn reload() {
    let _ = window().location().reload();
}

/// The origin of a whole address that this page could fetch: HTTPS, or HTTP from a page that is itself plain.
pub fn fetchable_origin(address: &str) -> Option<String> {
    let url = web_sys::Url::new(address).ok()?;
    let scheme_fits = url.protocol() == "https:" || Ok(url.protocol()) == window().location().protocol();
    // A content security policy can name no other kind of host.
    let host_fits = url.hostname().bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
    (scheme_fits && host_fits).then(|| url.origin())
}
