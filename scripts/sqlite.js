// For the tests: fetches or compiles SQLite's binary, if the one that is there does not load.
import { installSqlite } from './install.js';

// It compiles in two thirds of the time.
process.env.CFLAGS ??= '-O1';
installSqlite();
