//! One side of a pair: a text, a picture or both.

use serde::{Deserialize, Serialize};

use super::art;
use super::tidy::short;
use crate::common::photo::Photo;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub(crate) text: String,
    pub(crate) image: Option<Image>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Image {
    /// That of a drawing or a photo.
    pub id: String,
    /// For screen readers and speech.
    pub name: String,
}

impl Image {
    pub fn is_photo(&self) -> bool {
        Photo::is_id(&self.id)
    }
}

impl Side {
    pub(crate) fn of_text(text: &str) -> Side {
        Side { text: text.to_owned(), image: None }
    }

    pub(crate) fn of_image(id: &str, name: &str) -> Side {
        Side { text: String::new(), image: Some(Image { id: id.to_owned(), name: name.to_owned() }) }
    }

    /// Its text, or else its picture's name.
    pub(crate) fn words(&self) -> &str {
        self.image.as_ref().filter(|_| self.text.is_empty()).map_or(&self.text, |image| &image.name)
    }

    /// None if it shows nothing, or a picture that there cannot be.
    pub(super) fn tidied(&self) -> Option<Side> {
        let is_known = |image: &Image| image.is_photo() || art::drawings().any(|(id, _)| id == image.id);
        let image = self.image.as_ref().map(|image| Image { id: image.id.clone(), name: short(&image.name) });
        let side = Side { text: short(&self.text), image };
        side.image.as_ref().map_or(!side.text.is_empty(), is_known).then_some(side)
    }
}

/// The photos in some pairs, each once.
pub fn photos(pairs: &[[Side; 2]]) -> Vec<Image> {
    let mut found: Vec<Image> = Vec::new();
    for image in pairs.as_flattened().iter().filter_map(|side| side.image.as_ref()) {
        if image.is_photo() && found.iter().all(|known| known.id != image.id) {
            found.push(image.clone());
        }
    }
    found
}
