// Fetches one part of the runtime, and unpacks and checks it while it streams.

export class LoadFault extends Error {
  constructor(cause, detail) {
    super(detail);
    this.cause = cause;
  }
}

// Brotli has no checksum, and a page on plain http no crypto.subtle. This is zlib's CRC-32.
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit += 1) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes, earlier) {
  let crc = ~earlier;
  for (let at = 0; at < bytes.length; at += 1) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[at]) & 255];
  return ~crc >>> 0;
}

/** compileStreaming insists on this type, and the other parts do not mind it. */
export const AS_WASM = { "Content-Type": "application/wasm" };

/**
 * Resolves to the `value` that `consume` makes of a Response with the content, and to the chunks,
 * `packed` and `unpacked`. `unpacker` resolves to the stream that turns the one into the other.
 */
export async function download(part, unpacker, consume, { cache, signal, onBytes }) {
  const response = await fetch(part.url, { cache, signal, priority: "low" }).catch(() => offTheAir(part));
  if (!response.ok) throw new LoadFault("network", `${part.url}: HTTP ${response.status}`);
  // A download manager takes the request for itself, and leaves the page this empty answer.
  if (response.status === 204) throw new LoadFault("taken", `${part.url}: HTTP 204`);

  const [toCheck, toUnpack] = response.body.tee();
  const checked = receive(part, toCheck.getReader(), onBytes);
  const unpacked = [];
  const collector = new TransformStream({
    transform(chunk, out) {
      unpacked.push(chunk);
      out.enqueue(chunk);
    },
    flush: () => checked, // so no script runs unchecked
  });
  const consumed = unpacker().then((stream) =>
    consume(new Response(toUnpack.pipeThrough(stream).pipeThrough(collector), { headers: AS_WASM })),
  );
  // Bad bytes can trip the decoder or the consumer early. The check says whose fault that was.
  consumed.catch(() => {});
  return { packed: await checked, value: await consumed, unpacked };
}

function offTheAir(part) {
  throw new LoadFault("network", part.url);
}

/** Calls `onBytes` with the share of the part that has arrived. */
async function receive(part, reader, onBytes) {
  const chunks = [];
  let [size, crc] = [0, 0];
  for (;;) {
    const { value: chunk } = await reader.read().catch(() => offTheAir(part));
    if (!chunk) break;
    chunks.push(chunk);
    size += chunk.length;
    crc = crc32(chunk, crc);
    onBytes(Math.min(1, size / part.size));
  }
  if (size !== part.size || crc !== part.crc) throw new LoadFault("damaged", part.url);
  return chunks;
}
