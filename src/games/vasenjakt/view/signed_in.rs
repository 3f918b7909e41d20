//! Who is signed in, on this device and in this tab.

use crate::games::vasenjakt::account::{Passes, TabTicket, Ticket};
use crate::shell::saves;
use crate::shell::secrets::Scope;

/// The save that opens without asking.
pub fn ticket() -> Option<Ticket> {
    let of_tab = Scope::Tab.load().and_then(|ticket| passes().redeem(ticket));
    of_tab.or_else(|| Scope::Device.load())
}

/// With `stay`, other tabs and later visits open this save too.
pub fn begin(ticket: &Ticket, stay: bool) {
    Scope::Device.store(stay.then_some(ticket));
    let mut passes = passes();
    Scope::Tab.store(passes.issue(ticket).as_ref());
    Scope::Device.store(Some(&passes));
}

/// Whether the ticket still holds, and has not been ended in another tab.
pub fn holds(ticket: &Ticket) -> bool {
    passes().admit(ticket) || stays(ticket)
}

/// In every tab.
pub fn end(ticket: &Ticket) {
    if stays(ticket) {
        Scope::Device.store::<Ticket>(None);
    }
    Scope::Tab.store::<TabTicket>(None);
    let mut passes = passes();
    passes.withdraw(ticket);
    Scope::Device.store(Some(&passes));
}

pub fn on_change_elsewhere(handler: impl Fn() + Copy + 'static) {
    saves::on_change_elsewhere::<Passes>(handler);
    saves::on_change_elsewhere::<Ticket>(handler);
}

fn stays(ticket: &Ticket) -> bool {
    Scope::Device.load().is_some_and(|kept: Ticket| kept.save_key() == ticket.save_key())
}

fn passes() -> Passes {
    Scope::Device.load().unwrap_or_default()
}
