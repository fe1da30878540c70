import { icons } from '@iconify-json/game-icons';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { serviceWorker } from './scripts/service-worker-plugin.js';

/** `import path from 'virtual:icon/NAME'` gives the outline of one icon, so that only those in use are bundled. */
function gameIcons(): Plugin {
  const prefix = 'virtual:icon/';
  return {
    name: 'game-icons',
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return null;
      const name = id.slice(prefix.length + 1);
      const path = icons.icons[name]?.body.match(/ d="([^"]+)"/)?.[1];
      if (!path) this.error(`game-icons has no icon named ${name}.`);
      return `export default ${JSON.stringify(path)};`;
    },
  };
}

export default defineConfig({
  root: 'src/web',
  plugins: [react(), gameIcons(), serviceWorker()],
  // The content security policy allows no data: addresses.
  build: { outDir: '../../dist/web', emptyOutDir: true, assetsInlineLimit: 0 },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:4242', ws: true } } },
});
