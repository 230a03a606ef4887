// Between Google Sheets and the LAMBDAs.

const mayHoldDates = ["nights", "places"];

const isBlank = (cell) => cell === "" || cell === null || cell === undefined;
const isDate = (cell) => Object.prototype.toString.call(cell) === "[object Date]";
const asRows = (given) => (Array.isArray(given) ? given.map((row) => [].concat(row)) : [[given]]);

// A date is no amount: it becomes text, which is refused, unless the argument may hold dates.
function fromSheets(cell, argument) {
  if (isBlank(cell)) return "";
  if (isDate(cell)) {
    const minutes = cell.getTime() / 60000 - cell.getTimezoneOffset();
    return mayHoldDates.includes(argument) ? 25569 + minutes / 1440 : cell.toISOString();
  }
  // An error comes as its name, which the LAMBDAs know. A picture, say, is made one.
  return ["string", "boolean"].includes(typeof cell) || Number.isFinite(cell) ? cell : "#ERROR!";
}

function rowsInUse(rows) {
  let count = rows.length;
  while (count > 0 && rows[count - 1].every(isBlank)) count--;
  return count;
}

// An open range such as B2:B comes with every row of the sheet. Tall ranges are cut off just under
// the last row in use, or row i. Those of unequal height stay unequal, since that can be a fault.
function withoutBlankEnds(ranges, i) {
  const heights = [...new Set(ranges.map((rows) => rows.length))].filter((x) => x > $TALL);
  const kept = 1 + Math.max(Number.isFinite(i) ? i : 0, ...ranges.map(rowsInUse));
  heights.sort((a, b) => a - b);
  return ranges.map((rows) =>
    rows.length > $TALL ? rows.slice(0, kept + heights.indexOf(rows.length)) : rows);
}

const isRefusal = (cell) => typeof cell === "string" && cell.startsWith("$PREFIX");

function worded(cell, hadDates) {
  if (isError(cell)) return "$PREFIX $CANNOT_BE_WORKED_OUT";
  if (typeof cell === "number") return cell + 0; // never -0
  return hadDates ? cell.replace("it is text,", "it is text or a date,") : cell;
}

// What a function's working gives, with a line of text for each refusal.
function answer(name, given) {
  const { working, names } = functions[name];
  // Sheets lets a cell pass more arguments than are declared.
  if (!given.slice(names.length).every(isBlank)) {
    return `$PREFIX $${name}: $TOO_MANY_ARGUMENTS $${names.length}`;
  }
  const ranges = withoutBlankEnds(names.map((_, n) => asRows(given[n])), given[names.indexOf("i")]);
  const hadDates = ranges.some((rows, n) =>
    !mayHoldDates.includes(names[n]) && rows.some((row) => row.some(isDate)));
  const values = ranges.map((rows, n) =>
    fromRows(rows.map((row) => row.map((cell) => fromSheets(cell, names[n])))));
  return MAP(working(...values), (cell) => worded(cell, hadDates));
}

const causeOf = (refusal) => refusal.slice("$PREFIX ".length);

// Throwing gives the cell an error that shows its cause. But it would fail every night of a log,
// so there a NaN stands for the error.
function call(name, given) {
  const result = answer(name, given);
  if (isRefusal(result)) throw new Error(causeOf(result));
  return isGrid(result) ? rowsOf(MAP(result, (cell) => (isRefusal(cell) ? NaN : cell))) : result;
}

function why([name, ...given]) {
  const called = String(name).trim().toUpperCase();
  if (notBuiltIn.has(called)) return notBuiltIn.get(called);
  if (!Object.keys(functions).includes(called)) return "name: $NO_SUCH_FUNCTION";
  return causeOf([...cellsOf(answer(called, given))].find(isRefusal) || "");
}
