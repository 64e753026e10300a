/*
 * hillfort_link.h: a game's end of Hillfort's live link. C99 or C++, MIT licence.
 *
 * It never blocks, connects only to this machine, and tries again each second while the editor is
 * away. Each message is a baked file, read with hillfort.h. docs/live-link.md says what they hold.
 *
 *   hf_link link;
 *   hf_link_open(&link, getenv("HILLFORT_LINK"), "assets=1");
 *   // Each frame:
 *   for (hf_level message; hf_link_poll(&link, &message);) apply(&message);
 *   hf_link_send_player(&link, feet, forward);
 *
 * It needs POSIX sockets, so under -std=c99 define _POSIX_C_SOURCE as 200809L. On Windows, link
 * ws2_32.
 */
#ifndef HILLFORT_LINK_H
#define HILLFORT_LINK_H

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "hillfort.h"

/* ---- Sockets ---- */

#ifdef _WIN32
#include <winsock2.h>
typedef SOCKET hf_socket_;
#define HF_NO_SOCKET_ INVALID_SOCKET
#define HF_SEND_FLAGS_ 0
#define hf_close_socket_ closesocket
#define hf_poll_sockets_ WSAPoll
static inline int hf_would_block_(void) { return WSAGetLastError() == WSAEWOULDBLOCK; }
static inline hf_socket_ hf_new_socket_(void) {
  static WSADATA started;
  u_long yes = 1;
  if (!started.wVersion) WSAStartup(MAKEWORD(2, 2), &started);
  const hf_socket_ made = socket(AF_INET, SOCK_STREAM, 0);
  ioctlsocket(made, (long)FIONBIO, &yes);
  return made;
}
#else
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
typedef int hf_socket_;
#define HF_NO_SOCKET_ (-1)
/* An editor that has quit must not end the game with SIGPIPE. */
#define HF_SEND_FLAGS_ MSG_NOSIGNAL
#define hf_close_socket_ close
#define hf_poll_sockets_ poll
static inline int hf_would_block_(void) {
  return errno == EAGAIN || errno == EINPROGRESS || errno == EINTR;
}
static inline hf_socket_ hf_new_socket_(void) {
  const hf_socket_ made = socket(AF_INET, SOCK_STREAM, 0);
  fcntl(made, F_SETFL, O_NONBLOCK);
  fcntl(made, F_SETFD, FD_CLOEXEC);
  return made;
}
#endif

#define HF_LINK_VERSION 1

typedef enum hf_link_state {
  /* It has no address, or has been closed. */
  HF_LINK_OFF,
  HF_LINK_WAITING,
  HF_LINK_CONNECTING,
  HF_LINK_GREETING,
  HF_LINK_CONNECTED
} hf_link_state;

typedef struct hf_link {
  hf_link_state state;
  /* Why it is not connected, or NULL. The text is never freed. */
  const char *problem;
  hf_socket_ socket_;
  uint16_t port_;
  time_t tried_;
  char request_[512];
  /* The editor's answer, and after that the bytes before each message. */
  uint8_t head_[1024];
  size_t head_size_;
  uint8_t *message_;
  size_t size_, received_;
} hf_link;

/* ---- Internals ---- */

enum { HF_LINK_MAX_BYTES_ = 2000000000 };

static inline void hf_link_drop_(hf_link *link, const char *problem) {
  if (link->state > HF_LINK_WAITING) hf_close_socket_(link->socket_);
  free(link->message_);
  link->message_ = NULL;
  link->head_size_ = link->size_ = link->received_ = 0;
  link->state = HF_LINK_WAITING;
  link->problem = problem;
}

/* Reads on until `*have` is `wanted`. 0 if the rest has not come yet, or the connection has ended.
 */
