// The collections of the tests' json-server, which keeps what a script gives it in memory.
const chinook = "artist album genre mediatype track playlist playlisttrack employee customer invoice invoiceline";
const company = "team person skill ability";

module.exports = () => Object.fromEntries(`${chinook} ${company}`.split(" ").map((name) => [name, []]));
