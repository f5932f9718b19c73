import { createHash } from 'node:crypto';
import { DefaultDeserializer, DefaultSerializer } from 'node:v8';

/** Of the payload, and of the inputs and outputs of the jobs in it. */
const PAYLOAD_VERSION = 1;

/** A job's input or output in a queue. */
export interface Payload {
  readonly version: number;
  /** V8's serialization, in base64. A column in shared memory is only a place in one of `blobs`. */
  readonly value: string;
  /** The SHA-256 of each shared buffer. */
  readonly blobs: readonly string[];
}

// Node documents these hooks for subclasses, but its types leave them out.
declare module 'node:v8' {
  interface DefaultSerializer {
    _writeHostObject(view: ArrayBufferView): void;
  }
  interface DefaultDeserializer {
    _readHostObject(): ArrayBufferView;
  }
}

const hashes = new WeakMap<SharedArrayBuffer, string>();

function hashOf(buffer: SharedArrayBuffer): string {
  const hash = hashes.get(buffer) ?? createHash('sha256').update(new Uint8Array(buffer)).digest('hex');
  hashes.set(buffer, hash);
  return hash;
}

class Writer extends DefaultSerializer {
  readonly buffers: SharedArrayBuffer[] = [];
  apart = true;

  override _writeHostObject(view: ArrayBufferView): void {
    const { buffer } = view;
    if (!(this.apart && view instanceof Float64Array && buffer instanceof SharedArrayBuffer)) {
      this.writeUint32(0);
      super._writeHostObject(view);
      return;
    }
    this.writeUint32(this.buffers.indexOf(buffer) + 1 || this.buffers.push(buffer));
    this.writeDouble(view.byteOffset);
    this.writeDouble(view.length);
  }
}

class Reader extends DefaultDeserializer {
  buffers: readonly SharedArrayBuffer[] = [];

  override _readHostObject(): ArrayBufferView {
    const buffer = this.buffers[this.readUint32() - 1];
    return buffer ? new Float64Array(buffer, this.readDouble(), this.readDouble()) : super._readHostObject();
  }
}

/** With `apart`, shared buffers are left for the caller to send. Each is hashed once, so it must not change. */
export function pack(value: unknown, apart = true): { payload: Payload; buffers: readonly SharedArrayBuffer[] } {
  const writer = new Writer();
  writer.apart = apart;
  writer.writeHeader();
  writer.writeValue(value);
  const { buffers } = writer;
  return {
    payload: { version: PAYLOAD_VERSION, value: writer.releaseBuffer().toString('base64'), blobs: buffers.map(hashOf) },
    buffers,
  };
}

export function unpack({ version, value }: Payload, buffers: readonly SharedArrayBuffer[] = []): unknown {
  if (version !== PAYLOAD_VERSION) {
    throw new Error(
      `A job of version ${version} reached a program of version ${PAYLOAD_VERSION}. Install the same release on every machine.`,
    );
  }
  const reader = new Reader(Buffer.from(value, 'base64'));
  reader.buffers = buffers;
  reader.readHeader();
  return reader.readValue();
}