static inline int hf_link_read_(hf_link *link, uint8_t *into, size_t *have, size_t wanted) {
  while (*have < wanted) {
    const long got = recv(link->socket_, (char *)into + *have, (uint32_t)(wanted - *have), 0);
    if (got == 0 || (got < 0 && !hf_would_block_())) hf_link_drop_(link, "The editor has gone.");
    if (got <= 0) return 0;
    *have += (size_t)got;
  }
  return 1;
}

static inline void hf_link_connect_(hf_link *link) {
  struct sockaddr_in editor;
  if (time(NULL) == link->tried_) return;
  link->tried_ = time(NULL);
  if ((link->socket_ = hf_new_socket_()) == HF_NO_SOCKET_) return;
  link->state = HF_LINK_CONNECTING;
  memset(&editor, 0, sizeof editor);
  editor.sin_family = AF_INET;
  editor.sin_port = htons(link->port_);
  editor.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  if (connect(link->socket_, (struct sockaddr *)&editor, sizeof editor) != 0 && !hf_would_block_())
    hf_link_drop_(link, "The editor does not answer.");
}

static inline int hf_link_can_write_(const hf_link *link) {
  struct pollfd asked = {link->socket_, POLLOUT, 0};
  return hf_poll_sockets_(&asked, 1, 0) > 0;
}

/* What is sent is far smaller than a socket's buffer, so a part of it means that the editor is
 * gone. */
static inline int hf_link_write_(hf_link *link, const char *bytes, size_t size) {
  if ((size_t)send(link->socket_, bytes, (uint16_t)size, HF_SEND_FLAGS_) == size) return 1;
  hf_link_drop_(link, "The editor does not answer.");
  return 0;
}

/* A byte at a time, so that it stops where the first message starts. */
static inline void hf_link_read_answer_(hf_link *link) {
  uint8_t *answer = link->head_;
  while (link->head_size_ < 16 || memcmp(answer + link->head_size_ - 4, "\r\n\r\n", 4) != 0) {
    if (link->head_size_ == sizeof link->head_) break;
    if (!hf_link_read_(link, answer, &link->head_size_, link->head_size_ + 1)) return;
  }
  if (link->head_size_ < sizeof link->head_ && memcmp(answer, "HTTP/1.1 101", 12) == 0) {
    link->state = HF_LINK_CONNECTED;
    link->problem = NULL;
    link->head_size_ = 0;
  } else if (memcmp(answer, "HTTP/1.1 403", 12) == 0) {
    hf_link_drop_(link, "The editor refuses this address. Launch the game from it again.");
  } else {
    hf_link_drop_(link, "The editor refuses the connection.");
  }
}

/* Reads the bytes before a message, and makes room for it. */
static inline int hf_link_read_size_(hf_link *link) {
  uint8_t *head = link->head_;
  if (!hf_link_read_(link, head, &link->head_size_, 2)) return 0;
  const size_t more = head[1] == 127 ? 8 : head[1] == 126 ? 2 : 0;
  uint64_t size = more ? 0 : head[1];
  if (head[0] != 0x82 || head[1] > 127) return hf_link_drop_(link, "The editor has gone."), 0;
  if (!hf_link_read_(link, head, &link->head_size_, 2 + more)) return 0;
  for (size_t at = 0; at < more; at++) size = size << 8 | head[2 + at];
  if (size > 0 && size <= HF_LINK_MAX_BYTES_) link->message_ = (uint8_t *)malloc((size_t)size);
  if (!link->message_) return hf_link_drop_(link, "A message is empty or too large."), 0;
  link->size_ = (size_t)size;
  link->head_size_ = link->received_ = 0;
  return 1;
}

/* ---- The link ---- */

/*
 * `address` is HILLFORT_LINK's value. If it is NULL or empty the link stays off, and the other
 * functions do nothing. `query` is what the game asks for, such as "assets=1&preset=unity", or "".
 */
