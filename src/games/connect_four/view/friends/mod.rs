//! Games with friends, by link.

mod game;
mod list;

pub use game::game;
pub use list::List;

use super::live_table::LiveTable;
use super::mode::Mode;
use crate::games::connect_four::friends::{Friends, Letter, ListFull, News, text};
use crate::shell::notices::Notice;
use crate::shell::prelude::*;

const TOPIC: &str = "letter";

/// The stored games. Each link opens in a tab of its own, so every change goes through the store.
#[derive(Clone, Copy)]
struct LiveFriends(RwSignal<Friends>);

impl LiveFriends {
    fn new() -> LiveFriends {
        let friends = RwSignal::new(stored());
        saves::on_change_elsewhere::<Friends>(move || friends.set(stored()));
        LiveFriends(friends)
    }

    fn update(self, change: impl FnOnce(&mut Friends)) {
        self.0.set(saves::update(change));
    }
}

fn stored() -> Friends {
    saves::load().unwrap_or_default()
}

/// Goes to the game that `add` puts in the list, or says that there is no room for it.
fn open_added(live: LiveTable, add: impl FnOnce(&mut Friends) -> Result<u32, ListFull>) {
    saves::update(|friends| match add(friends) {
        Ok(key) => {
            live.friends_open.set(false);
            live.mode.set(Mode::Friend(key));
        }
        Err(ListFull) => Notice::problem(move || text::full(lang())).about(TOPIC).show(),
    });
}

pub fn open_letter(live: LiveTable, code: String) -> AnyView {
    Effect::new(move || untrack(|| read_letter(live, &code)));
    ().into_any()
}

fn read_letter(live: LiveTable, code: &str) {
    live.mode.set(Mode::Play);
    let letter = match Letter::from_code(code) {
        Ok(letter) => letter,
        Err(error) => return Notice::problem(move || text::broken(error, lang())).about(TOPIC).show(),
    };
    let mut received = Err(ListFull);
    saves::update(|friends: &mut Friends| received = friends.receive(letter.clone()));
    let Ok((key, news)) = received else {
        let code = code.to_owned();
        let retry = move || {
            live.friends_open.set(false);
            read_letter(live, &code);
        };
        live.friends_open.set(true);
        return Notice::problem(move || text::full(lang()))
            .about(TOPIC)
            .action(t("Försök igen", "Try again"), retry)
            .show();
    };
    live.mode.set(Mode::Friend(key));
    let notice = Notice::problem(move || text::news(news, lang())).about(TOPIC);
    match news {
        News::NewGame | News::TheirMove => saves::persist(),
        News::Differs => {
            let me = stored().get(key).map_or(letter.sender().other(), |game| game.me);
            let keep_both = move || open_added(live, |friends| friends.add(letter.clone(), me));
            notice.action(t("Behåll båda", "Keep both"), keep_both).show();
        }
        _ => notice.show(),
    }
}

pub fn review(live: LiveTable, key: u32) -> Option<AnyView> {
    Some(super::review::screen(live, stored().get(key)?.letter.game.clone()))
}
