/** An icon of game-icons.net by name, as path data on a square of 512. See vite.config.ts. */
declare module 'virtual:icon/*' {
  const path: string;
  export default path;
}
