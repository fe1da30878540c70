import '@fontsource-variable/exo-2/wght.css';
import '@fontsource-variable/inter/wght.css';
import '../../theme.css';
import './file.css';
import { StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { Route, Router, Switch } from 'wouter';
import { useHashLocation } from 'wouter/use-hash-location';
import { startLanguages } from '../../i18n.ts';
import { Crash } from '../../parts/Crash.tsx';
import { Loading } from '../../parts/Notice.tsx';
import { PrintScreen } from '../../print/PrintScreen.tsx';
import { TableScreen } from '../TableScreen.tsx';
import { FromFile } from './from-file.ts';

void startLanguages().then(() =>
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <FromFile value>
        <Router hook={useHashLocation}>
          <Crash>
            <Suspense fallback={<Loading />}>
              <Switch>
                <Route path="/table/:tool">{({ tool }) => <TableScreen tool={tool} />}</Route>
                <Route path="/print/:game?">{({ game }) => <PrintScreen game={game} />}</Route>
                <Route>
                  <TableScreen />
                </Route>
              </Switch>
            </Suspense>
          </Crash>
        </Router>
      </FromFile>
    </StrictMode>,
  ),
);
