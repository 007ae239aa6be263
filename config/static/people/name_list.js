// Sends a pasted list of names, and puts to the user what the server finds unclear in it.

import { send, showProblem } from "../api.js";

const QUESTIONS = {
  "unclear-lines": { field: "one_a_line", yes: "onePerson", no: "severalPeople" },
  "repeated-name": { field: "namesakes", yes: "namesakes", no: "samePerson" },
};

/** `bodyOf` is asked again after each answer, since the list may have been edited meanwhile. */
export async function sendNames(form, bodyOf, done, answers = {}) {
  const { ok, data } = await send("POST", form.dataset.url, { ...bodyOf(), ...answers, check_names: true });
  if (ok) return done();
  const question = QUESTIONS[data.code];
  const labels = form.elements.names.dataset;
  const way = (label, answer) => [labels[label], () => sendNames(form, bodyOf, done, { ...answers, [question.field]: answer })];
  showProblem(form, data.detail, question ? [way(question.yes, true), way(question.no, false)] : []);
}
