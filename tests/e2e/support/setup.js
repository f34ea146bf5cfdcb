import { serve } from './server.js';

/** Serves dist/ for the whole run, on whichever port is free. */
export default async function setup() {
  const server = await serve();
  process.env.FACEDOWN_TEST_URL = server.url;
  return server.stop;
}
