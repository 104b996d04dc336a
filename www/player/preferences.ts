// What the visitor chose last time. Where storage is blocked, a choice lasts for the visit.

const PREFIX = "boardwalk.";
const known = new Map<string, string | null>();

export function preference(key: string): string | null {
  if (!known.has(key)) {
    try {
      known.set(key, localStorage.getItem(PREFIX + key));
    } catch {
      known.set(key, null);
    }
  }
  return known.get(key) ?? null;
}

export function savePreference(key: string, value: string): void {
  known.set(key, value);
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // The map above still holds it.
  }
}
