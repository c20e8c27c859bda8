/** The field that a failure is about, where the library has not said so. */

import { type Failure, isHint } from "./engine/protocol";
import { isModel } from "./models";
import type { Work } from "./work";

/** The failure, pointed at the field that is at fault. A blank one that is needed is asked for. */
export function placed(failure: Failure, work: Work): Failure {
  if (failure.field) return failure;
  const hint = failure.message.find(isHint);
  if (hint && (isModel(work) ? ["property", "properties", "set"] : ["set"]).includes(hint.name)) {
    const isMissing = hint.name === "set" ? Boolean(hint.value) : !work.fields[hint.name]?.trim();
    return { ...failure, field: hint.name, kind: isMissing ? "incomplete" : failure.kind };
  }
  if (failure.line !== undefined) return failure;
  if (hint && failure.kind === "invalid" && work.fields[hint.name]?.trim()) return { ...failure, field: hint.name };
  // Only the model has lines in the editor. A fault elsewhere quotes its line, after the line's number.
  const quoted = isModel(work) && /^\d+: (.{1,40})/.exec(failure.details?.[0] ?? "")?.[1];
  return {
    ...failure,
    field: ["property", "properties"].find((name) => quoted && work.fields[name]?.includes(quoted)),
  };
}
