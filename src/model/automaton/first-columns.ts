import { childOf, nodeAt, type TreeNode } from "../../numbers/zeckendorf.ts";

/**
 * The first column of each state of a tree in which column 0 has state 0 and every state occurs.
 * Breadth first, with the digit 0 first, is the order of the columns.
 */
export function firstColumns(tree: { children: number[] }[]): TreeNode[] {
  const firsts = new Map([[0, nodeAt(0n)]]);
  for (const [state, node] of firsts) {
    for (const [digit, child] of tree[state].children.entries()) {
      if (!firsts.has(child)) firsts.set(child, childOf(node, digit));
    }
  }
  return tree.map((_, state) => firsts.get(state) as TreeNode);
}
