// The globals that the page, its loader and the benchmarks share.

declare function wasm_bindgen(options: { module_or_path: Response }): Promise<unknown>;

interface Window {
  torchAndArrow: Record<string, (...parameters: unknown[]) => Promise<unknown>>;
  wasmBytes: () => number;
}
