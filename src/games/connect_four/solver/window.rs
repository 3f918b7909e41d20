//! Questions about a position, each answered by a series of null-window searches.

use super::node::Node;
use super::{Bounds, Solver, Verdict};
use crate::games::connect_four::rules::{Position, bits};

/// How far a search may go before it gives up. It counts nodes, not time, so that results repeat on every device.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    last_node: u64,
}

impl Budget {
    pub const UNLIMITED: Budget = Budget { last_node: u64::MAX };
}

impl Solver {
    /// A budget of `nodes` from now, to be shared by any number of questions.
    pub fn budget(&self, nodes: u64) -> Budget {
        Budget { last_node: self.nodes.saturating_add(nodes) }
    }

    /// The exact score.
    pub fn score(&mut self, position: Position) -> i32 {
        self.narrow(position, Bounds::UNKNOWN, Budget::UNLIMITED).lower
    }

    /// Win, draw or loss, which takes less search than the score.
    pub fn verdict(&mut self, position: Position) -> Verdict {
        self.verdict_within(position, Budget::UNLIMITED).expect("the budget has no end")
    }

    pub(crate) fn verdict_within(&mut self, position: Position, budget: Budget) -> Option<Verdict> {
        let mut bounds = self.known(position);
        while bounds.verdict().is_none() {
            self.test(position, &mut bounds, budget, next_target)?;
        }
        bounds.verdict()
    }

    /// Whether the score is at least `target`, unless the budget runs out first.
    pub fn reaches(&mut self, position: Position, target: i32, budget: Budget) -> Option<bool> {
        let mut bounds = self.known(position);
        if bounds.lower < target && target <= bounds.upper {
            self.test(position, &mut bounds, budget, |_, _| target)?;
        }
        Some(bounds.lower >= target)
    }

    /// Narrows `bounds`, which must hold the score, until they meet or the budget runs out.
    pub fn narrow(&mut self, position: Position, bounds: Bounds, budget: Budget) -> Bounds {
        let mut bounds = bounds.and(self.known(position));
        // The emptier the board, the more a search around 0 costs, and the more a look for a quick end may.
        let allowance = 1 << (30u8.saturating_sub(position.disc_count()) * 2 / 3).min(15);
        let glance = Budget { last_node: budget.last_node.min(self.nodes + allowance) };
        bounds = self.close_in(position, bounds, glance);
        while !bounds.is_exact() && self.test(position, &mut bounds, budget, next_target).is_some() {}
        bounds
    }

    /// Narrows `bounds` from their far ends: it looks for ever longer wins and losses, each search deeper than the last.
    pub fn close_in(&mut self, position: Position, bounds: Bounds, budget: Budget) -> Bounds {
        let mut bounds = bounds.and(self.known(position));
        let outermost = |Bounds { lower, upper }, _| if upper >= -lower { upper } else { lower + 1 };
        while !bounds.is_exact() && self.test(position, &mut bounds, budget, outermost).is_some() {}
        bounds
    }

    /// What the rules, the book and the table say without a search.
    fn known(&self, position: Position) -> Bounds {
        let discs = i32::from(position.disc_count());
        let node = Node::new(position);
        if position.is_won() {
            Bounds::exactly(-((44 - discs) / 2))
        } else if node.mover_threats & bits::playable(node.filled) != 0 {
            Bounds::exactly((43 - discs) / 2)
        } else if node.moves == 0 {
            Bounds::exactly(-((42 - discs) / 2))
        } else {
            let possible = Bounds { lower: -((40 - discs) / 2), upper: (41 - discs) / 2 };
            let remembered = self.table.get(self.slot(node.mover, node.filled, discs));
            possible.and(remembered).and(self.book_bounds(node.mover, node.filled))
        }
    }

    /// Splits `bounds` at the target that `choose` picks within them, and keeps the part that holds the score.
    fn test(
        &mut self,
        position: Position,
        bounds: &mut Bounds,
        budget: Budget,
        choose: impl FnOnce(Bounds, i32) -> i32,
    ) -> Option<()> {
        let node = Node::new(position);
        let target = choose(*bounds, node.discs);
        let before = self.nodes;
        self.node_limit = budget.last_node;
        *bounds = bounds.and(Bounds::found(self.search(&node, target)?, target));
        self.table.put(self.slot(node.mover, node.filled, node.discs), *bounds, self.nodes - before);
        Some(())
    }
}

/// The sign first, then outwards from 0 a step at a time: the table makes each step cheap, and only the last fails.
fn next_target(Bounds { lower, upper }: Bounds, discs: i32) -> i32 {
    if lower >= 0 {
        lower + 1
    } else if upper <= 0 {
        upper
    } else {
        // Following up decides whether the beginner wins, so that is the cheaper question.
        1 - discs % 2
    }
}
