// What another game's page may build on.
export { faultIn } from '../figures.ts';
export { chosenSchema, draftOf, optionsOf, settingsIn, type ChosenOptions } from '../draft.ts';
export { HouseRulesField } from './HouseRulesField.tsx';
export { GalaxyForm } from '../Setup.tsx';
