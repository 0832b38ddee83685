#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/app/station.h"

/* A record's ticket says whether the host keeps a result back for it. */
enum {
    TICKET_OF_A_PART,
    TICKET_OF_A_RESULT,
};

static void log_loss(const Server *server, const char *subject, const char *cause)
{
    journal_write(&server->journal, (Event){"lost", .is_error = true},
                  "not saved, for good: %s: %s", subject, cause);
}

/* NULL, and the loss is logged, if the vault can take no more. */
static Chore *prepare_change(Server *server, ChoreKind kind, uint64_t ticket, const char *subject)
{
    Chore *chore = vault_prepare(server->vault, kind, ticket);
    if (chore == NULL) {
        log_loss(server, subject, "the disk is too slow");
    } else {
        chore->subject = chat_text_of(subject);
    }
    return chore;
}

void bookkeeping_save_record(Server *server, const Record *record)
{
    ChatText subject = {"the scores of an unfinished match"};
    if (record->has_result) {
        snprintf(subject.text, sizeof subject.text, "the result and scores of %s on %s",
                 MODE_NAMES[record->result.mode], record->result.map.text);
    }

    const uint64_t ticket = record->has_result ? TICKET_OF_A_RESULT : TICKET_OF_A_PART;
    Chore *chore = prepare_change(server, CHORE_SAVE_RECORD, ticket, subject.text);
    if (chore != NULL) {
        record_copy(chore->record, record);
        vault_post(server->vault, chore);
    }
}

void bookkeeping_save_ban(Server *server, ChoreKind kind, const Ban *ban)
{
    ChatText subject;
    snprintf(subject.text, sizeof subject.text, "the %s of %s", kind == CHORE_BAN ? "ban" : "unban",
             ban->target.text);
    Chore *chore = prepare_change(server, kind, 0, subject.text);
    if (chore != NULL) {
        *chore->ban = *ban;
        vault_post(server->vault, chore);
    }
}

void bookkeeping_erase_habits(Server *server, const PublicKey *key)
{
    ChatText subject;
    snprintf(subject.text, sizeof subject.text, "the erasing of the habits of %s",
             key_text(key).text);
    Chore *chore = prepare_change(server, CHORE_ERASE_HABITS, 0, subject.text);
    if (chore != NULL) {
        *chore->key = *key;
        vault_post(server->vault, chore);
    }
}

void bookkeeping_find_career(Server *server, PeerId peer)
{
    Chore *chore = vault_prepare(server->vault, CHORE_FIND_CAREER, peer);
    if (chore != NULL) {
        chore->inquiry->key = link_credentials(server->link, peer)->key;
        vault_post(server->vault, chore);
    }
}

void bookkeeping_find_leaders(Server *server)
{
    Chore *chore = vault_prepare(server->vault, CHORE_FIND_LEADERS, 0);
    if (chore != NULL) {
        vault_post(server->vault, chore);
    }
}

bool bookkeeping_back_up(Server *server, const Path *backup, uint64_t ticket)
{
    Chore *chore = vault_prepare(server->vault, CHORE_BACK_UP, ticket);
    if (chore != NULL) {
        *chore->backup = *backup;
        vault_post(server->vault, chore);
    }
    return chore != NULL;
}

static void refresh_leaderboards(Server *server)
{
    bookkeeping_find_leaders(server);
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        if (host_knows(server->host, peer)) {
            bookkeeping_find_career(server, peer);
        }
    }
}

static void follow_change(Server *server, const Chore *chore)
{
    const char *subject = chore->subject.text;
    if (chore->fate == FATE_PUT_OFF) {
        server->pulse.unsaved++;
        journal_write(&server->journal, (Event){"not_saved", .is_error = true},
                      "not saved: %s: %s; play goes on, and saving is tried again", subject,
                      chore->error.text);
    } else if (chore->fate == FATE_FAILED) {
        server->pulse.unsaved--;
        log_loss(server, subject, chore->error.text);
    } else if (chore->fate == FATE_DONE_LATE) {
        server->pulse.unsaved--;
        journal_write(&server->journal, (Event){.event = "saved"}, "saved after all: %s", subject);
    }

    /* An answer that was on its way meanwhile may have brought them back. */
    const bool is_saved = chore->fate == FATE_DONE || chore->fate == FATE_DONE_LATE;
    if (chore->kind == CHORE_ERASE_HABITS && is_saved) {
        host_erase_habits(server->host, chore->key);
    }

    if (chore->kind != CHORE_SAVE_RECORD) {
        return;
    }
    if (chore->ticket == TICKET_OF_A_RESULT &&
        (chore->fate == FATE_DONE || chore->fate == FATE_PUT_OFF)) {
        host_confirm_result(server->host);
    }
    if (is_saved) {
        refresh_leaderboards(server);
    }
}

/* The peer may be somebody else's by now. */
static void show_career(Server *server, PeerId peer, const Inquiry *inquiry)
{
    if (!keys_match(&link_credentials(server->link, peer)->key, &inquiry->key)) {
        return;
    }

    Leaderboard board = {.own = inquiry->career};
    for (; board.count < LEADERS_SHOWN && board.count < server->leaders.count; board.count++) {
        board.leaders[board.count] = server->leaders.careers[board.count];
    }
    host_set_leaderboard(server->host, peer, &board);
    host_recall_habits(server->host, peer, &inquiry->habits);
}

static void follow_backup(Server *server, const Chore *chore)
{
    const bool is_done = chore->fate == FATE_DONE;
    char text[sizeof(Path) + sizeof(Error)];
    snprintf(text, sizeof text, "%s %s", is_done ? "Backed up to" : "No backup was made:",
             is_done ? chore->backup->text : chore->error.text);
    journal_write(&server->journal, (Event){"backup", .is_error = !is_done}, "%s", text);

    const size_t length = strlen(text);
    snprintf(text + length, sizeof text - length, "\n");
    admin_reply(server, chore->ticket, is_done, text);
}

static void follow(Server *server, const Chore *chore)
{
    if (chore->kind == CHORE_BACK_UP) {
        follow_backup(server, chore);
    } else if (chore_is_change(chore->kind)) {
        follow_change(server, chore);
    } else if (chore->fate != FATE_DONE) {
        journal_write(&server->journal, (Event){"not_read", .is_error = true},
                      "cannot read the leaderboard: %s", chore->error.text);
    } else if (chore->kind == CHORE_FIND_CAREER) {
        show_career(server, (PeerId)chore->ticket, chore->inquiry);
    } else {
        server->leaders = *chore->leaders;
        web_show_leaders(server->web, &server->leaders);
    }
}

void bookkeeping_collect(Server *server)
{
    Chore *chore = NULL;
    while ((chore = vault_collect(server->vault)) != NULL) {
        follow(server, chore);
        free(chore);
    }
}
