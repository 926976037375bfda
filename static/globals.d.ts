// Names that the build supplies to the scripts in this folder.

/** The name of the build's folder, from src/bin/seal. */
declare const BUILD: string;
/** Each file to keep offline, with its integrity hash, from src/bin/seal. */
declare const FILES: Record<string, string>;

/** The worker's wasm, from src/bin/worker.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  serve(request: Uint8Array): void;
};
