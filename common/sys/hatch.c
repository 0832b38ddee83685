#include "common/sys/hatch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum {
    WAITING_MAX = 16,
};

/* bind or connect. */
typedef int (*Attach)(int socket, const struct sockaddr *address, socklen_t size);

static int bind_afresh(int socket, const struct sockaddr *address, socklen_t size)
{
    /* Linux gives the file the socket's mode, so nobody else can use it even for a moment. */
    fchmod(socket, S_IRUSR | S_IWUSR);
    unlink(((const struct sockaddr_un *)address)->sun_path);
    return bind(socket, address, size) == 0 ? listen(socket, WAITING_MAX) : -1;
}

static int connect_to(int socket, const struct sockaddr *address, socklen_t size)
{
    return connect(socket, address, size);
}

/* A socket's path may have only 107 bytes, so a longer one goes by the folder's descriptor. */
static int attach_in(const char *folder, const char *name, Attach attach, Error *error)
{
    const int place = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const size_t room = sizeof address.sun_path;
    if ((size_t)snprintf(address.sun_path, room, "%s/%s", folder, name) >= room) {
        snprintf(address.sun_path, room, "/proc/self/fd/%d/%s", place, name);
    }

    int hatch = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (hatch < 0 || attach(hatch, (const struct sockaddr *)&address, sizeof address) != 0) {
        error_set(error, "%s/%s: %s", folder, name, strerror(errno));
        hatch_close(hatch);
        hatch = -1;
    }
    hatch_close(place);
    return hatch;
}

int hatch_listen(const char *folder, const char *name, Error *error)
{
    return attach_in(folder, name, bind_afresh, error);
}

int hatch_dial(const char *folder, const char *name, Error *error)
{
    return attach_in(folder, name, connect_to, error);
}

int hatch_accept(int listener)
{
    return accept4(listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
}

bool hatch_send(int socket, const char *text)
{
    return send(socket, text, strlen(text), MSG_NOSIGNAL) > 0;
}

bool hatch_receive(int socket, char *text, size_t size)
{
    const ssize_t received = recv(socket, text, size - 1, 0);
    text[received > 0 ? received : 0] = '\0';
    return received > 0;
}

void hatch_close(int socket)
{
    if (socket >= 0) {
        close(socket);
    }
}
