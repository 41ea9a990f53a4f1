// A Worker: it runs the Go module that it is sent, and gives that the page's messages and the shelves.
import "go:wasm_exec";
import { gunzipSync } from "./fflate/fflate.js";
import * as shelves from "./shelves.js";

/** @type {Message[]} */
const queue = [];
/** @type {(() => void) | undefined} */
let wake;

/** Go calls this for each message in turn. */
async function nextMessage() {
  if (queue.length === 0) await new Promise((resolve) => (wake = () => resolve(undefined)));
  return queue.shift();
}

/** @param {Blob | string} module */
async function unpack(module) {
  const packed = typeof module === "string" ? new Blob([fromBase64(module)]) : module;
  if (!globalThis.DecompressionStream) return gunzipSync(new Uint8Array(await packed.arrayBuffer())); // Safari before 16.4
  return new Response(packed.stream().pipeThrough(new globalThis.DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

/** @type {WebAssembly.Memory | undefined} */
let memory;

/** @param {Blob | string} module */
async function run(module) {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await unpack(module), go.importObject);
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  postMessage({ kind: "ready" });
  await go.run(instance);
}

const die = () => postMessage({ kind: "died" });

Object.assign(globalThis, { nextMessage, shelves });
addEventListener("unhandledrejection", die); // Go runs inside promises' callbacks, so that is where a trap shows
addEventListener("message", ({ data }) => {
  if ("module" in data) {
    run(data.module).then(die, die);
  } else if (data.kind === "ping") {
    postMessage({ kind: "pong", id: memory?.buffer.byteLength });
  } else {
    queue.push(data);
    wake?.();
  }
});
