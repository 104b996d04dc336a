// Strips TypeScript's types. It is a script of its own, put before the worker's, so JavaScript does not download it.

import { transform } from "sucrase";

/** Sucrase drops a namespace with all that is in it. Files use one only to keep their names apart from others'. */
function withoutNamespaces(source: string): string {
  return source.replace(/^(?:export )?namespace [\w$]+ *\{(.*?)^\}/gms, "$1");
}

export function stripTypes(source: string): string {
  return transform(withoutNamespaces(source), { transforms: ["typescript"], disableESTransforms: true }).code;
}
