// The greedy rule for tests, sharing nothing with src/ or checker/ and using no lemma.

/** q(0)..q(count - 1). It skips only rows and diagonals that it has seen taken. */
export function realRows(count) {
  const q = new Int32Array(count);
  const row = new Uint8Array(3 * count + 1);
  const diagonal = new Uint8Array(4 * count + 1);
  const antidiagonal = new Uint8Array(4 * count + 1);
  let lowest = 0;
  let [below, above] = [0, 0];
  for (let x = 0; x < count; x++) {
    let y = lowest;
    while (row[y] || diagonal[count + y - x] || antidiagonal[y + x]) {
      y = below <= y - x && y - x < above ? x + above : y + 1;
    }
    q[x] = y;
    row[y] = diagonal[count + y - x] = antidiagonal[y + x] = 1;
    while (row[lowest]) lowest++;
    while (diagonal[count + above]) above++;
    while (diagonal[count + below - 1]) below--;
  }
  return q;
}

/** The queen word in digits, with "-" at index 0. */
export function realWord(q) {
  const codes = new Uint8Array(q.length).fill(48);
  for (let x = 1; x < q.length; x++) {
    if (q[x] < x) continue;
    codes[x] += 2;
    if (q[x] < q.length) codes[q[x]] += 1;
  }
  codes[0] = 45;
  return new TextDecoder().decode(codes);
}

export function realSides(q) {
  return new TextDecoder().decode(Uint8Array.from(q, (y, x) => (y >= x ? 85 : 76)));
}
