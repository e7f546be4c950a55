import { readFileSync, writeFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { formats } from "../../src/certificate/formats.ts";

/** Has ajv compile the published schemas now, so that `import` need not each time that it starts. */
export function compileSchemas(): void {
  const ajv = new Ajv2020({ strict: true, code: { source: true, esm: true } });
  const kinds = Object.keys(formats);
  const schemas = Object.fromEntries(
    kinds.map((kind) => [kind, JSON.parse(readFileSync(`schemas/${kind}.schema.json`, "utf8"))]),
  );
  for (const kind of kinds) ajv.addSchema(schemas[kind], kind);
  const names = Object.fromEntries(kinds.map((kind, i) => [`kind${i}`, kind]));
  const table = Object.entries(names).map(([name, kind]) => `"${kind}": ${name}`);
  const fault = "{ instancePath: string; message: string; params: Record<string, string> }";
  writeFileSync(
    "generated/schemas.ts",
    `// @ts-nocheck\n${standalone.default(ajv, names)}\n` +
      `export const schemas: Record<string, object> = ${JSON.stringify(schemas)};\n` +
      `type Validator = ((value: unknown) => boolean) & { errors: ${fault}[] };\n` +
      `export const validators: Record<string, Validator> = { ${table.join(", ")} };\n`,
  );
}
