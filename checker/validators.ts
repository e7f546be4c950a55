import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import automaton from "../schemas/automaton.schema.json" with { type: "json" };
import invariant from "../schemas/invariant.schema.json" with { type: "json" };
import nQueensConstant from "../schemas/n-queens-constant.schema.json" with { type: "json" };

const schemas: Record<string, object> = {
  invariant,
  automaton,
  "n-queens-constant": nQueensConstant,
};

const ajv = new Ajv2020({ strict: true });

/** The test of a kind's JSON Schema. ajv compiles each schema once, when first asked for it. */
export function validator(kind: string): ValidateFunction {
  return ajv.compile(schemas[kind]);
}
