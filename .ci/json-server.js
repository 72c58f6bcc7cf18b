// The collections of the tests' json-server, which keeps what a script gives it in memory.
const chinook = [
  "artists", "albums", "genres", "formats", "tracks", "playlists", "entries", "employees", "customers", "invoices", "lines",
];
const company = ["teams", "people", "skills", "abilities"];
const sync = ["firms", "contacts"];

module.exports = () => Object.fromEntries([...chinook, ...company, ...sync].map((name) => [name, []]));
