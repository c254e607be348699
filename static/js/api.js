// Talking to the JSON API.

const ANSWER_WITHIN_MS = 8000;

/** Makes a request safe to send again. `crypto.randomUUID` does not exist on plain http. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** Resolves to {status, body}, or to null if the request should be tried again later. */
export async function send(method, url, body, language = document.documentElement.lang) {
  try {
    const response = await fetch(url, {
      method,
      headers: { "Content-Type": "application/json", "Accept-Language": language, "Scorekeeper-Page": "1" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout?.(ANSWER_WITHIN_MS),
    });
    const answer = await response.json();
    // A proxy or a hotel's sign-in page may answer in the app's place.
    const isOurs = answer.problems || answer.url || answer.read;
    return isOurs && response.status < 500 ? { status: response.status, body: answer } : null;
  } catch {
    return null;
  }
}
