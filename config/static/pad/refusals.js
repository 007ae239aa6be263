// Says why the server refused what the pad sent, and offers the ways on.

import { newId, showProblem, warningText, words } from "../api.js";
import { texts } from "../offline/outbox.js";
import { draftOf, isWrittenBy, undoFrom } from "./correction.js";
import { pad } from "./page.js";

/**
 * `again(changes, anyway)` sends anew, `dismiss()` forgets the entry, and `leave(address)` does that and goes there.
 * `back()`, if there is one, returns to the move's last question.
 */
export function explain({ problem, body: { changes, expected_version: version }, said, what = said }, { again, dismiss, leave, back }) {
  const { dataset } = pad();
  const isPrivate = "private" in dataset;
  // An address is kept in the browser's history and the server's log, so no secret is drafted in one.
  const canDraft = Boolean(dataset.then) && !isPrivate && !("draft" in dataset);
  const draft = () => leave(draftOf(changes, version, newId()));
  const cancel = [words.cancel, dismiss];

  if (problem.code === "against-the-rules") {
    const waivers = [...new Set(problem.warnings.map(({ code }) => code))].map((code) => ({ action: "waive", code }));
    const isCorrection = changes.some(({ action }) => action !== "move");
    return showProblem(pad(), warningText(problem.warnings, isCorrection), [
      ...(canDraft ? [[dataset.correctMore, draft]] : []),
      [words.recordAnyway, () => again(changes, true)],
      // Waiving is public, and would tell the table what was wrong with a secret.
      ...(isPrivate ? [] : [[words.houseRule, () => again([...waivers, ...changes])]]),
      ...(back ? [[pad().querySelector("[data-back]").textContent, back]] : []),
      cancel,
    ]);
  }

  const breaksLaterMove = problem.code === "impossible" && !isWrittenBy(changes, problem.failure.move_id);
  if (breaksLaterMove && canDraft) return draft();
  const undos = breaksLaterMove ? undoFrom(dataset.moves?.split(" ") ?? [], problem.failure.move_id) : [];
  if (undos.length) {
    const label = words.dropLater.replace("{n}", problem.failure.move);
    return showProblem(pad(), problem.detail, [[label, () => again([...changes, ...undos])], cancel]);
  }

  const isOutdated = dataset.then && (problem.code === "conflict" || breaksLaterMove);
  const yours = said ? ` ${texts.yours.replace("{move}", () => what)}` : "";
  showProblem(pad(), problem.detail + yours, [isOutdated ? [words.reload, () => leave(dataset.afresh)] : [texts.discard, dismiss]]);
}
