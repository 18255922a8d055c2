const MAX_FILE_MIB = 256;
const GZIP_MAGIC = '31,139';

async function decompressGzip(file: File): Promise<Blob> {
  const chunks: BlobPart[] = [];
  let byteCount = 0;
  const sink = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      byteCount += chunk.length;
      if (byteCount > MAX_FILE_MIB * 2 ** 20) throw new RangeError();
      chunks.push(chunk);
    },
  });
  try {
    await file.stream().pipeThrough(new DecompressionStream('gzip')).pipeTo(sink);
  } catch (cause) {
    const problem =
      cause instanceof RangeError
        ? `decompresses to over ${MAX_FILE_MIB} MiB`
        : 'is a corrupt or truncated gzip file';
    throw new Error(`${file.name} ${problem}.`, { cause });
  }
  return new Blob(chunks);
}

/** Reads a text file, plain or gzipped. Unlike `file.text()`, a FileReader honours a UTF-16 byte-order mark. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_MIB * 2 ** 20) throw new Error(`${file.name} is larger than ${MAX_FILE_MIB} MiB.`);
  const isGzip = String(new Uint8Array(await file.slice(0, 2).arrayBuffer())) === GZIP_MAGIC;
  const blob = isGzip ? await decompressGzip(file) : file;
  const text = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(blob);
  });
  if (text.includes('\0'))
    throw new Error(`${file.name} is a binary file. Choose a text file, plain or gzipped.`);
  return text;
}

export function downloadFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
