//! What can go wrong with an account.

use crate::common::outage::Outage;
use crate::common::save::SaveError;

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

/// Why a save was not opened or changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Problem {
    Account(AccountError),
    NoSuchAccount,
    EmailTaken,
    InAnotherTab,
    UnreadablePractice(SaveError),
    NotStored,
    /// The worker that stretches secrets did not answer.
    NoWorker(Outage),
}

impl From<AccountError> for Problem {
    fn from(error: AccountError) -> Problem {
        Problem::Account(error)
    }
}
