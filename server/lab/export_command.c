#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/files.h"
#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "server/lab/acmi.h"
#include "server/lab/commands.h"

static bool export(Recording *recording, const char *path, Error *error)
{
    /* A slip of the hand must not cost a recording. */
    if (file_exists(path) && recording_peek(path, &(RecordingLabel){0}, error)) {
        return error_set(error, "%s is a recording, and stays as it is", path);
    }

    FILE *file = fopen(path, "w");
    const bool is_written = file != NULL && acmi_write(file, recording) && ferror(file) == 0;
    return (file != NULL && fclose(file) == 0 && is_written) ||
           error_set(error, "cannot write %s: %s", path, strerror(errno));
}

int export_command(int argc, char *const *argv)
{
    const char *source = NULL;
    const char *acmi = NULL;
    Command command = {
        .name = "furball-lab export",
        .summary = "Writes a recording for Tacview, as ACMI 2.2.",
    };
    const Flag flags[] = {
        flag_operand("RECORDING", &source, "the recording"),
        flag_text("acmi", "FILE", &acmi, "the file to write, such as fight.txt.acmi"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }
    if (acmi == NULL) {
        log_error("furball-lab export needs --acmi FILE");
        return EXIT_USAGE;
    }

    Error error;
    Recording *recording = recording_open(source, &error);
    const bool is_done = recording != NULL && export(recording, acmi, &error);
    if (!is_done) {
        log_error("%s", error.text);
    } else if (recording_flaw(recording) != NULL) {
        log_info("%s", recording_flaw(recording));
    }
    recording_close(recording);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
