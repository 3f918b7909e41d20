// Watches every write to storage, and tells of each deck, record or unfinished game that it makes unreachable.

/** Runs in the page, before the site. It changes nothing, and calls `window.tellLoss`. */
function witness() {
  const MOST_GAMES = 20;
  const isInProgress = (kind) => localStorage.getItem(`spelhyllan.in-progress.${kind}`) !== null;
  const holdsDeck = (deck, old) =>
    deck.name === old.name && old.pairs.every((pair) => deck.pairs.some((kept) => `${kept}` === `${pair}`));
  const goesOn = (moves, old) => old.length <= moves.length && old.every((move, at) => `${move}` === `${moves[at]}`);

  /** For each kind of save: what in it would be missed, and whether a later thing holds an earlier one. */
  const KINDS = {
    "memory-decks": { things: (decks) => decks, holds: holdsDeck },
    "memory-records": {
      things: (records) => records,
      holds: (record, old) => record.tiles === old.tiles && record.turns <= old.turns,
    },
    memory: {
      isGame: true,
      things: (game) => (game.picks.length > 0 ? [game] : []),
      holds: (game, old) => game.seed === old.seed && game.deck === old.deck && goesOn(game.picks, old.picks),
      hasEnded: (game) => new Set(game.picks).size === game.tiles && document.querySelector(".end-screen"),
    },
    // A player who undoes a move and plays another is still in the same game, which its seed tells.
    "fyra-i-rad": {
      isGame: true,
      things: (game) => (game.moves.length > 0 ? [game] : []),
      holds: (game, old) => game.seed === old.seed || game.moves.startsWith(old.moves),
    },
    riket: {
      isGame: true,
      things: (game) => (game.steps.length > 0 ? [game] : []),
      holds: (game, old) => game.seed === old.seed && goesOn(game.steps, old.steps),
      hasEnded: () => document.querySelector("[role=timer]")?.textContent === "0:00",
    },
  };

  const stored = () =>
    Object.entries(localStorage).flatMap(([key, text]) => {
      const [, aside, kind] = key.match(/^spelhyllan\.(set-aside[^:]*:)?(.*)/) ?? [];
      if (!KINDS[kind]) return [];
      const isFinished = !aside && kind === "fyra-i-rad" && !isInProgress(kind);
      return KINDS[kind].things(JSON.parse(text).data).map((thing) => ({ key, aside, kind, thing, isFinished }));
    });

  let before;
  /** Lets the page draw first, and does not depend on its clock. */
  const soon = (act) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = act;
    port2.postMessage(null);
  };
  const judge = () => {
    const after = stored();
    const gamesAside = Object.keys(localStorage).filter((key) => key.includes("set-aside-game.")).length;
    for (const { key, aside, kind, thing, isFinished } of before) {
      const { isGame, holds, hasEnded } = KINDS[kind];
      const isKept = after.some((now) => now.kind === kind && holds(now.thing, thing));
      const mayGo = aside ? isGame && gamesAside >= MOST_GAMES : isFinished;
      const tell = () => (!aside && hasEnded?.(thing)) || window.tellLoss(`${key}: ${JSON.stringify(thing)}`);
      if (!isKept && !mayGo) soon(tell);
    }
    before = undefined;
  };
  // One change may take several writes, so it is judged when the code that made them has returned.
  for (const name of ["setItem", "removeItem", "clear"]) {
    const write = Storage.prototype[name];
    Storage.prototype[name] = function (...args) {
      if (!before) {
        before = stored();
        queueMicrotask(judge);
      }
      return write.apply(this, args);
    };
  }
  addEventListener("click", ({ target }) => {
    const question = target.closest?.(".primary")?.closest("dialog")?.ariaLabel;
    if (["Delete the practice", "Radera övningen"].includes(question)) window.tellDeletion();
  });
}

/** Returns what is lost from now on, and whether Väsenjakt's practice was deleted on purpose. */
export async function watchForLosses(page) {
  const seen = { losses: [], isPracticeDeleted: false };
  await page.exposeFunction("tellLoss", (loss) => void seen.losses.push(loss));
  await page.exposeFunction("tellDeletion", () => void Object.assign(seen, { isPracticeDeleted: true }));
  await page.addInitScript(witness);
  return seen;
}
