import { z } from "zod";
import { InputError } from "../errors.ts";

/**
 * A value that fits a format, with its keys in the format's order. zod would collect every fault,
 * which can exhaust the heap, so it is shown one small part at a time and the first fault is thrown.
 */
export function conform<T>(format: z.ZodType<T>, value: unknown): T {
  const path: (string | number)[] = [];
  const fault = (message: string): never => {
    throw new InputError(`it does not fit the format (schema) at /${path.join("/")}: ${message}`);
  };

  function below(step: string | number, type: z.core.$ZodType, item: unknown): unknown {
    path.push(step);
    const result = visit(type, item);
    path.pop();
    return result;
  }

  function visit(type: z.core.$ZodType, item: unknown): unknown {
    if (Array.isArray(item) && type instanceof z.ZodArray) {
      return item.map((member, i) => below(i, type.element, member));
    }
    if (Array.isArray(item) && type instanceof z.ZodTuple) {
      const { items } = type.def;
      if (item.length !== items.length) fault(`expected ${items.length} items, not ${item.length}`);
      return items.map((member, i) => below(i, member, item[i]));
    }
    if (item && Object.getPrototypeOf(item) === Object.prototype && type instanceof z.ZodObject) {
      const fields = item as Record<string, unknown>;
      const entries = Object.keys(type.shape).map((key) => [
        key,
        below(key, type.shape[key], fields[key]),
      ]);
      const stray = Object.keys(fields).find((key) => !Object.hasOwn(type.shape, key));
      if (stray !== undefined) fault(`Unrecognized key: ${JSON.stringify(stray.slice(0, 40))}`);
      return Object.fromEntries(entries);
    }
    const { data, error } = z.safeParse(type, item);
    return error ? fault(error.issues[0].message) : data;
  }

  return visit(format, value) as T;
}
