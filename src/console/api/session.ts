import { useSyncExternalStore } from 'react';

const STORAGE_KEY = 'tracewarden.key';
const listeners = new Set<() => void>();
let sessionVersion = 0;

export function getStoredKey(): string | null {
  return sessionStorage.getItem(STORAGE_KEY) ?? localStorage.getItem(STORAGE_KEY);
}

function notifyListeners(): void {
  sessionVersion++;
  for (const listener of listeners) listener();
}

export function storeKey(key: string, isPersistent: boolean): void {
  (isPersistent ? localStorage : sessionStorage).setItem(STORAGE_KEY, key);
  notifyListeners();
}

/** Replaces the stored key after a rotation, if the session uses a key. */
export function replaceStoredKey(key: string): void {
  for (const storage of [sessionStorage, localStorage]) {
    if (storage.getItem(STORAGE_KEY)) storage.setItem(STORAGE_KEY, key);
  }
}

export function clearSession(): void {
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(STORAGE_KEY);
  notifyListeners();
}

// Another tab may sign in or out.
addEventListener('storage', ({ key }) => {
  if (key === STORAGE_KEY && !sessionStorage.getItem(STORAGE_KEY)) notifyListeners();
});

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Changes on each sign-in and sign-out. */
export function useSessionVersion(): number {
  return useSyncExternalStore(subscribe, () => sessionVersion);
}
