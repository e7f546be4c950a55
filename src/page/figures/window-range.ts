/** The windows whose construction the page offers to run. */
export const WINDOWS: number[] = Array.from({ length: 37 }, (_, i) => 4 + i);

/** The checker accepts no shorter window. */
export const FIRST_PROOF = 12;
