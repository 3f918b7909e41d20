import { expect } from "./index.js";

const KEYS = [
  ..."1234567hnyzwasd",
  "Tab",
  "Tab",
  "Shift+Tab",
  "Enter",
  "Enter",
  " ",
  "Escape",
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
];
const WORDS = [
  "n",
  "look",
  "take wallet",
  "duel beggar",
  "sten sax",
  "gå mot butiken",
  "hund;dog",
  "<b>å</b>",
  "a@b.se",
  "ja",
];
const SIZES = [
  [320, 568],
  [360, 740],
  [740, 360],
  [900, 700],
];
/** Each gets a seed of its own. Some are broken, and Väsenjakt takes none. */
const LINKS = {
  memory: ["tiles=6", "tiles=12&players=human-master&deck=animals", "tiles=7"],
  "fyra-i-rad": ["moves=4453&p1=human&p2=human", "moves=223344&p1=human&p2=easy", "moves=17", "moves=448"],
  riket: ["clock=turns", "clock=real"],
  vasenjakt: ["from=a-friend"],
};

/** A small seeded generator (mulberry32), so that a run can be repeated. */
export function generator(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** The middle of one of the controls that can be hit. Runs in the page. */
function controlAt(share) {
  const within =
    [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(share < 0.03 ? "#page" : "main");
  const points = [...(within?.querySelectorAll('button, input, textarea, summary, a[href^="#"]') ?? [])]
    .map((control) => control.getBoundingClientRect())
    .map(({ x, y, width, height }) => width > 0 && [x + width / 2, y + height / 2])
    .filter((point) => point && point[0] > 0 && point[1] > 0 && point[0] < innerWidth && point[1] < innerHeight);
  return points[Math.floor(((share * 997) % 1) * points.length)] ?? [1, 1];
}

/** Does `count` things at random in one game. The page's clock must be installed. */
export async function monkey(page, route, seed, count) {
  const random = generator(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const anywhere = () => [random() * page.viewportSize().width, 50 + random() * (page.viewportSize().height - 50)];
  // Back may take a second step by itself, out of the game, while this is waiting.
  const enter = () =>
    expect(async () => {
      if (!page.url().includes(`#/${route}`)) await page.goto(`./#/${route}`);
      const ready = page.locator(`html[data-page="${route}"], html[data-failed]`);
      await ready.waitFor({ state: "attached", timeout: 500 });
    }).toPass({ intervals: [0], timeout: 30_000 });
  // Saving the tile address reloads the page, which may cut the next question short.
  const aim = (share) =>
    page.evaluate(controlAt, share).catch(async (error) => {
      if (!error.message.includes("because of a navigation")) throw error;
      await enter();
      return aim(share);
    });
  const changeLanguage = async () => {
    const language = page.getByRole("radio", { name: pick(["Svenska", "English"]) }).first();
    await enter();
    await page.getByRole("banner").getByRole("button").last().press("Enter");
    // Another dialog may be in the way, or the game may close this one as it moves on.
    if (await language.count()) await language.press(" ", { timeout: 2_000 }).catch(() => {});
    await page.keyboard.press("Escape");
  };
  const swipe = async () => {
    await page.mouse.move(...anywhere());
    await page.mouse.down();
    await page.mouse.move(...anywhere(), { steps: 2 });
    await page.mouse.up();
  };
  const doubleTap = async () => {
    const at = await aim(random());
    await page.touchscreen.tap(...at);
    await page.touchscreen.tap(...at);
  };
  const openLink = () => page.goto(`./#/${route}?${pick(LINKS[route])}&seed=${Math.floor(random() * 1e9)}`);
  const resize = ([width, height]) => page.setViewportSize({ width, height });
  // How often each is done, and how many actions it counts as.
  const actions = [
    [26, async () => page.mouse.click(...(await aim(random())))],
    [8, async () => page.touchscreen.tap(...(await aim(random())))],
    [3, async () => page.mouse.dblclick(...(await aim(random()))), 2],
    [3, doubleTap, 2],
    [5, () => page.mouse.click(...anywhere())],
    [2, swipe],
    [38, () => page.keyboard.press(pick(KEYS))],
    [4, () => page.keyboard.insertText(pick(WORDS)).then(() => page.keyboard.press("Enter"))],
    [9, () => page.clock.fastForward(pick([300, 1_200, 5_000]))],
    [0.8, () => resize(pick(SIZES))],
    [0.6, changeLanguage],
    [0.4, () => page.reload(), 5],
    [0.9, () => page.goBack(), 3],
    [0.6, openLink, 3],
  ];
  const deck = actions.flatMap((action) => Array(Math.round(action[0] * 10)).fill(action));
  page.on("filechooser", () => {});
  await page.goto("./#/");
  await enter();
  for (let done = 0; done < count; ) {
    const [weight, act, cost = 1] = pick(deck);
    done += cost;
    await act();
    if (weight < 1 || !page.url().includes(`#/${route}`)) await enter();
  }
  await enter();
}
