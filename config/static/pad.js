import "./pad/pad.js";
