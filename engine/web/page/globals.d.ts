// What browsers have, or the page adds, and TypeScript 4.8 does not know.

declare const DecompressionStream: new (format: "gzip") => TransformStream<Uint8Array, Uint8Array>;

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Window {
  enfilade: object;
}
