// Keeps the files of one folder of Pyodide's memory in IndexedDB, for every tab of the site.
// Files are stored in blocks, and only the blocks that were written to are saved, so the cost of a save does
// not grow with the record. A save is one transaction: all of it is stored, or none.
import { withLock } from "./tab-lock.js";

const BLOCK_BYTES = 8192;
const ATTEMPTS = 3;
const STORES = ["listing", "blocks"];

/** @typedef {{version: string, sizes: Record<string, number>}} Listing Each save has a new `version`. */
/** @typedef {{name: string, index: number, bytes: Uint8Array}} Block */

/** The browser has refused to read or to store. */
export class StorageError extends Error {}
/** Another tab has taken the lock from this one, and has saved first. */
class Overtaken extends Error {}

export class StoredFolder {
  /**
   * @param {any} fs Emscripten's file system
   * @param {string} folder
   * @param {string} name of the database, and of its lock
   */
  constructor(fs, folder, name) {
    this.fs = fs;
    this.folder = folder;
    this.name = name;
    /** @type {IDBDatabase | null} */
    this.database = null;
    /** @type {Listing | null} What was stored when the folder last agreed with it; null after a failure. */
    this.listing = null;
    /** @type {Map<string, object>} The file that had each name at that time. */
    this.nodes = new Map();
    /** @type {WeakMap<object, Set<number>>} The blocks of each file that have been written to since. */
    this.written = new WeakMap();
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    fs.mkdirTree(folder);
    this.#watchWrites();
  }

  /**
   * Run `work` on the files as they are stored, while other tabs wait, and store what it changes.
   * @template T
   * @param {(changedElsewhere: boolean) => T} work is run again if another tab has saved meanwhile
   * @param {() => void} forget is called if its changes are dropped
   * @returns {Promise<T>} only once they are stored
   */
  transact(work, forget) {
    const done = this.queue.then(() => withLock(this.name, () => this.#attempt(work, forget, ATTEMPTS)));
    this.queue = done.catch(() => {});
    return done;
  }

  /**
   * @template T
   * @param {(changedElsewhere: boolean) => T} work
   * @param {() => void} forget
   * @param {number} attempts
   * @returns {Promise<T>}
   */
  async #attempt(work, forget, attempts) {
    try {
      const result = work(await this.#load().catch(refused));
      await this.#save().catch(refused);
      return result;
    } catch (error) {
      this.database?.close();
      this.database = this.listing = null;
      forget();
      if (error instanceof Overtaken && attempts > 1) return this.#attempt(work, forget, attempts - 1);
      throw error;
    }
  }

  #watchWrites() {
    const write = this.fs.write;
    this.fs.write = (/** @type {any} */ stream, /** @type {any[]} */ ...rest) => {
      const count = write(stream, ...rest);
      const position = rest[3] ?? stream.position - count;
      const blocks = this.written.get(stream.node);
      const end = blocks ? (position + count) / BLOCK_BYTES : 0;
      for (let index = Math.floor(position / BLOCK_BYTES); index < end; index++) blocks?.add(index);
      return count;
    };
  }

  /** Bring the folder up to date, and tell whether it was not. */
  async #load() {
    const transaction = (await this.#open()).transaction(STORES);
    const listing = await storedListing(transaction);
    if (listing.version === this.listing?.version) return false;
    /** @type {Block[]} */
    const blocks = await resultOf(transaction.objectStore("blocks").getAll());
    for (const name of this.#names()) {
      if (!(name in listing.sizes)) this.fs.unlink(this.#path(name));
    }
    for (const [name, size] of Object.entries(listing.sizes)) {
      const content = new Uint8Array(size);
      for (const block of blocks) if (block.name === name) content.set(block.bytes, block.index * BLOCK_BYTES);
      // It stays the same file, so SQLite, which has it open, sees the change.
      this.fs.writeFile(this.#path(name), content, { canOwn: true });
    }
    this.#agreeWith(listing);
    return true;
  }

  async #save() {
    const before = this.listing?.sizes ?? {};
    const sizes = Object.fromEntries(this.#names().map((name) => [name, this.fs.stat(this.#path(name)).size]));
    const blocks = Object.entries(sizes).flatMap(([name, size]) => this.#changedBlocks(name, size));
    const shortened = Object.keys(before).filter((name) => (sizes[name] ?? -1) < before[name]);
    if (!blocks.length && !shortened.length) return;
    const listing = { version: crypto.randomUUID(), sizes };
    const transaction = (await this.#open()).transaction(STORES, "readwrite", { durability: "strict" });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const write = async () => {
      if ((await storedListing(transaction)).version !== this.listing?.version) throw new Overtaken();
      const store = transaction.objectStore("blocks");
      for (const name of shortened) {
        const blocksKept = Math.ceil((sizes[name] ?? 0) / BLOCK_BYTES);
        store.delete(IDBKeyRange.bound([name, blocksKept], [name, Infinity]));
      }
      for (const block of blocks) store.put(block);
      transaction.objectStore("listing").put(listing, 0);
    };
    const written = write().catch((error) => {
      transaction.abort();
      throw error;
    });
    await Promise.all([written, committed]);
    this.#agreeWith(listing);
  }

  /**
   * @param {string} name
   * @param {number} size
   * @returns {Block[]}
   */
  #changedBlocks(name, size) {
    const stream = this.fs.open(this.#path(name), "r");
    const count = Math.ceil(size / BLOCK_BYTES);
    const written = this.nodes.get(name) === stream.node && this.written.get(stream.node);
    const indexes = new Set(written || Array(count).keys());
    if (count && size !== this.listing?.sizes[name]) indexes.add(count - 1);
    const blocks = [...indexes]
      .filter((index) => index < count)
      .map((index) => {
        const bytes = new Uint8Array(Math.min(BLOCK_BYTES, size - index * BLOCK_BYTES));
        this.fs.read(stream, bytes, 0, bytes.length, index * BLOCK_BYTES);
        return { name, index, bytes };
      });
    this.fs.close(stream);
    return blocks;
  }

  /** @param {Listing} listing */
  #agreeWith(listing) {
    this.listing = listing;
    this.nodes = new Map(this.#names().map((name) => [name, this.fs.lookupPath(this.#path(name)).node]));
    for (const node of this.nodes.values()) this.written.set(node, new Set());
  }

  /** The files directly in the folder. */
  #names() {
    /** @type {string[]} */
    const names = this.fs.readdir(this.folder);
    return names.filter((name) => this.fs.isFile(this.fs.stat(this.#path(name)).mode));
  }

  /** @param {string} name */
  #path(name) {
    return `${this.folder}/${name}`;
  }

  async #open() {
    if (this.database) return this.database;
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("listing");
      request.result.createObjectStore("blocks", { keyPath: ["name", "index"] });
    };
    const database = await resultOf(request);
    database.onclose = database.onversionchange = () => {
      database.close();
      this.database = null;
    };
    return (this.database = database);
  }
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<Listing>}
 */
async function storedListing(transaction) {
  return (await resultOf(transaction.objectStore("listing").get(0))) ?? { version: "", sizes: {} };
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {unknown} cause
 * @returns {never}
 */
function refused(cause) {
  throw cause instanceof Overtaken ? cause : new StorageError(String(cause), { cause });
}
