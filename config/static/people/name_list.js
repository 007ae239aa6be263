// Sends a pasted list of names, and puts to the user what the server finds unclear in it.

import { send, showProblem } from "../api.js";

const QUESTIONS = {
  "unclear-lines": { field: "one_a_line", yes: "onePerson", no: "severalPeople" },
  "repeated-name": { field: "namesakes", yes: "namesakes", no: "samePerson" },
};

/** `bodyOf` is asked again after each answer, since the list may have been edited meanwhile. Resolves to a refusal's data. */
export async function sendNames(form, bodyOf, done, answers = {}) {
  const { ok, data } = await send("POST", form.dataset.url, { ...bodyOf(), spellings: {}, ...answers, check_names: true });
  if (ok) return done();
  const question = QUESTIONS[data.code];
  const answer = (label, value) => ({ label: form.elements.names.dataset[label], send: { [question.field]: value } });
  const ways = question ? [answer(question.yes, true), answer(question.no, false)] : (data.ways ?? []);
  showProblem(form, data.detail, ways.map((way) => [way.label, () => sendNames(form, bodyOf, done, { ...answers, ...way.send })]));
  return data;
}
