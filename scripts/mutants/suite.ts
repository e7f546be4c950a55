// Loads a test file with as much of vitest as the checker's tests use. Starting vitest itself costs
// many times what a mutant's tests do. The matchers and spies are vitest's own.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import * as matchers from "@vitest/expect";
import { fn, restoreAllMocks, spyOn } from "@vitest/spy";

type Action = (...args: unknown[]) => unknown;
type Exports = Record<string, unknown>;
type Factory = (original: () => Promise<Exports>) => Exports | Promise<Exports>;
/** Runs a module's compiled code, given what vite's names for imports and exports stand for. */
export type Module = (names: Exports) => Promise<void>;

export interface Suite {
  tests: Map<string, () => Promise<void>>;
  afterAll: Action[];
}

const { chai, JestExtend, JestChaiExpect, JestAsymmetricMatchers, GLOBAL_EXPECT } = matchers;
for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin);
const { expect } = chai;
Object.assign(globalThis, { [GLOBAL_EXPECT]: expect });

/** `test` or `describe`, with its `each`. */
function withEach(declare: (title: string, body: Action) => void): unknown {
  const each = (rows: unknown[]) => (title: string, body: Action) => {
    const areLists = rows.every(Array.isArray);
    rows.forEach((row, i) => {
      const args = areLists ? (row as unknown[]) : [row];
      const label = typeof args[0] === "string" ? args[0].slice(0, 80) : i;
      declare(`${title} [${label}]`, () => body(...args));
    });
  };
  return Object.assign(declare, { each });
}

/** As under vitest, each test file has its own mocks and its own copy of every module. */
export async function loadSuite(file: string, moduleAt: (path: string) => Module): Promise<Suite> {
  const suite: Suite = { tests: new Map(), afterAll: [] };
  const afterEach: Action[] = [];
  const onFinished: Action[] = [];
  const stubbed = new Map<string, unknown>();
  const factories = new Map<string, Factory>();
  const [real, mocked] = [new Map<string, Exports>(), new Map<string, Exports>()];
  const dynamicImports: Promise<unknown>[] = [];

  const vitest = {
    expect,
    describe: withEach((_, body) => body()),
    test: withEach((title, body) => {
      while (suite.tests.has(title)) title += "'";
      suite.tests.set(title, async () => {
        await body();
        for (const hook of [...afterEach, ...onFinished.splice(0)]) await hook();
      });
    }),
    afterAll: (hook: Action) => suite.afterAll.push(hook),
    afterEach: (hook: Action) => afterEach.push(hook),
    onTestFinished: (hook: Action) => onFinished.push(hook),
  };
  const vi = {
    fn,
    spyOn,
    restoreAllMocks,
    hoisted: (make: Action) => make(),
    dynamicImportSettled: () => Promise.allSettled(dynamicImports).then(() => setImmediate()),
    stubGlobal(name: string, value: unknown): void {
      if (!stubbed.has(name)) stubbed.set(name, Reflect.get(globalThis, name));
      Reflect.set(globalThis, name, value);
    },
    unstubAllGlobals: () => Object.assign(globalThis, Object.fromEntries(stubbed)),
  };

  async function importFrom(from: string, name: string): Promise<Exports> {
    const pathOf = (to: string): string => (to.startsWith(".") ? join(dirname(from), to) : to);
    if (name === "vitest") {
      const mock = (to: string, factory: Factory): unknown => factories.set(pathOf(to), factory);
      return { ...vitest, vi: { ...vi, mock } };
    }
    const path = pathOf(name);
    const factory = factories.get(path);
    if (factory && !mocked.has(path)) mocked.set(path, await factory(() => load(path)));
    return mocked.get(path) ?? load(path);
  }

  async function load(path: string): Promise<Exports> {
    if (path.endsWith(".json")) return { default: JSON.parse(readFileSync(path, "utf8")) };
    if (!path.endsWith(".ts")) return import(path.startsWith("dist/") ? url(path) : path);
    const exports = real.get(path) ?? {};
    if (real.has(path)) return exports;
    real.set(path, exports);
    await moduleAt(path)({
      __vite_ssr_exportName__: (name: string, get: () => unknown) =>
        Object.defineProperty(exports, name, { get, enumerable: true, configurable: true }),
      __vite_ssr_import_meta__: { url: url(path) },
      __vite_ssr_import__: (name: string) => importFrom(path, name),
      __vite_ssr_dynamic_import__(name: string) {
        dynamicImports.push(importFrom(path, name));
        return dynamicImports.at(-1);
      },
    });
    return exports;
  }

  await load(file);
  return suite;
}

const url = (path: string): string => pathToFileURL(path).href;
