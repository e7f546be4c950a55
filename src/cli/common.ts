// What main.ts and the commands must have one copy of. The build bundles each command apart.
export * from "commander";
export * from "../errors.ts";
export * from "./output.ts";
