// The part that unpacks the others, since Chromium offers a script no Brotli. It is not bundled
// with the loader: a later visit needs none of it, and its memory can go once the game has started.
import init, { BrotliStreamResultCode, DecompressStream } from "brotli-dec-wasm/web";

// Each call copies its input and makes room for its output, so both are kept small.
const INPUT_BYTES = 1 << 15;
const OUTPUT_BYTES = 1 << 17;

function unpacker() {
  const decoder = new DecompressStream();
  return new TransformStream({
    transform(chunk, out) {
      let [offset, code] = [0, null];
      while (offset < chunk.length || code === BrotliStreamResultCode.NeedsMoreOutput) {
        if (code === BrotliStreamResultCode.ResultSuccess) throw new Error("Bytes after the end");
        const result = decoder.decompress(chunk.subarray(offset, offset + INPUT_BYTES), OUTPUT_BYTES);
        out.enqueue(result.buf);
        offset += result.input_offset;
        code = result.code;
        result.free();
      }
    },
    flush: () => decoder.free(),
  });
}

/** Resolves to a function that makes a stream like a DecompressionStream. */
export const start = (wasm) => init({ module_or_path: wasm }).then(() => unpacker);
