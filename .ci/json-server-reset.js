// Lets a test start afresh with DELETE /db. Every other request is json-server's own.
const empty = require("./json-server.js");

module.exports = (request, response, next) => {
  if (request.method !== "DELETE" || request.path !== "/db") return next();
  request.app.db.setState(empty());
  response.json({});
};
