// Writes one JSON Schema per kind of certificate, into schemas/ or the folder given.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { formats } from "../src/certificate/formats.ts";

const folder = process.argv[2] ?? "schemas";
for (const [kind, format] of Object.entries(formats)) {
  const schema = z.toJSONSchema(format, { target: "draft-2020-12" });
  writeFileSync(join(folder, `${kind}.schema.json`), `${JSON.stringify(schema, null, 2)}\n`);
}
