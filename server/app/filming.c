/* Joins the host to the recorder. */
#include "proto/record/shelf.h"
#include "server/app/station.h"
#include "server/host/reels.h"

static void on_news(void *context, const ReelNews *news)
{
    Server *server = context;
    host_set_reels(server->host, news);
    if (news->finished_number != server->recordings_finished && news->finished.text[0] != '\0') {
        journal_write(&server->journal, (Event){.event = "recorded"}, "recorded %s/%s",
                      server->options.premises.recordings.text, news->finished.text);
        schooling_note_recording(server);
    }
    server->recordings_finished = news->finished_number;
}

static void on_trouble(void *context, const Error *trouble)
{
    const Server *server = context;
    journal_write(&server->journal, (Event){"not_recorded", .is_error = true},
                  "the match goes on, but its recording stops here: %s", trouble->text);
}

static void on_block(void *context, ReelOrder order, const uint8_t *bytes, size_t size)
{
    host_deliver_reel(((Server *)context)->host, order, bytes, size);
}

bool filming_open(Server *server, Error *error)
{
    const Premises *premises = &server->options.premises;
    if (!premises->records) {
        return true;
    }

    const RecorderSetup setup = {
        .folder = premises->recordings,
        .bytes_max = (uint64_t)premises->recordings_mb * BYTES_PER_MB,
        .provenance = {.server = server->options.house.name,
                       .bundle = server->supplies.bundle,
                       .catalog = server->supplies.catalog},
        .is_of_lessons = server->supplies.lesson != NULL,
    };
    server->recorder =
        recorder_open(&setup, (RecorderHandler){server, on_news, on_trouble, on_block});
    return server->recorder != NULL || error_set(error, "out of memory");
}

void filming_note_tick(Server *server)
{
    const Moment *moment = server->recorder == NULL ? NULL : host_take_moment(server->host);
    if (moment != NULL) {
        recorder_add(server->recorder, host_match(server->host)->serial, moment);
    }
}

void filming_attend(Server *server)
{
    Recorder *recorder = server->recorder;
    if (recorder == NULL) {
        return;
    }

    const MatchStatus *status = &host_match(server->host)->status;
    const bool stands_still = status->is_paused || host_is_asleep(server->host);
    if (status->phase == PHASE_LOBBY || (stands_still && status->phase == PHASE_RESULTS)) {
        recorder_end_match(recorder);
    } else if (stands_still) {
        recorder_rest(recorder);
    }

    recorder_collect(recorder);
    ReelOrder order;
    while (recorder_can_read(recorder) && host_next_reel_order(server->host, &order)) {
        recorder_read(recorder, order);
    }
}
