// Where the descendants of a column end up. Far down, nearly all of them have states of closed classes.

/** States with their children, of which there are two for a long one. */
export type Tree = { children: number[] }[];

/** States that all lie below one another, with nothing else below them. */
export interface ClosedClass {
  /** Numbered afresh: the state that each of `tree` stands for. */
  states: number[];
  tree: Tree;
  /** They take turns: the children of one phase are in the next. Mostly there is one phase. */
  phases: number[][];
}

function parentsOf(tree: Tree): number[][] {
  const parents = tree.map((): number[] => []);
  for (const [state, { children }] of tree.entries()) {
    for (const child of children) parents[child].push(state);
  }
  return parents;
}

/** Whether each state stands in infinitely many columns, if all occur and column 0 has state 0. */
export function recurring(tree: Tree): boolean[] {
  // Column 0 is its own first child, which is no recurrence. Any other cycle is one, and so is all below it.
  const parents = parentsOf(tree).map(({ length }) => length);
  const recurs = tree.map(() => true);
  const finite = parents[0] === 1 ? [0] : [];
  for (const state of finite) {
    recurs[state] = false;
    for (const child of tree[state].children) {
      if (child !== 0 && --parents[child] === 0) finite.push(child);
    }
  }
  return recurs;
}

function classBelow(whole: Tree, root: number): ClosedClass {
  const [states, depths, places] = [[root], [0], new Map([[root, 0]])];
  const tree: Tree = [];
  let period = 0;
  for (const [place, state] of states.entries()) {
    const children = whole[state].children.map((child) => {
      if (!places.has(child)) {
        places.set(child, states.push(child) - 1);
        depths.push(depths[place] + 1);
      }
      return places.get(child) as number;
    });
    for (const child of children) {
      // The period divides the difference of any two ways down to a state.
      for (let gap = depths[place] + 1 - depths[child]; gap > 0; )
        [period, gap] = [gap, period % gap];
    }
    tree.push({ children });
  }
  const phases = Array.from({ length: period }, (): number[] => []);
  for (const [place, depth] of depths.entries()) phases[depth % period].push(place);
  return { states, tree, phases };
}

export function closedClasses(tree: Tree): ClosedClass[] {
  const parents = parentsOf(tree);
  const markAbove = (state: number, marked: Uint8Array): void => {
    marked[state] = 1;
    for (const stack = [state]; stack.length > 0; ) {
      for (const parent of parents[stack.pop() as number]) {
        if (!marked[parent]) stack.push(parent);
        marked[parent] = 1;
      }
    }
  };
  // No root has an earlier root below it, and each state has a root below it. So the last root lies
  // in a closed class, and so does any other that has no later one below it.
  const [seen, above] = [new Uint8Array(tree.length), new Uint8Array(tree.length)];
  const roots: number[] = [];
  for (const state of tree.keys()) {
    if (seen[state]) continue;
    roots.push(state);
    markAbove(state, seen);
  }
  const classes: ClosedClass[] = [];
  for (const root of roots.reverse()) {
    if (above[root]) continue;
    classes.push(classBelow(tree, root));
    markAbove(root, above);
  }
  return classes.reverse();
}
