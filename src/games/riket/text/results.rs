//! What a kingdom asks of the player, and how a game measured up.

use std::sync::Arc;

use super::markup::{Tone, Writer, quoted};
use crate::common::lang::{Lang, Phrase};
use crate::games::riket::game::Game;
use crate::games::riket::kingdom::{Key, Kingdom};
use crate::games::riket::making::Feat;
use crate::tr;

impl Writer<'_> {
    /// The classic kingdom needs no introduction, and its story has no par in it.
    pub(super) fn title(&mut self, kingdom: &Arc<Kingdom>) {
        if !kingdom.is_classic() {
            self.marked(Tone::Heading, &quoted(kingdom.name(self.lang)));
            let about = [quoted(kingdom.record.get(Key::Description, self.lang)), terms(kingdom, self.lang)];
            self.marked(Tone::Story, about.join(" ").trim());
        }
    }

    pub(super) fn result(&mut self, game: &Game) {
        if let Some(feat) = Feat::of(game).filter(|_| !self.kingdom.is_classic()) {
            self.story(
                Phrase("*Ditt resultat:* {0}", "*Your result:* {0}"),
                &[&result(feat, game.kingdom(), self.lang)],
            );
        }
    }
}

fn duels(count: u32, lang: Lang) -> String {
    if count == 1 { tr!(lang, "1 duell", "1 duel") } else { tr!(lang, "{count} dueller", "{count} duels") }
}

pub fn terms(kingdom: &Arc<Kingdom>, lang: Lang) -> String {
    let patience = kingdom.patience.map(|times| match times {
        1 => tr!(
            lang,
            "Ingen här förlorar mynt till dig mer än en gång.",
            "Nobody here will lose coins to you more than once."
        ),
        2 => tr!(
            lang,
            "Ingen här förlorar mynt till dig mer än två gånger.",
            "Nobody here will lose coins to you more than twice."
        ),
        _ => tr!(
            lang,
            "Ingen här förlorar mynt till dig mer än {times} gånger.",
            "Nobody here will lose coins to you more than {times} times."
        ),
    });
    let par = kingdom.par().map(|par| tr!(lang, "Par är en seger på {}.", "Par is a win in {}.", duels(par, lang)));
    patience.into_iter().chain(par).collect::<Vec<_>>().join(" ")
}

pub fn result(feat: Feat, kingdom: &Arc<Kingdom>, lang: Lang) -> String {
    let (duels, coins) = (duels(feat.duels, lang), Writer::new(kingdom, lang).coins(feat.coins));
    let against_par = match kingdom.par().map(|par| (par, i64::from(feat.duels) - i64::from(par))) {
        None => String::new(),
        Some((par, _)) if !feat.won => tr!(lang, " Par är {par}.", " Par is {par}."),
        Some((_, 0)) => tr!(lang, " Precis på par!", " Exactly on par!"),
        Some((_, over @ 1..)) => tr!(lang, " Det är {over} över par.", " That is {over} over par."),
        Some((_, over)) => tr!(lang, " Det är {} under par!", " That is {} under par!", -over),
    };
    match feat.won {
        true => {
            tr!(lang, "Seger på {duels}, med {coins}.{against_par}", "A win in {duels}, with {coins}.{against_par}")
        }
        false => tr!(
            lang,
            "Förlust efter {duels}, med {coins}.{against_par}",
            "A loss after {duels}, with {coins}.{against_par}"
        ),
    }
}

#[cfg(feature = "page")]
pub fn level(level: crate::games::riket::duel::Level, lang: Lang) -> &'static str {
    [Phrase("lätt", "easy"), Phrase("medel", "medium"), Phrase("svår", "hard")][level as usize].get(lang)
}
