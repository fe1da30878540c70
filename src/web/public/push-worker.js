/* global self */
// Shows "your turn" while the page is closed. It caches nothing, so it can never serve a stale page.
const words = new URLSearchParams(self.location.search);

self.addEventListener('install', () => self.skipWaiting());

self.addEventListener('push', (event) => {
  const { match } = event.data.json();
  const path = `/m/${encodeURIComponent(match)}`;
  const notice = { body: words.get('body'), icon: '/favicon.svg', tag: match, renotify: true, data: path };
  event.waitUntil(self.registration.showNotification(words.get('title'), notice));
});

self.addEventListener('notificationclick', (event) => {
  const path = event.notification.data;
  event.notification.close();
  const show = async () => {
    const pages = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
    const open = pages.find(({ url }) => new URL(url).pathname === path);
    await (open ? open.focus() : self.clients.openWindow(path));
  };
  event.waitUntil(show());
});
