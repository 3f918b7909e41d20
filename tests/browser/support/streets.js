// A small vector tile: a grid of streets 156 m apart, with a stop in the middle and castles around it.

export const STOP_NAME = "<img src=x>";

const varint = (number) => (number < 128 ? [number] : [(number % 128) + 128, ...varint(number >>> 7)]);
const field = (tag, bytes) => [tag * 8 + 2, ...varint(bytes.length), ...bytes];
const text = (tag, words) => field(tag, [...Buffer.from(words)]);

/** Each feature is a point `[x, y]` or a step `[x, y, east, south]`, and its tags. */
function layer(name, features) {
  const tags = features.flatMap(([, tags]) => Object.entries(tags));
  let next = 0;
  const feature = ([[x, y, ...step], own]) => {
    const indices = Object.keys(own).flatMap(() => [next, next++]);
    const geometry = [9, 2 * x, 2 * y, ...(step.length ? [10, 2 * step[0], 2 * step[1]] : [])];
    return field(2, [
      ...field(2, indices.flatMap(varint)),
      24,
      step.length ? 2 : 1,
      ...field(4, geometry.flatMap(varint)),
    ]);
  };
  const tables = tags.flatMap(([key, value]) => [...text(3, key), ...field(4, text(1, value))]);
  return field(3, [120, 2, ...text(1, name), ...features.flatMap(feature), ...tables, 40, ...varint(4096)]);
}

const grid = [512, 1024, 1536, 2048, 2560, 3072, 3584].flatMap((at) => [
  [[0, at, 4096, 0], { class: "minor" }],
  [[at, 0, 0, 4096], { class: "minor" }],
]);
const landmarks = [
  [[2048, 2048], { subclass: "picnic_site", name: STOP_NAME }],
  ...[1536, 2560].flatMap((x) => [1536, 2048, 2560].map((y) => [[x, y], { subclass: "castle", name: "Borgen" }])),
];
const tile = Buffer.from([...layer("transportation", grid), ...layer("poi", landmarks)]);

export const streets = () => tile;

/** The same land as a later map might show it: one street along the northern edge, and nothing else. */
export const oneStreet = () => Buffer.from(layer("transportation", grid.slice(0, 1)));
