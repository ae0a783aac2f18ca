// Half of Python's memory is zeros, which would only take time to read and to check.
// The stored form is a count, the numbers of that many blocks, and those blocks.
const BLOCK = 1024; // words

export function withoutZeros(buffer) {
  const words = new Uint32Array(buffer);
  const block = (number) => words.subarray(number * BLOCK, (number + 1) * BLOCK);
  const used = [...Array(Math.ceil(words.length / BLOCK)).keys()].filter((n) => block(n).some(Boolean));
  const stored = new Uint32Array(1 + used.length * (1 + BLOCK));
  stored.set([used.length, ...used]);
  used.forEach((number, at) => stored.set(block(number), 1 + used.length + at * BLOCK));
  return stored.buffer;
}

/** Up to the last block that is in use: fresh memory is zero anyway. */
export function withZeros(buffer) {
  const stored = new Uint32Array(buffer);
  const used = stored.subarray(1, 1 + stored[0]);
  const blocks = stored.subarray(1 + used.length);
  const words = new Uint32Array((used.at(-1) + 1) * BLOCK);
  used.forEach((number, at) => words.set(blocks.subarray(at * BLOCK, (at + 1) * BLOCK), number * BLOCK));
  return words.buffer;
}
