#include "common/sys/typist.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

Typist typist_start(void)
{
    signal(SIGTTIN, SIG_IGN);

    /* A closed input is filled, or else the next file to be opened would be read as typing. */
    const bool is_closed = fcntl(STDIN_FILENO, F_GETFD) < 0;
    if (is_closed && open("/dev/null", O_RDONLY) < 0) {
        return (Typist){.input = -1};
    }
    return (Typist){.input = STDIN_FILENO};
}

static void end_line(Typist *typist, LineTaker take, void *context)
{
    if (typist->length > 0) {
        typist->line.text[typist->length] = '\0';
        typist->length = 0;
        take(context, typist->line.text);
    }
}

void typist_read(Typist *typist, LineTaker take, void *context)
{
    char bytes[TYPED_BYTES_MAX];
    const ssize_t count = read(typist->input, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
        typist->input = -1;
        end_line(typist, take, context);
    }

    for (ssize_t i = 0; i < count; i++) {
        if (bytes[i] == '\n') {
            end_line(typist, take, context);
        } else if (typist->length <= TYPED_BYTES_MAX) {
            typist->line.text[typist->length++] = bytes[i];
        }
    }
}
