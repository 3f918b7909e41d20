// Whether the oldest supported browsers have a feature, by MDN's compatibility data.

import { FLOOR } from "../../../scripts/site/styles.js";

/** The data also has "≤15", "preview" and false. */
function hasReached(version, since) {
  const number = String(since).replace("≤", "");
  return /^\d/.test(number) && version.localeCompare(number, "en", { numeric: true }) >= 0;
}

function holds({ version_added, version_removed, flags, prefix, alternative_name }, version, spellings) {
  if (flags || !hasReached(version, version_added) || hasReached(version, version_removed)) return false;
  if (alternative_name) return spellings.includes(alternative_name);
  return prefix ? spellings.some((spelling) => spelling.startsWith(prefix)) : true;
}

/** The browsers at the floor that lack a feature, given the ways in which it is spelt. */
export const lacking = (entry, spellings = []) =>
  Object.keys(FLOOR).filter((browser) => {
    const statements = [entry?.__compat?.support[browser.replace("ios_saf", "safari_ios")] ?? []].flat();
    return !statements.some((statement) => holds(statement, FLOOR[browser], spellings));
  });
