import { useEffect, useState } from 'react';

/** Each is present only while it is on offer. */
interface Offers {
  update?: () => void;
  install?: () => void;
}

/** Keeping the app for offline use takes some megabytes, which must not compete with the first screen. */
const PAUSE_MS = 1500;

async function keepOffline(offerUpdate: (update: () => void) => void): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('./sw.js');

  function update() {
    // None is waiting if another tab has taken the release already.
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }

  const check = () => registration.waiting && serviceWorker.controller && offerUpdate(update);
  const watch = () => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', watch);
  watch();
  check();
  // An installed app may stay open for weeks, and the browser looks for a release only when a page loads.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}

export function usePwa(): Offers {
  const [offers, setOffers] = useState<Offers>({});
  useEffect(() => {
    const offer = (change: Offers) => setOffers((earlier) => ({ ...earlier, ...change }));
    const listening = new AbortController();
    const onInstallable = (event: Event & { prompt?(): Promise<unknown> }) => {
      event.preventDefault();
      const install = () => {
        // The browser's prompt can be shown only once.
        offer({ install: undefined });
        void event.prompt?.();
      };
      offer({ install });
    };
    addEventListener('beforeinstallprompt', onInstallable, listening);
    addEventListener('appinstalled', () => offer({ install: undefined }), listening);
    // Plain HTTP and blocked storage allow no service worker. The app then works online only.
    const timer = setTimeout(() => keepOffline((update) => offer({ update })).catch(() => undefined), PAUSE_MS);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return offers;
}
