// What a runtime is asked to do. See docs/trace.md.

export type Language = "python" | "java" | "cpp" | "javascript" | "typescript";

export interface Order {
  language: Language;
  source: string;
  entries: string[];
  inputs: number[][];
  traced: boolean;
  limits: { ms: number; depth: number; memoryBytes: number; printed: number; events: number };
}
