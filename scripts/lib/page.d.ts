// The globals that the page, its loader and the benchmarks share.

declare module "bindings" {
  export default function start(options: { module_or_path: Response }): Promise<unknown>;
}

/** Unpacked, as the build has measured it. */
declare const FIRST_PART_BYTES: number;

interface Window {
  torchAndArrow: Record<string, (...parameters: unknown[]) => Promise<unknown>>;
  wasmBytes: () => number;
}
