// The folder reference/ is the kind `invariant` a third time, for tests only. It shares no code
// with checker/ or src/. It builds consistent forgeries, and is the oracle for random changes.

/** The real board before column n >= 1: m, U(m - 1), sigma_1 .. sigma_(n-1) and the state. */
export function startingBoard(L, n) {
  const q = [];
  const isAttacked = (y) => q.some((row, x) => [0, q.length - x].includes(Math.abs(y - row)));
  while (q.length < n) {
    let y = 0;
    while (isAttacked(y)) y++;
    q.push(y);
  }
  const sigma = q.map((y, i) => 2 * (y > i) + q.slice(0, i).includes(i));
  const word = (from, to) => sigma.slice(Math.max(1, from), to).join("");
  const overLower = (f) => q.flatMap((y, x) => (y < x && f(x, y) >= 0 ? f(x, y) : []));
  const set = (f) => overLower(f).sort((a, b) => a - b);

  let [m, d] = [0, 1];
  while (q.includes(m)) m++;
  while (overLower((x, y) => x - y).includes(d)) d++;
  const U = q.filter((y, x) => x < m && y > x).length;
  const state = {
    w: n - m - d,
    z: n - m - U,
    R: set((_, y) => y - m),
    D: set((x, y) => x - y - d),
    A: set((x, y) => x + y - n - m),
    Hin: word(m - L, m),
    Q: word(m, n),
    Hout: word(n - L, n),
  };
  return { m, U, word: word(1, n), state };
}

/** Each window of a word with the symbol after it. */
export function edgesOf(word, L) {
  return [...word.slice(L)].map((label, i) => [word.slice(i, i + L), label]);
}
