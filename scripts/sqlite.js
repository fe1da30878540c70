// Fetches or compiles SQLite's binary, if the one that is there does not load.
import { installSqlite } from './install.js';

installSqlite();
