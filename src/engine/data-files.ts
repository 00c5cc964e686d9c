/** Reads a file of the package's `data/` folder: from disk in Node, over HTTP in a browser. */
export async function readDataFile(name: string): Promise<Uint8Array<ArrayBuffer>> {
  // Every bundle is two folders deep, like this file. Web bundlers recognise this form and copy the files.
  const url = new URL(`../../data/${name}`, import.meta.url);
  // biome-ignore lint/style/noRestrictedGlobals: the one place where Node and the browser differ
  if (url.protocol === 'file:') return process.getBuiltinModule('node:fs').readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${name} (HTTP ${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The package's own files are trusted to have the shape that the build gave them. */
export async function readDataJson<Shape>(name: string): Promise<Shape> {
  return JSON.parse(new TextDecoder().decode(await readDataFile(name))) as Shape;
}

/** Loads on first use and keeps the result. A failure is not kept, so a browser that was offline can try again. */
export function lazily<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  return () => {
    loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
