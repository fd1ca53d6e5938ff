// The file holds a length, then all but the typed arrays in V8's own format, then those arrays, then a checksum.
// The arrays are most of an index. They go straight between memory and the file, so it is never held twice.
import { createHash } from 'node:crypto'
import { closeSync, fstatSync, openSync, readSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { DefaultSerializer, Deserializer } from 'node:v8'
import { BoardIndex } from '../embedded/board-index.ts'

type Numbers = Buffer | Int32Array

export interface IndexFile {
  index: BoardIndex
  /** By id: what each board's row was when the index read it. */
  digests: Map<string, string>
}

class Writer extends DefaultSerializer {
  readonly arrays: Numbers[] = []

  _writeHostObject(array: Numbers): void {
    this.writeUint32(array.BYTES_PER_ELEMENT)
    this.writeUint32(array.length)
    this.arrays.push(array)
  }
}

class Reader extends Deserializer {
  readonly arrays: Numbers[] = []

  _readHostObject(): Numbers {
    const [width, length] = [this.readUint32(), this.readUint32()]
    const array = width === 1 ? Buffer.allocUnsafeSlow(length) : new Int32Array(length)
    this.arrays.push(array)
    return array
  }
}

/** Replaces the file in one step, or leaves it as it was. */
export function writeIndexFile(path: string, stamp: string, content: IndexFile): void {
  const writer = new Writer()
  writer.writeHeader()
  writer.writeValue(stamp)
  writer.writeValue(content)
  const head = writer.releaseBuffer()
  const checksum = createHash('sha1')
  const unfinished = `${path}.part`
  const file = openSync(unfinished, 'w')
  try {
    writeFileSync(file, Uint32Array.of(head.length))
    for (const part of [head, ...writer.arrays]) {
      checksum.update(part)
      writeFileSync(file, part)
    }
    writeFileSync(file, checksum.digest())
    renameSync(unfinished, path)
  } finally {
    closeSync(file)
    rmSync(unfinished, { force: true })
  }
}

/** Null if it was written under another stamp. Throws if it is damaged. */
export function readIndexFile(path: string, stamp: string): IndexFile | null {
  const file = openSync(path, 'r')
  const fill = <Part extends NodeJS.TypedArray>(part: Part): Part => {
    if (readSync(file, part) < part.byteLength) throw new Error('It is cut short.')
    return part
  }
  try {
    const [length = 0] = fill(new Uint32Array(1))
    if (length > fstatSync(file).size) throw new Error('It is cut short.')
    const head = fill(Buffer.alloc(length))
    const reader = new Reader(head)
    reader.readHeader()
    if (reader.readValue() !== stamp) return null
    const { index, digests } = reader.readValue()
    const checksum = createHash('sha1').update(head)
    for (const array of reader.arrays) checksum.update(fill(array))
    const expected = checksum.digest()
    if (!fill(Buffer.alloc(expected.length)).equals(expected)) throw new Error('Its checksum is wrong.')
    return { index: refill(new BoardIndex(), index) as BoardIndex, digests }
  } finally {
    closeSync(file)
  }
}

/** Gives a new object the state of a saved one, which has lost its classes. */
function refill(fresh: unknown, saved: unknown): unknown {
  if (!(fresh instanceof Object) || fresh instanceof Map || ArrayBuffer.isView(fresh)) return saved
  // One by one, since V8 reads a list of numbers back as a slower list of objects.
  if (Array.isArray(fresh)) for (const item of saved as unknown[]) fresh.push(item)
  else {
    const fields = fresh as Record<string, unknown>
    for (const [name, value] of Object.entries(saved as object)) fields[name] = refill(fields[name], value)
  }
  return fresh
}
