// Asking the server, and what to say when that fails.

export async function answerTo(request) {
  const response = await request;
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  throw new Error(body?.error?.message ?? "The table could not do that. Nothing was changed.");
}

// Fails as any lost request does. Safari 15 has no AbortSignal.timeout, and later ones misname its error.
export function fetchWithin(ms, url, options) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), ms);
  return fetch(url, { ...options, signal: patience.signal }).catch(() => {
    throw new TypeError("No answer");
  });
}

export const isLost = (error) => error instanceof TypeError;

export function complaint(error) {
  return isLost(error) ? "The table cannot be reached. Check that it is still running." : error.message;
}
