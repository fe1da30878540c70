import { createContext } from 'react';

/** The build writes the tools as one file of this name, beside the page. */
export const FILE_NAME = 'starbanner-table.html';

/** True inside that file, where there is no other screen to link to. */
export const FromFile = createContext(false);
