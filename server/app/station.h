/* The inside of a server, for the files that make it up. Nothing else includes this. */
#ifndef SERVER_APP_STATION_H
#define SERVER_APP_STATION_H

#include "common/sys/histogram.h"
#include "common/sys/pacer.h"
#include "proto/meeting/beacon.h"
#include "proto/meeting/invite.h"
#include "proto/meeting/registrar.h"
#include "server/app/counter.h"
#include "server/app/dean.h"
#include "server/app/gate.h"
#include "server/app/server.h"
#include "server/app/strain.h"
#include "server/fleet/sidecar.h"
#include "server/host/management.h"
#include "server/recorder/recorder.h"
#include "server/router/port_mapping.h"
#include "server/store/vault.h"
#include "server/web/web.h"

/* Who waits for a reply: the counter's ticket, or this plus the number of a person in the game. */
#define CHAT_TICKETS (UINT64_C(1) << 63)

typedef struct Outreach {
    Beacon beacon;
    bool has_tried_beacon;
    Registrar *registrar; /* or NULL */
    PortMapping *mapping;
    Sidecar *sidecar; /* or NULL */
    bool has_withdrawn;
    uint32_t lan_ip;
    double lan_check_s;
    Publicity publicity;
} Outreach;

struct Server {
    ServerOptions options;
    Supplies supplies;
    Journal journal;
    KeyPair keys;

    Counter counter;
    Vault *vault;
    Link *link;
    Host *host;
    Web *web;              /* or NULL */
    Recorder *recorder;    /* or NULL */
    Dean *dean;            /* or NULL */
    Memo *next_experience; /* that waits for the end of play, or NULL */
    uint16_t recordings_finished;

    Pacer pacer;
    Strain strain;
    Pulse pulse;
    Histogram tick_ms;
    Leaders leaders;
    Outreach outreach;
    Gate gate;
};

/* reception.c: takes what the link brings, and passes on what the host then has to say. */
void reception_on_event(void *context, LinkEvent event);
void reception_follow_host(Server *server);
bool reception_is_admin(const Server *server, const PublicKey *key);

/* bookkeeping.c: gives the vault its chores, and acts on their fates. */
void bookkeeping_save_record(Server *server, const Record *record);
void bookkeeping_erase_habits(Server *server, const PublicKey *key);
void bookkeeping_save_ban(Server *server, ChoreKind kind, const Ban *ban);
void bookkeeping_find_career(Server *server, PeerId peer);
void bookkeeping_find_leaders(Server *server);
bool bookkeeping_back_up(Server *server, const Path *backup, uint64_t ticket);
void bookkeeping_collect(Server *server);

/* outreach.c */
bool outreach_open(Server *server, Error *error);
void outreach_attend(Server *server);
bool outreach_on_stray(void *context, Endpoint sender, Bytes datagram);
void outreach_close(Server *server);

/* filming.c */
bool filming_open(Server *server, Error *error);
void filming_note_tick(Server *server);
void filming_attend(Server *server);

/* schooling.c. It begins once there is a log. */
bool schooling_open(Server *server, Error *error);
void schooling_begin(Server *server);
void schooling_note_recording(Server *server);
void schooling_attend(Server *server);
void schooling_close(Server *server);

/* admin.c: the one set of commands. Fits Clerk. */
void admin_serve(void *context, uint64_t ticket, const char *line);
void admin_reply(Server *server, uint64_t ticket, bool is_done, const char *text);

/* reload.c. Logs what came of it, and says the same in `outcome`. */
bool reload_settings(Server *server, Error *outcome);

/* Puts in force the settings that may change while the server runs. */
void reload_apply_options(Server *server);

#endif
