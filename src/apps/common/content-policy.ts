/** The web app may load nothing but its own files. The Codebreaker coach is WebAssembly, which needs its own consent. */
export const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
