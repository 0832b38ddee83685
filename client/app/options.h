/* The command line of `furball`. */
#ifndef CLIENT_APP_OPTIONS_H
#define CLIENT_APP_OPTIONS_H

#include "client/app/window.h"
#include "client/connection/trust.h"
#include "client/settings/bookmarks.h"
#include "common/world/match_settings.h"
#include "proto/secure/password.h"

typedef struct Options {
    const char *link;     /* to follow from the home screen, unchecked; or NULL */
    bool opens_home;      /* no flag asks for a flight */
    bool connects;        /* if not, a flight is solo */
    Bookmark server;      /* to connect to */
    const char *replay;   /* the recording to watch, or NULL */
    Address directory;    /* unset for the saved one */
    MatchSettings match;  /* for solo play */
    const char *lesson;   /* to fly at once; or NULL */
    Name name;            /* empty for the saved callsign */
    Password password;    /* of that server, or else for hosting from the menu */
    Trust trust;          /* with no pins */
    const char *key_file; /* NULL for the player's own */
    const char *aircraft; /* NULL for the saved choice */
    Tick replay_tick;
    Team team;
    WindowSize size;
    Quality quality;
    bool prints_key;
    bool spectates;
    bool autopilot;
    bool json;
    const char *screenshot; /* or NULL */
    double seconds;         /* 0 for no limit */
} Options;

/* A script that waits for figures or a picture cannot read a menu. */
bool options_are_scripted(const Options *options);

/* Returns whether to go on. If not, it has said why, and the program exits with `*exit_status`. */
bool options_parse(Options *options, int argc, char *const *argv, int *exit_status);

#endif
