//! A whole deck as one word in a link: `1.CHECKSUM.BASE64`, where 1 is the version of the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::Deck;
use crate::common::seed::hash_text;

impl Deck {
    pub(crate) fn to_code(&self) -> String {
        let body = URL_SAFE_NO_PAD.encode(format!("{}\n{}", self.name, self.pairs.as_flattened().join("\n")));
        format!("1.{}.{body}", checksum(&body))
    }

    /// The deck, unless the code was cut or changed.
    pub(crate) fn from_code(code: &str) -> Option<Deck> {
        let (sum, body) = code.strip_prefix("1.")?.split_once('.')?;
        // A link at the end of a sentence often brings the punctuation along.
        let body = body.trim_end_matches(['.', ',', ')', '!']);
        if sum != checksum(body) {
            return None;
        }
        let text = String::from_utf8(URL_SAFE_NO_PAD.decode(body).ok()?).ok()?;
        let lines: Vec<String> = text.split('\n').map(str::to_owned).collect();
        let (name, texts) = lines.split_first()?;
        let (pairs, []) = texts.as_chunks() else { return None };
        Deck::new(name, pairs.to_vec()).ok()
    }
}

fn checksum(body: &str) -> String {
    format!("{:08x}", hash_text(body) as u32)
}
