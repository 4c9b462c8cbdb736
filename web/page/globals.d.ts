// The globals of miniquad's gl.js that the glue uses.
declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, (...values: number[]) => unknown> };
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: { main(): void; frame(): void; resize(width: number, height: number): void };
declare function resize(target: HTMLCanvasElement, onResize: (width: number, height: number) => void): void;
// The bundler gives this to the service worker.
declare const SITE: { version: string; files: string[]; named: string[] };
// The bundler gives this to the glue: the address of each pack, by its name.
declare const PACKS: Record<string, string>;
// The bundler gives this to the glue and the cover: the sentences of each language, by its code.
declare const PAGE_TEXTS: Record<string, Record<string, string>>;
