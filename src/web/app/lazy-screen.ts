import { lazy, type ComponentType } from 'react';
import { askRelease, reloadForRelease } from './release.ts';

/** A screen that loads when it is first shown. If an upgrade took it away, it goes on loading until the new page comes. */
export const lazyScreen = <Props>(load: () => Promise<ComponentType<Props>>) =>
  lazy(async () => {
    try {
      return { default: await load() };
    } catch (error) {
      await askRelease();
      if (reloadForRelease()) await new Promise(() => {});
      throw error;
    }
  });
