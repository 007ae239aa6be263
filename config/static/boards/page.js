// The boards' page as the server drew it.

import { pad, play } from "../pad/page.js";

export const say = document.querySelector("#boards").dataset;
export const fill = (text, move) => text.replace("{move}", () => move);
/** On the clock of the taps. */
export const now = () => new Event("now").timeStamp;
export const drawnVersion = () => Number(play().dataset.version);
export const drawnBoards = () => JSON.parse(pad()?.dataset.boards ?? '{"stamps": {}, "moves": []}');
export const notices = () => pad()?.querySelector("[data-keep]") ?? play();
