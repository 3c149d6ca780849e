/** The figures that bound a shared match. docs/co-op.md states them. */

/** The first byte of every packet. It rises with any change to what follows it. */
export const PROTOCOL = 2;

export const LONGEST_NAME = 16;

export const GUEST_PACKET_BYTES = 1200;
export const GUEST_PACKETS_PER_SECOND = 90;
export const GUEST_MESSAGES_PER_SECOND = 240;
export const MESSAGES_PER_PACKET = 32;

export const HOST_PACKET_BYTES = 256 * 1024;
/** Views are paced to this. Whatever their size, no second carries more than `FEED_MOST_BYTES_IN_A_SECOND`. */
export const FEED_BYTES_PER_SECOND = 16_000;
export const FEED_BURST_BYTES = 1000;
export const FEED_MOST_BYTES_IN_A_SECOND = 20_000;
/** What IP, UDP, DTLS and SCTP add to a packet. TCP and a WebSocket add less. */
export const CARRIAGE_BYTES = 100;

/** After this long with no packet, a host gives the seat to a bot and a guest says that the host is gone. */
export const SILENCE_MS = 3000;
/** In a game of turns, the bot takes the seat only once its player has been away this long. */
export const TURN_KEPT_MS = 60_000;
/** How long a lobby keeps a lost player's seat, and a host a link that has no seat. */
export const LINGER_MS = 30_000;
/** How long a match waits at its start for everyone's screen to load. */
export const LOADING_MS = 15_000;
/** How long a match that a server has restored waits for all who were playing it. */
export const REJOINING_MS = 5000;

/** How often both ends should be pumped. */
export const PUMP_MS = 16;
