// Prints the variables that a statement can see, as JavaScript itself has them. It is run by `eval` in QuickJS, so
// the tracer does not see it.

/** @type {(value: any, within: unknown[]) => unknown} */
function plain(value, within) {
  if (typeof value === "bigint" || typeof value === "number")
    return Number.isFinite(Number(value)) ? Number(value) : "<odd>";
  if (typeof value === "function" || typeof value === "symbol" || value === globalThis) return "<opaque>";
  if (typeof value !== "object" || value === null) return value ?? null;
  if (within.includes(value)) return "<cycle>";
  /** @type {(item: unknown) => unknown} */
  const inner = (item) => plain(item, [...within, value]);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = Array.from(/** @type {unknown[]} */ (value), inner);
    const others = Object.entries(value).filter(([key]) => !/^\d+$/.test(key));
    const entries = others.map(([key, item]) => [/^-\d+$/.test(key) ? Number(key) : key, inner(item)]);
    return entries.length > 0 ? { items, entries } : items;
  }
  if (value instanceof Set) return { entries: Array.from(value, (key) => [inner(key), null]) };
  if (value instanceof Map) return { entries: Array.from(value, (pair) => pair.map(inner)) };
  if (value instanceof Error || value instanceof RegExp || Symbol.toStringTag in value) return "<opaque>";
  const fields = Object.entries(Object.getOwnPropertyDescriptors(value)).filter(([, field]) => "value" in field);
  return { entries: fields.map(([key, field]) => [key.replace("ǂ", "#"), inner(field.value)]) };
}

/** @type {(names: string[], read: (name: string) => unknown) => void} */
export function testify(names, read) {
  const visible = names.flatMap((name) => {
    try {
      return [[name, plain(read(name), [])]];
    } catch (error) {
      return /not initialized/.test(String(error)) ? [[name, "<unborn>"]] : [];
    }
  });
  console.log(`witness ${JSON.stringify(Object.fromEntries(visible))}`);
}
