export const name = ({ w, z, R, D, A, Hin, Q, Hout }) =>
  `${w} ${z} {${R}} {${D}} {${A}} ${Hin} ${Q} ${Hout}`;

export const meetsCondition15 = ({ w, z, R, D }) =>
  w < 5 && z > -5 && z < 6 && R.concat(D).every((x) => [1, 2, 3, 4].includes(x));

const isUpperColumn = (symbol) => symbol >> 1;
const isUpperRow = (symbol) => symbol & 1;
const lower = (set, by) => set.flatMap((x) => (x < by ? [] : x - by)).sort((a, b) => a - b);

/** Whether a stored upper column has `slope` h + G(h) = `value`. */
function isStored(Hin, Q, slope, value) {
  for (let h = 0, G = 0; h < Q.length; h++) {
    G += isUpperColumn(Q[h]);
    if (isUpperColumn(Q[h]) && slope * h + G === value) return true;
  }
  for (let h = -1, G = 0; h >= -Hin.length; h--) {
    if (isUpperColumn(Hin.at(h)) && slope * h + G === value) return true;
    G -= isUpperColumn(Hin.at(h));
  }
  return false;
}

/** Algorithm 1 on the queue Q, as far as that goes: it stops with `short` where it needs more. */
function attempt({ w, z, R, D, A, Hin, Hout }, Q) {
  if (Q.length < z) return { short: true };
  let r = 0;
  for (; r <= w; r++) {
    if (R.includes(r) || A.includes(r) || D.includes(w - r)) continue;
    if (Q.length <= r || Q.length <= (z + r) >> 1) return { short: true };
    if (!isUpperRow(Q[r]) && !isStored(Hin, Q, 2, z + r)) break;
  }
  const symbol = String((r > w ? 2 : 0) + (isStored(Hin, Q, 1, z) ? 1 : 0));
  if (r <= w) [R, D, A] = [R.concat(r), D.concat(w - r), A.concat(r)];
  let nu = 0;
  while (D.includes(nu)) nu++;
  let passed = 0;
  for (let mu = 0; mu <= 6; passed += isUpperColumn(Q[mu++])) {
    if (Q.length <= mu) return { symbol, short: true };
    if (R.includes(mu) || isUpperRow(Q[mu])) continue;
    const next = {
      w: w + 1 - mu - nu,
      z: z + 1 - mu - passed,
      R: lower(R, mu),
      D: lower(D, nu),
      A: lower(A, mu + 1),
      Hin: Hin.slice(mu) + Q.slice(0, mu),
      Q: Q.slice(mu),
      Hout: Hout.slice(1) + symbol,
    };
    return { symbol, next };
  }
  return { symbol, fails: true };
}

/**
 * Every attempt at the step, smaller labels first. One may have written a `symbol`, and it reaches
 * a `next` state, or `fails`, or `asks` a vertex for its labels and is tried again with each.
 */
export function attempts(state, graph, Q = state.Q) {
  const result = attempt(state, Q);
  if (!result.short) return [result];
  const asks = (state.Hin + Q).slice(Q.length);
  const labels = graph.get(asks);
  if (labels === undefined) return [{ fails: true }];
  const longer = [...labels].flatMap((label) => attempts(state, graph, Q + label));
  return [{ symbol: result.symbol, asks }, ...longer];
}
