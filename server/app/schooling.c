/* Joins the host to the dean. */
#include <stdlib.h>

#include "server/app/request.h"

static void take_up(Server *server)
{
    const Memo *memo = server->next_experience;
    host_set_experience(server->host, &memo->experience);
    if (memo->version == VERSION_SHIPPED) {
        journal_write(&server->journal, (Event){.event = "experience"},
                      "the bots now fly with the shipped experience");
    } else {
        journal_write(&server->journal, (Event){.event = "experience"},
                      "the bots now fly with version %d of the server's experience", memo->version);
    }
    free(server->next_experience);
    server->next_experience = NULL;
}

static void collect(Server *server)
{
    for (Memo *memo = dean_collect(server->dean); memo != NULL; memo = dean_collect(server->dean)) {
        if (memo->kind == MEMO_EXPERIENCE) {
            free(server->next_experience);
            server->next_experience = memo;
            continue;
        }

        if (memo->kind == MEMO_NEWS) {
            journal_write(&server->journal, (Event){memo->event, .is_error = memo->is_trouble},
                          "%s", memo->words.text);
        } else if (memo->kind != MEMO_STUDY) {
            admin_experience_answer(server, memo);
        }
        free(memo);
    }
}

/* A lesson's medals must mean the same everywhere, and --experience alone means just that one. */
static bool keeps_its_own(const Server *server)
{
    const Premises *premises = &server->options.premises;
    return premises->learned.text[0] != '\0' && server->supplies.lesson == NULL &&
           (premises->learns || premises->curriculum.experience.text[0] == '\0');
}

bool schooling_open(Server *server, Error *error)
{
    if (!keeps_its_own(server)) {
        return true;
    }

    const Premises *premises = &server->options.premises;
    const DeanSetup setup = {
        .learned = premises->learned,
        .recordings = premises->recordings,
        .curriculum = premises->curriculum,
        .learns = premises->learns,
        .seed = server->options.match.seed,
        .shipped = &server->supplies.academy->experience,
    };
    server->dean = dean_open(&setup);
    return server->dean != NULL || error_set(error, "out of memory");
}

void schooling_begin(Server *server)
{
    if (server->dean == NULL) {
        return;
    }
    const Premises *premises = &server->options.premises;
    if (premises->learns) {
        journal_write(&server->journal, (Event){.event = "learning"},
                      "it records its matches in %s, and keeps what it learns from them in %s",
                      premises->recordings.text, premises->learned.text);
    }

    /* Even a match that is resumed in the middle of play begins with it. */
    collect(server);
    if (server->next_experience != NULL) {
        take_up(server);
    }

    /* A solo server ends with its last match, so that one is studied by the next. */
    schooling_note_recording(server);
}

void schooling_note_recording(Server *server)
{
    if (server->dean != NULL) {
        dean_ask(server->dean, MEMO_STUDY, VERSION_SHIPPED, 0);
    }
}

void schooling_attend(Server *server)
{
    if (server->dean == NULL) {
        return;
    }
    collect(server);
    if (server->next_experience != NULL && host_match(server->host)->status.phase != PHASE_PLAY) {
        take_up(server);
    }
}

void schooling_close(Server *server)
{
    dean_close(server->dean);
    server->dean = NULL;
    free(server->next_experience);
}
