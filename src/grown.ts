/** A longer copy of an array. */
export function grown<T extends Int32Array | Uint16Array | Uint8Array>(array: T, atLeast = 0): T {
  const Same = array.constructor as new (length: number) => T;
  const longer = new Same(Math.max(atLeast, array.length * (array.length < 2 ** 16 ? 4 : 2)));
  longer.set(array);
  return longer;
}
