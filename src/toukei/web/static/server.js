// Starts the app against `toukei web`.

import { start } from "./app.js";

start((request) =>
  fetch(request).catch(() => {
    throw new Error(document.body.dataset.unreachable);
  }),
);
