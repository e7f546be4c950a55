// The kernel, in AssemblyScript. It owns no memory: its callers lay out the tables and buffers, and
// pass their addresses. docs/internals/engines.md describes them.
export { fillTree, keepBlocksAt } from "./automaton.as";
export { fillChain, startCopy } from "./chain.as";
export { checksum, writeLines } from "./output.as";
