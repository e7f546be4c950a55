/**
 * The numbers of n-queens solutions for n = 0..27, as the On-Line Encyclopedia of Integer Sequences
 * lists them in A000170. They are quoted, not computed, and whatever shows one must say so.
 */
export const publishedCounts: readonly bigint[] = [
  1n,
  1n,
  0n,
  0n,
  2n,
  10n,
  4n,
  40n,
  92n,
  352n,
  724n,
  2680n,
  14200n,
  73712n,
  365596n,
  2279184n,
  14772512n,
  95815104n,
  666090624n,
  4968057848n,
  39029188884n,
  314666222712n,
  2691008701644n,
  24233937684440n,
  227514171973736n,
  2207893435808352n,
  22317699616364044n,
  234907967154122528n,
];

/** Intervals for the n-queens constant alpha, quoted from their sources. */
export const publishedIntervals: [source: string, low: string, high: string][] = [
  ["Simkin (arXiv:2107.13460)", "1.94", "1.9449"],
  ["Nobel, Agrawal and Boyd (arXiv:2112.03336)", "1.944000752", "1.944001082"],
  ["The preprint arXiv:2610.24944", "1.9440010223327", "1.9440010262694"],
];
