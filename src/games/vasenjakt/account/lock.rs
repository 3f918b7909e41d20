//! One way into an account.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::cipher::Key;
use super::email::Email;
use super::secret::{Proof, Salt};
use crate::common::save::SaveError;

/// The data key, wrapped by one secret.
#[derive(Clone)]
pub(super) struct Lock {
    pub(super) salt: Salt,
    wrapped: Vec<u8>,
}

impl Lock {
    pub(super) fn new(key: &Key, proof: &Proof, owner: &Email) -> Lock {
        Lock { salt: proof.salt, wrapped: proof.key.encrypt(&key.0, owner) }
    }

    pub(super) fn open(&self, proof: &Proof, owner: &Email) -> Option<Key> {
        proof.key.decrypt(&self.wrapped, owner)?.try_into().ok().map(Key)
    }

    pub(super) fn to_text(&self) -> String {
        BASE64_STANDARD.encode([&self.salt[..], &self.wrapped].concat())
    }

    pub(super) fn from_text(text: &str) -> Result<Lock, SaveError> {
        let bytes = bytes(text)?;
        let (salt, wrapped) = bytes.split_first_chunk().ok_or(SaveError::Damaged)?;
        Ok(Lock { salt: *salt, wrapped: wrapped.to_vec() })
    }
}

pub(super) fn bytes(base64: &str) -> Result<Vec<u8>, SaveError> {
    BASE64_STANDARD.decode(base64).map_err(|_| SaveError::Damaged)
}
