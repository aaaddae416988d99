// scripts/post-build puts this at the top of the script that loads the later parts, where it hides the browser's `fetch`.
// That script compiles only what is served as `application/wasm`, and some hosts don't know that type.
/** @param {URL} address */
export async function fetch(address) {
  const { body, status } = await globalThis.fetch(address);
  return new Response(body, { status, headers: { "content-type": "application/wasm" } });
}
