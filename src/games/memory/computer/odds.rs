//! Exact expectations for players who forget nothing.
//!
//! Known pairs are taken at once, so a position is two numbers: the `pairs` on the table, and how
//! many single tiles are `known`. The two-player model is Zwick and Paterson's.

/// How to spend a turn when no pair is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    /// Turn a new tile, and unless its partner is known, another new one.
    TwoNew,
    /// Turn a new tile, and unless its partner is known, a known one, which gives nothing more away.
    NewThenKnown,
    /// Pass by turning two known tiles. If both keep passing nobody gains, so it is worth 0.
    TwoKnown,
}

/// The chances of the four ways in which turning new tiles can go.
struct Chances {
    /// The first tile matches a known one.
    first_matches: f64,
    /// It does not, but the second matches the first.
    lucky: f64,
    /// The second matches an older tile instead, which leaves a known pair on the table.
    uncovers: f64,
    /// Both are new faces.
    both_new: f64,
}

impl Chances {
    fn new(pairs: usize, known: usize) -> Chances {
        let (unknown, known) = ((2 * pairs - known) as f64, known as f64);
        let first_matches = known / unknown;
        let each_second = (1.0 - first_matches) / (unknown - 1.0).max(1.0);
        Chances {
            first_matches,
            lucky: each_second,
            uncovers: each_second * known,
            both_new: each_second * (unknown - 2.0 - known),
        }
    }
}

/// An expectation for each position, by pairs and then by known tiles.
struct Table(Vec<Vec<f64>>);

impl Table {
    /// Fills the table in an order where `value` finds every position that a turn can lead to.
    fn new(most_pairs: usize, value: fn(&Table, usize, usize) -> f64) -> Table {
        // Positions that cannot occur stay 0, and are only ever weighed by a chance of 0.
        let mut table = Table(vec![vec![0.0; most_pairs + 3]; most_pairs + 1]);
        for pairs in 1..=most_pairs {
            for known in (0..=pairs).rev() {
                table.0[pairs][known] = value(&table, pairs, known);
            }
        }
        table
    }

    fn leads(most_pairs: usize) -> Table {
        Table::new(most_pairs, |table, pairs, known| table.best(pairs, known, true).1)
    }

    /// The best plan in a table of leads, and the lead that it gives. Ties go to the livelier plan.
    fn best(&self, pairs: usize, known: usize, may_pass: bool) -> (Plan, f64) {
        let (chance, lead) = (Chances::new(pairs, known), &self.0);
        let sure = chance.first_matches * (1.0 + lead[pairs - 1][known.saturating_sub(1)]);
        let two_new = sure + (chance.lucky - chance.uncovers) * (1.0 + lead[pairs - 1][known])
            - chance.both_new * lead[pairs][known + 2];
        let new_then_known = sure - (1.0 - chance.first_matches) * lead[pairs][known + 1];

        const ROUNDING: f64 = 1e-12;
        let mut best = (Plan::TwoNew, two_new);
        if known >= 1 && new_then_known > best.1 + ROUNDING {
            best = (Plan::NewThenKnown, new_then_known);
        }
        if known >= 2 && may_pass && best.1 < -ROUNDING {
            best = (Plan::TwoKnown, 0.0);
        }
        best
    }
}

/// The best plan against one flawless opponent.
pub fn best_plan(pairs: usize, known: usize, may_pass: bool) -> Plan {
    // Repeated texts can make more tiles known than there are pairs.
    if known >= pairs { Plan::TwoNew } else { Table::leads(pairs).best(pairs, known, may_pass).0 }
}

/// How many more of the remaining pairs the player to move takes on average, when both play their best.
pub fn expected_lead(pairs: usize, known: usize) -> f64 {
    Table::leads(pairs).0[pairs][known.min(pairs)]
}

/// The turns that a flawless memory needs on average to clear a table alone.
pub fn flawless_turns(pairs: usize) -> f64 {
    let turns_left = |Table(turns): &Table, pairs: usize, known: usize| {
        let chance = Chances::new(pairs, known);
        1.0 + chance.first_matches * turns[pairs - 1][known.saturating_sub(1)]
            + chance.lucky * turns[pairs - 1][known]
            + chance.uncovers * (1.0 + turns[pairs - 1][known])
            + chance.both_new * turns[pairs][known + 2]
    };
    Table::new(pairs, turns_left).0[pairs][0]
}