static inline void hf_link_open(hf_link *link, const char *address, const char *query) {
  static const char start[] = "ws://127.0.0.1:";
  char *path = NULL;
  memset(link, 0, sizeof *link);
  if (!address || !*address) return;
  link->problem = "The link's address must be ws://127.0.0.1:PORT/TOKEN.";
  if (strncmp(address, start, sizeof start - 1) != 0 || strpbrk(address, " ?\r\n")) return;
  const unsigned long port = strtoul(address + sizeof start - 1, &path, 10);
  const int size = snprintf(link->request_, sizeof link->request_,
                            "GET %s?%s HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
                            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                            path, query);
  if (port == 0 || port > 65535 || *path != '/' || (size_t)size >= sizeof link->request_) return;
  link->port_ = (uint16_t)port;
  link->state = HF_LINK_WAITING;
  link->problem = NULL;
}

/* 1 if a message has come. Its checksums hold, and its bytes last until the next call. */
static inline int hf_link_poll(hf_link *link, hf_level *message) {
  if (link->message_ && link->received_ == link->size_) {
    free(link->message_);
    link->message_ = NULL;
  }
  if (link->state == HF_LINK_WAITING) hf_link_connect_(link);
  if (link->state == HF_LINK_CONNECTING && hf_link_can_write_(link) &&
      hf_link_write_(link, link->request_, strlen(link->request_)))
    link->state = HF_LINK_GREETING;
  if (link->state == HF_LINK_GREETING) hf_link_read_answer_(link);
  if (link->state != HF_LINK_CONNECTED || (!link->message_ && !hf_link_read_size_(link))) return 0;
  if (!hf_link_read_(link, link->message_, &link->received_, link->size_)) return 0;

  /* A game that has missed a change must start again, which a new connection does. */
  const hf_status status = hf_load(message, link->message_, link->size_);
  if (status != HF_OK) return hf_link_drop_(link, hf_explain(status)), 0;
  const hf_section about = hf_find_section(message, "link", "");
  const uint32_t *version = hf_u32(&about, "version", 1);
  if (version && about.rows == 1 && *version == HF_LINK_VERSION) return 1;
  return hf_link_drop_(link, "The editor speaks another version of the link."), 0;
}

/* Whether a message replaces all that the game has. Otherwise it holds only what has changed. */
static inline int hf_link_is_whole(const hf_level *message) {
  const hf_section about = hf_find_section(message, "link", "");
  const uint8_t *whole = hf_u8(&about, "whole", 1);
  return whole && about.rows == 1 && *whole;
}

/* Shows the editor where the player's feet are. `forward` may be NULL. A busy editor is not waited
 * for. */
static inline void hf_link_send_player(hf_link *link, const float feet[3], const float forward[3]) {
  char frame[160] = "\x81\x80\0\0\0\0player";
  size_t size = 12;
  if (link->state != HF_LINK_CONNECTED || !hf_link_can_write_(link)) return;
  for (int at = 0; at < (forward ? 6 : 3); at++) {
    const double value = at < 3 ? feet[at] : forward[at - 3];
    if (!(value > -1e9 && value < 1e9)) return;
    /* In thousandths, since a locale may write a comma for the point. */
    size += (size_t)snprintf(frame + size, sizeof frame - size, " %.0fe-3", value * 1000);
  }
  frame[1] = (char)(0x80 + size - 6);
  hf_link_write_(link, frame, size);
}

static inline void hf_link_close(hf_link *link) {
  hf_link_drop_(link, NULL);
  link->state = HF_LINK_OFF;
}

/* Reads HILLFORT_START's value, in any locale. 0 if it is NULL or is not three numbers. */
static inline int hf_link_start(const char *text, float position[3]) {
  char local[128], *next = local;
  if (!text || strlen(text) >= sizeof local || text[strspn(text, "0123456789+-.e ")]) return 0;
  strcpy(local, text);
  for (char *point = local; (point = strchr(point, '.')); point++)
    *point = *localeconv()->decimal_point;
  for (int axis = 0; axis < 3; axis++) {
    const char *start = next;
    position[axis] = strtof(start, &next);
    if (next == start) return 0;
  }
  return *next == 0;
}

#endif
