// Fetching and unpacking the files of Python, which lie beside this script.

export const addressOf = (name) => new URL(name, import.meta.url).href;

export async function download(name) {
  const reply = await fetch(addressOf(name));
  if (!reply.ok) throw new Error(`${name} gave ${reply.status}`);
  return reply;
}

// Its bytes, or null.
export function downloadAtOnce(name) {
  try {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "arraybuffer" });
    request.open("GET", addressOf(name), false);
    request.send();
    return request.status === 200 ? request.response : null;
  } catch {
    return null;
  }
}

// Follows a download to its last byte. It must be called before anything else reads that.
export async function counted(response, onBytes = () => {}) {
  await (await response).clone().body.pipeTo(new WritableStream({ write: (piece) => onBytes(piece.length) }));
}

// Some hosts mark a .tgz as encoded, and then the browser has unzipped it already.
export const isZipped = (bytes) => bytes[0] === 0x1f;

export async function unzipped(response) {
  const bytes = new Uint8Array(await (await response).arrayBuffer());
  if (!isZipped(bytes)) return bytes;
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// Python's own tarfile would take many times as long.
export function untar(bytes, FS, folder) {
  const decoder = new TextDecoder();
  const field = (at, length) => decoder.decode(bytes.subarray(at, at + length)).split("\0")[0];
  for (let at = 0; bytes[at]; ) {
    const path = [folder, field(at + 345, 155), field(at, 100)].filter(Boolean).join("/");
    const size = parseInt(field(at + 124, 12), 8);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at + 512, at + 512 + size), { canOwn: true });
    at += 512 * (1 + Math.ceil(size / 512));
  }
}
