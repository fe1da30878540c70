import '@fontsource-variable/exo-2/wght.css';
import '@fontsource-variable/inter/wght.css';
import './theme.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { watchRelease } from './app/release.ts';
import { Upgrade } from './app/Upgrade.tsx';
import { tendWorker } from './app/worker.ts';
import { startLanguages } from './i18n.ts';

if (import.meta.env.PROD) watchRelease();

void startLanguages().then(() => {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <Upgrade />
      <App />
    </StrictMode>,
  );
  tendWorker();
});
