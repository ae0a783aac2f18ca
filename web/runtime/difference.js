// Most of Python's memory is the same after it has started as before, and storing that part would
// only make more to read and to check. A difference is a count, the numbers of that many blocks,
// and those blocks.
const BLOCK = 1024; // words

const blockOf = (words, number) => words.subarray(number * BLOCK, (number + 1) * BLOCK);

export function difference(before, after) {
  const changed = [...Array(after.length / BLOCK).keys()].filter((number) =>
    blockOf(after, number).some((word, at) => word !== before[number * BLOCK + at]),
  );
  const stored = new Uint32Array(1 + changed.length * (1 + BLOCK));
  stored.set([changed.length, ...changed]);
  const blocks = stored.subarray(1 + changed.length);
  changed.forEach((number, at) => blocks.set(blockOf(after, number), at * BLOCK));
  return stored;
}

export function applyDifference(memory, stored) {
  const changed = stored.subarray(1, 1 + stored[0]);
  const blocks = stored.subarray(1 + changed.length);
  changed.forEach((number, at) => memory.set(blockOf(blocks, at), number * BLOCK));
}
