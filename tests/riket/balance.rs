//! A small run of what `scripts/bench riket` measures.

use crate::players::{CLUELESS, Player};

#[test]
fn knowing_the_strategies_wins_and_luck_does_not() {
    assert!(Player::Expert.wins(100) >= 90);
    assert_eq!(Player::Idle.wins(100), 0);
    for (name, player) in CLUELESS {
        assert!(player.wins(100) <= 5, "{name}");
    }
}
