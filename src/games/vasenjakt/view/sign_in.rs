//! Making, opening, recovering and importing accounts: what the forms of the start do.

use super::live_player::now;
use super::signed_in;
use super::stage::Step;
use super::vault::{Open, Vault, claim};
use crate::common::kept::Kept;
use crate::common::save::{self, SaveError};
use crate::games::vasenjakt::account::*;
use crate::games::vasenjakt::jobs::Job;
use crate::games::vasenjakt::text;
use crate::platform::files::{self, FileError};
use crate::platform::worker;
use crate::shell::prelude::*;
use crate::shell::slot::{self, Slot};

/// What a form holds. The secrets are in Unicode's composed form, so that å is the same on every keyboard.
pub struct Typed {
    pub email: String,
    pub password: String,
    pub code: String,
    pub stay_signed_in: bool,
}

async fn solve(challenge: Challenge) -> Result<Proof, Problem> {
    worker::ask("vasenjakt", &Job::Stretch(challenge), &[]).await.map_err(Problem::NoWorker)
}

async fn unlock(locked: &LockedAccount, way: Way, typed: &str) -> Result<(Account, Progress), Problem> {
    Ok(locked.open(way, &solve(locked.challenge(Secret::typed(way, typed))).await?)?)
}

async fn stored_account(email: &str) -> Result<LockedAccount, Problem> {
    let text = slot::read(&account_key(Email::parse(email)?.as_str())).await;
    Ok(LockedAccount::read(&text.ok_or(Problem::NoSuchAccount)?)?)
}

/// The practice that was played without an account.
pub async fn guest_progress() -> Option<Progress> {
    save::decode(&slot::read(Progress::KEY).await?).ok()
}

/// Opens a save that is new to this device. One that stood in its place is put aside.
async fn install(account: Option<Account>, progress: Progress) -> Result<Open, Problem> {
    let key = account.as_ref().map_or(Ticket::Guest, Ticket::of).save_key();
    let (slot, old) = Slot::claim(&key, true).await.ok_or(Problem::InAnotherTab)?;
    let open = Open { account, progress, slot };
    if let Some(old) = old {
        open.slot.replace(old, open.text()).await.map_err(|_| Problem::NotStored)?;
    }
    Ok(open)
}

impl Vault {
    pub fn practise_as_guest(self) {
        signed_in::begin(&Ticket::Guest, true);
        self.enter(Ticket::Guest, false);
    }

    pub async fn start_practice_over(self) {
        match install(None, Progress::of_guest()).await {
            Ok(open) => self.hold_and_play(open),
            Err(problem) => notices::problem(move || text::problem(problem, lang())),
        }
    }

    pub async fn sign_up(self, typed: Typed, mut progress: Progress) -> Result<(), Problem> {
        let (email, password) = (Email::parse(&typed.email)?, Secret::new_password(&typed.password)?);
        if slot::read(&account_key(email.as_str())).await.is_some() {
            return Err(Problem::EmailTaken);
        }
        let code = RecoveryCode::random();
        let (password, by_code) = (solve(password.new_challenge()).await?, solve(code.secret().new_challenge()).await?);
        (progress.mode, progress.unconfirmed_code) = (Mode::Walk, Some(code));
        self.sign_in(install(Some(Account::create(email, &password, &by_code)), progress).await?, &typed);
        Ok(())
    }

    pub async fn log_in(self, typed: Typed) -> Result<(), Problem> {
        let (account, _) = unlock(&stored_account(&typed.email).await?, Way::Password, &typed.password).await?;
        signed_in::begin(&Ticket::of(&account), typed.stay_signed_in);
        self.enter(Ticket::of(&account), false);
        Ok(())
    }

    /// Sets a new password with the recovery code, for a stored account or one in a file.
    pub async fn recover(self, typed: Typed, file: Option<LockedAccount>) -> Result<(), Problem> {
        let password = Secret::new_password(&typed.password)?;
        let locked = match &file {
            Some(locked) => locked.clone(),
            None => stored_account(&typed.email).await?,
        };
        let (mut account, progress) = unlock(&locked, Way::RecoveryCode, &typed.code).await?;
        account.change(Way::Password, &solve(password.new_challenge()).await?);
        let open = if file.is_some() {
            install(Some(account), progress).await?
        } else {
            // Another tab may have played on in the meantime.
            let open = Open { account: Some(account.clone()), ..claim(&Ticket::of(&account), true).await? };
            open.slot.write_or_nothing(open.text()).await.map_err(|_| Problem::NotStored)?;
            open
        };
        self.sign_in(open, &typed);
        Ok(())
    }

    /// Nothing is stored until the password has proved that the file is whole.
    pub async fn import(self, typed: Typed, file: LockedAccount) -> Result<(), Problem> {
        let (account, progress) = unlock(&file, Way::Password, &typed.password).await?;
        self.sign_in(install(Some(account), progress).await?, &typed);
        Ok(())
    }

    fn sign_in(self, open: Open, typed: &Typed) {
        signed_in::begin(&open.ticket(), typed.stay_signed_in);
        self.hold_and_play(open);
    }

    /// Goes on to ask for the password of a picked export file, or says what is wrong with it.
    pub fn pick_import(self, file: web_sys::File) {
        self.spawn(async move {
            let locked = match files::read(&file, IMPORT_LIMIT as u32).await {
                Ok(bytes) => LockedAccount::read(&String::from_utf8_lossy(&bytes)),
                Err(FileError::TooLarge) => Err(AccountError::TooLarge),
                Err(FileError::Unreadable) => Err(SaveError::Damaged.into()),
            };
            match locked {
                Ok(locked) => {
                    notices::withdraw("problem");
                    let replaces = slot::read(&account_key(locked.email().as_str())).await.is_some();
                    self.go(Step::Import { file: locked, replaces });
                }
                Err(error) => notices::problem(move || text::account_error(error, lang())),
            }
        });
    }

    pub fn export(self) {
        self.change(|open| open.progress.exported = Some(now()));
        if let Some(text) = self.read(Open::text) {
            share_file(&format!("vasenjakt-{}.json", clock::date_stamp()), "application/json", text);
        }
    }

    /// Replaces the open account's password and recovery code, given the present password. Unless the new ones
    /// can be stored, the old ones stay.
    pub async fn renew_secrets(self, present: &str, new: &str) -> Result<RecoveryCode, Problem> {
        let password = Secret::new_password(new)?;
        let text = self.read(Open::text).ok_or(Problem::NoSuchAccount)?;
        let (mut account, _) = unlock(&LockedAccount::read(&text)?, Way::Password, present).await?;
        let code = RecoveryCode::random();
        account.change(Way::Password, &solve(password.new_challenge()).await?);
        account.change(Way::RecoveryCode, &solve(code.secret().new_challenge()).await?);
        let written = self.read(|open| {
            let mut progress = open.progress.clone();
            progress.unconfirmed_code = Some(code.clone());
            open.slot.write_or_nothing(account.seal(&progress))
        });
        written.ok_or(Problem::InAnotherTab)?.await.map_err(|_| Problem::NotStored)?;
        self.change(|open| (open.account, open.progress.unconfirmed_code) = (Some(account), Some(code.clone())));
        Ok(code)
    }
}
