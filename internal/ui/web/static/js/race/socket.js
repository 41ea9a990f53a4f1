// A connection to a room that is made again whenever it drops, until the server says that there is no point.
import * as transport from "../transport.js";
import { t } from "../words.js";

/** @import { Message } from "./types.js" */

// In milliseconds. The server speaks at least every ten seconds, and replies to every command.
const longestSilence = 25_000;
const replyWithin = 6000;
const firstRetry = 250;
const longestRetry = 4000;
const messageTooBig = 1009;

/**
 * @param {{token: string, lang: string, guest?: boolean}} greeting
 * @param {(message: Message) => void} onMessage
 * @param {() => void} onDrop
 */
export function openSocket(greeting, onMessage, onDrop) {
  /** @type {transport.Connection | undefined} */
  let socket;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let failures = 0;
  let unheardAnswer = ""; // it is safe to send twice, since it names its hand

  /** @type {(action: () => void, delay: number) => void} */
  const next = (action, delay) => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
  const release = () => {
    clearTimeout(timer);
    if (!socket) return;
    const old = Object.assign(socket, { onmessage: null, onclose: null, onopen: () => old.close() });
    if (old.readyState === WebSocket.OPEN) old.close(); // one that is still connecting is given its time, since to close it is logged as a fault
    socket = undefined;
  };
  const drop = () => {
    release();
    onDrop();
    next(connect, Math.min(firstRetry * 2 ** failures++, longestRetry) * (0.5 + Math.random() / 2)); // a class must not reconnect in step
  };
  const connect = () => {
    release();
    const fresh = (socket = transport.connect());
    next(drop, replyWithin);
    // A browser opens one connection to a server at a time, so a handshake that is never answered would hold up every later one.
    setTimeout(() => fresh.readyState === WebSocket.CONNECTING && fresh.close(), replyWithin);
    fresh.onopen = () => {
      fresh.send(JSON.stringify(greeting));
      if (unheardAnswer) fresh.send(unheardAnswer);
    };
    fresh.onmessage = ({ data }) => hear(JSON.parse(data));
    fresh.onclose = ({ code }) => {
      if (code === messageTooBig) hear({ error: t("tooLong") });
      drop();
    };
  };
  /** @param {Message} message */
  const hear = (message) => {
    unheardAnswer = "";
    if (message.room) failures = 0;
    if (message.gone) close();
    else next(drop, longestSilence);
    onMessage(message);
  };
  // After a sleep or a change of network, a socket may look open and be dead.
  const wake = () => document.hidden || connect();
  const close = () => {
    release();
    removeEventListener("online", wake);
    document.removeEventListener("visibilitychange", wake);
  };
  /** @param {{do: string, hand?: number}} command */
  const send = (command) => {
    const text = JSON.stringify(command);
    if (command.do === "answer") unheardAnswer = text;
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(text);
    next(drop, replyWithin);
  };

  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  connect();
  return { send, close };
}
