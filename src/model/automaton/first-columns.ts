/**
 * The first column of each state of a tree in which column 0 has state 0 and every state occurs.
 * Breadth first, with the digit 0 first, is the order of the columns.
 */
export function firstColumns(tree: { children: number[] }[]): bigint[] {
  const firsts = new Map([[0, { n: 0n, s: 0n }]]);
  const columns: bigint[] = new Array(tree.length);
  for (const [state, { n, s }] of firsts) {
    columns[state] = n;
    for (const [digit, child] of tree[state].children.entries()) {
      if (!firsts.has(child))
        firsts.set(child, { n: s + BigInt(digit), s: s + n + BigInt(2 * digit) });
    }
  }
  return columns;
}
