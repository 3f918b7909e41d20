//! Local accounts. Nothing here is ever sent anywhere.
//!
//! A random data key encrypts the progress, so a save costs one fast encryption. That key is stored twice:
//! wrapped by the password and wrapped by the recovery code, each stretched with Argon2id. Stretching is
//! the only slow step, and stands apart as a [`Challenge`] so that a worker can do it.

mod cipher;
mod progress;
mod record;
mod secret;

pub use cipher::Key;
pub use progress::{Mode, Progress};
pub use record::LockedAccount;
pub use secret::{Challenge, Email, Proof, RecoveryCode, Secret, Way};

use crate::common::save::{self, SaveError};
use record::Lock;

/// In bytes. A larger file is refused unread.
pub const IMPORT_LIMIT: usize = 20_000_000;

/// Why an account cannot be made or opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccountError {
    BadEmail,
    PasswordLength,
    WrongPassword,
    WrongCode,
    TooLarge,
    Unreadable(SaveError),
}

impl From<SaveError> for AccountError {
    fn from(error: SaveError) -> AccountError {
        AccountError::Unreadable(error)
    }
}

/// An open account: it holds the key, and so can save.
#[derive(Clone)]
pub struct Account {
    email: Email,
    key: Key,
    by_password: Lock,
    by_code: Lock,
}

impl Account {
    /// Takes the solved challenges of a new password and a new recovery code.
    pub fn create(email: Email, password: &Proof, code: &Proof) -> Account {
        let key = Key::random();
        Account { by_password: Lock::new(&key, password, &email), by_code: Lock::new(&key, code, &email), email, key }
    }

    pub fn email(&self) -> &Email {
        &self.email
    }

    /// What a device keeps in order to stay signed in.
    pub fn key(&self) -> &Key {
        &self.key
    }

    /// Replaces the password or the recovery code. The other one stays valid.
    pub fn change(&mut self, way: Way, proof: &Proof) {
        let lock = Lock::new(&self.key, proof, &self.email);
        match way {
            Way::Password => self.by_password = lock,
            Way::RecoveryCode => self.by_code = lock,
        }
    }

    /// The whole account as one text, both to store and to export.
    pub fn seal(&self, progress: &Progress) -> String {
        save::encode(&LockedAccount {
            email: self.email.clone(),
            by_password: self.by_password.clone(),
            by_code: self.by_code.clone(),
            progress: self.key.encrypt(save::encode(progress).as_bytes(), &self.email),
        })
    }
}
