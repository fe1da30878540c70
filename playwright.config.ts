import { defineConfig } from '@playwright/test';
import { findChromium, findHeadlessShell } from './scripts/system.js';

const args = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];
const launching = (executablePath) => ({ launchOptions: { executablePath, args } });

/** The tests run against `dist`: build first. */
export default defineConfig({
  testDir: 'e2e',
  projects: [
    // Only the whole browser shows notifications, and can say whether the page installs as an app.
    { name: 'whole', grep: /@whole-browser/, use: launching(findChromium()) },
    { name: 'shell', grepInvert: /@whole-browser/, use: launching(findHeadlessShell()) },
  ],
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Guards against hangs, not measures of speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
