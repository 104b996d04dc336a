// See `scripts/downloads.mjs`.

declare module "*?download" {
  const file: { url: string; bytes: number };
  export default file;
}
