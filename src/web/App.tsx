import { lazy, Suspense, type ComponentType } from 'react';
import { Route, Switch } from 'wouter';
import { GameEntries } from './game-page.ts';
import { entryOf, gameEntries } from './games.ts';
import { Home } from './home/Home.tsx';
import { Crash } from './parts/Crash.tsx';
import { Loading, NotFound } from './parts/Notice.tsx';

const lazyScreen = <Props,>(load: () => Promise<ComponentType<Props>>) => lazy(async () => ({ default: await load() }));

const SetupScreen = lazyScreen(async () => (await import('./setup/SetupScreen.tsx')).SetupScreen);
const MatchRoute = lazyScreen(async () => (await import('./match/MatchRoute.tsx')).MatchRoute);
const ReplayRoute = lazyScreen(async () => (await import('./replay/ReplayRoute.tsx')).ReplayRoute);
const PrintScreen = lazyScreen(async () => (await import('./print/PrintScreen.tsx')).PrintScreen);
const LearnRoute = lazyScreen(async () => (await import('./learn/LearnRoute.tsx')).LearnRoute);
const MapsScreen = lazyScreen(async () => (await import('./maps/MapsScreen.tsx')).MapsScreen);
const ArmyBuilder = lazyScreen(async () => (await import('./armies/ArmyBuilder.tsx')).ArmyBuilder);
const RulesScreen = lazyScreen(async () => (await import('./rules/RulesScreen.tsx')).RulesScreen);
const TableScreen = lazyScreen(async () => (await import('./table/TableScreen.tsx')).TableScreen);

export function App() {
  return (
    <GameEntries value={gameEntries}>
      <Crash>
        <Suspense fallback={<Loading />}>
          <Routes />
        </Suspense>
      </Crash>
    </GameEntries>
  );
}

function Routes() {
  return (
    <Switch>
      <Route path="/" component={Home} />
      <Route path="/m/:id">{({ id }) => <MatchRoute key={id} id={id} />}</Route>
      <Route path="/replay/:id?">{({ id }) => <ReplayRoute key={id} id={id} />}</Route>
      <Route path="/armies" component={ArmyBuilder} />
      <Route path="/new/:game">
        {({ game }) => {
          const entry = entryOf(game);
          return entry ? <SetupScreen key={game} entry={entry} /> : <NotFound />;
        }}
      </Route>
      <Route path="/learn/:game">{({ game }) => <LearnRoute key={game} game={game} />}</Route>
      <Route path="/rules/:game">{({ game }) => (entryOf(game) ? <RulesScreen game={game} /> : <NotFound />)}</Route>
      <Route path="/print/:game?">{({ game }) => <PrintScreen game={game} />}</Route>
      <Route path="/table/:tool?">{({ tool }) => <TableScreen tool={tool} />}</Route>
      <Route path="/maps" component={MapsScreen} />
      <Route component={NotFound} />
    </Switch>
  );
}
