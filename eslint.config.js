import js from "@eslint/js";
import globals from "globals";

/** Scripts from before this check. One that is rewritten leaves the list, and none joins it. */
const UNCHECKED = `
  admin_names api charts clock cover fields game_picker games/saboteur
  games/woolfy-board imports keypad league_form merge_preview offline/install
  offline/outbox offline/results offline/tray offline/worker photos picker planning
  poster_canvas poster_picture questions sheets/builder sheets/grid sheets/live
  sheets/outbox sheets/sending shelf shelf_paste site story undo_bar
`;

export default [
  { ignores: [".venv/", ...UNCHECKED.trim().split(/\s+/).map((name) => `config/static/${name}.js`)] },
  js.configs.recommended,
  { files: ["config/static/**"], languageOptions: { globals: { ...globals.browser, htmx: "readonly" } } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
