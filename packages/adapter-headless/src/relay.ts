// What the agent starts as its MCP server. The tools run in the process that holds the turn.
import net from "node:net";

const socket = net.connect(process.argv[2] ?? "");
socket.on("close", (hadError) => process.exit(hadError ? 1 : 0));
process.stdin.pipe(socket).pipe(process.stdout);
