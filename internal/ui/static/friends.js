/** Wires in all that a table's page needs for other people. */
import "./chat.js";
import "./copy.js";
import "./hotseat.js";
import "./players.js";
import "./pointing.js";
