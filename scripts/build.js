import { build } from './compile.js';
import { install } from './install.js';

install();
build();
