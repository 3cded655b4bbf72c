// What loader.js and python-worker.js say to each other.

export interface AppRequest {
  id: number;
  method: string;
  url: string;
  /** The body's Content-Type. */
  type: string;
  body: ArrayBuffer;
}

/** A response, after any redirects. */
export interface Answer {
  url: string;
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

export interface Failure {
  /** It chooses one of the texts in shell.py. */
  kind: "address" | "download" | "start" | "storage" | "stopped" | "record";
  detail: string;
}

/** The bytes downloaded so far, or the outcome of a request. Request 0 is the start itself. */
export type WorkerMessage = { loaded: number } | { id: number; answer?: Answer; failure?: Failure };
