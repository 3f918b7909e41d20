//! The name of an account.

use super::error::AccountError;

/// A login name: an e-mail address, trimmed and in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Email(String);

impl Email {
    pub fn parse(typed: &str) -> Result<Email, AccountError> {
        let email = typed.trim().to_lowercase();
        let (name, domain) = email.split_once('@').ok_or(AccountError::BadEmail)?;
        let is_plain = !email.contains(|letter: char| letter.is_whitespace() || letter.is_control());
        let is_whole = !name.is_empty() && !domain.is_empty() && !domain.contains('@');
        if is_plain && is_whole && email.len() <= 254 { Ok(Email(email)) } else { Err(AccountError::BadEmail) }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
