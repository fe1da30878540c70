import { lazy, Suspense, type ComponentType } from 'react';
import { Route, Router, Switch } from 'wouter';
import { hrefOf, usePath } from '../data/address.ts';
import { entryOf, gameEntries, type GameEntry } from '../features/game-page.ts';
import { Loading, NotFound } from '../parts/Notice.tsx';
import { Crash } from './Crash.tsx';
import './games.ts';
import { Home } from './home/Home.tsx';
import { Unsaved } from './Unsaved.tsx';
import { OfflineCopy } from './OfflineCopy.tsx';
import { Upgrade } from './Upgrade.tsx';

const lazyScreen = <Props,>(load: () => Promise<ComponentType<Props>>) => lazy(async () => ({ default: await load() }));

const SetupScreen = lazyScreen(async () => (await import('./setup/SetupScreen.tsx')).SetupScreen);
const MatchRoute = lazyScreen(async () => (await import('../features/match/MatchRoute.tsx')).MatchRoute);
const ReplayRoute = lazyScreen(async () => (await import('../features/replay/ReplayRoute.tsx')).ReplayRoute);
const PrintScreen = lazyScreen(async () => (await import('../features/print/PrintScreen.tsx')).PrintScreen);
const LearnRoute = lazyScreen(async () => (await import('../features/learn/LearnRoute.tsx')).LearnRoute);
const RulesScreen = lazyScreen(async () => (await import('../features/rulebook/RulesScreen.tsx')).RulesScreen);
const TableScreen = lazyScreen(async () => (await import('../features/table/TableScreen.tsx')).TableScreen);
const ClubRoutes = lazyScreen(async () => (await import('./ClubRoutes.tsx')).ClubRoutes);

const WORKSHOPS = gameEntries.flatMap(({ workshops = {} }) =>
  Object.entries(workshops).map(([path, load]) => <Route key={path} path={path} component={lazyScreen(load)} />),
);

const ofGame =
  (Screen: ComponentType<{ entry: GameEntry }>) =>
  ({ game }: { game: string }) => {
    const entry = entryOf(game);
    return entry ? <Screen key={game} entry={entry} /> : <NotFound />;
  };

export function App() {
  return (
    <Router hook={usePath} hrefs={hrefOf}>
      <Upgrade />
      <OfflineCopy />
      <Unsaved />
      <Crash>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/m/:id">{({ id }) => <MatchRoute key={id} id={id} />}</Route>
            <Route path="/replay/:id?">{({ id }) => <ReplayRoute key={id} id={id} />}</Route>
            <Route path="/new/:game">{ofGame(SetupScreen)}</Route>
            <Route path="/learn/:game">{ofGame(LearnRoute)}</Route>
            <Route path="/rules/:game">{ofGame(RulesScreen)}</Route>
            <Route path="/print/:game?">{({ game }) => <PrintScreen game={game} />}</Route>
            <Route path="/table/:tool?">{({ tool }) => <TableScreen name={tool} />}</Route>
            <Route path={/^\/(?:me$|clubs\/|seasons\/)/} component={ClubRoutes} />
            {WORKSHOPS}
            <Route component={NotFound} />
          </Switch>
        </Suspense>
      </Crash>
    </Router>
  );
}
