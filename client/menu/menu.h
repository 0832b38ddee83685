/* The menus: a stack of screens. They change the preferences, and give the app orders. */
#ifndef CLIENT_MENU_MENU_H
#define CLIENT_MENU_MENU_H

#include "client/menu/debriefing.h"
#include "client/menu/field.h"
#include "client/menu/kit.h"
#include "client/menu/rebinding.h"
#include "client/menu/replaying.h"
#include "client/menu/server_table.h"
#include "client/scene/scene.h"
#include "client/settings/identity.h"
#include "client/settings/preferences.h"
#include "common/assets/lineage.h"
#include "common/assets/syllabus.h"
#include "proto/secure/password.h"

enum {
    MENU_DEPTH_MAX = 8,
};

typedef enum Screen {
    SCREEN_NONE,
    SCREEN_CALLSIGN,
    SCREEN_HOME,
    SCREEN_SINGLE_PLAYER,
    SCREEN_TRAINING,
    SCREEN_TRAINING_OFFER,
    SCREEN_LESSON_RESULT,
    SCREEN_MULTIPLAYER,
    SCREEN_HANGAR,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_AXIS,
    SCREEN_BINDING,
    SCREEN_DEFAULTS,
    SCREEN_TROUBLE,
    SCREEN_JOINING,
    SCREEN_LOBBY,
    SCREEN_PAUSE,
    SCREEN_PARTING,
    SCREEN_RESULTS,
    SCREEN_DEBRIEF,
    SCREEN_IDENTITY,
    SCREEN_HOST_PASSWORD,
    SCREEN_PASSWORD,
    SCREEN_KEY_CHANGED,
    SCREEN_REJOINING,
    SCREEN_CHAT,
    SCREEN_QUICK_MESSAGES,
    SCREEN_VOTE,
    SCREEN_PILOTS,
    SCREEN_LEADERBOARD,
    SCREEN_RECORDINGS,
    SCREEN_RECORDING,
    SCREEN_DELETING,
    SCREEN_REPLAY_MENU,
    SCREEN_SERVERS,
    SCREEN_DIRECTORY,
    SCREEN_QUICK_MATCH,
    SCREEN_NOBODY_TO_JOIN,
    SCREEN_LEARNING,
    SCREEN_HABITS,
    SCREEN_COUNT,
} Screen;

typedef enum Order {
    ORDER_NONE,
    ORDER_FLY_SOLO,
    ORDER_TRAIN, /* in the menu's `lesson` */
    ORDER_HOST,
    ORDER_FLY_ON_LAN,    /* at once, in a match that the player's neighbours may join */
    ORDER_JOIN,          /* the menu's `server`, from an invite or an address */
    ORDER_JOIN_LISTED,   /* the same, from the browser */
    ORDER_JOIN_BEST,     /* the same, from Quick Match */
    ORDER_GIVE_PASSWORD, /* the menu's `password`, to the server that has just asked for it */
    ORDER_TRUST,         /* the menu's `server_key`, of the server that has just shown it */
    ORDER_WATCH,         /* the menu's `spot`; one with no file is of the match in hand */
    ORDER_FLY_AGAIN,     /* from the same */
    ORDER_RESUME_SAVED,  /* likewise */
    ORDER_BACK_TO_REPLAY,
    ORDER_KEEP, /* the recording of the match in hand, or no longer */
    ORDER_SAVE,
    ORDER_REWIND,
    ORDER_RESTART,
    ORDER_LEAVE, /* for the home screen */
    ORDER_QUIT,
    ORDER_CHOOSE, /* the menu's `choice` */
    ORDER_TOGGLE_READY,
    ORDER_ARRANGE, /* the next match, by the preferences' plan */
    ORDER_START,
    ORDER_RETURN_TO_LOBBY,
    ORDER_SAY,         /* the menu's `saying` */
    ORDER_TOGGLE_MUTE, /* of the menu's `tag` */
    ORDER_TAKE_SEAT,
    ORDER_SET_OPENNESS, /* to the menu's `openness` */
    ORDER_ERASE_HABITS,
} Order;

/* Whose match it is. */
typedef enum Venue {
    VENUE_SOLO,
    VENUE_HOSTED,
    VENUE_JOINED,
} Venue;

/* What the menus show and change. */
typedef struct Surroundings {
    Preferences *preferences;
    Identity *identity;
    const Devices *devices;
    const Catalog *catalog; /* the match's, or else the program's own */
    const Scene *scene;     /* NULL outside a match */
    Venue venue;
    bool has_lobby;         /* of a hosted match */
    const Bookmark *server; /* of a joined one */

    const char *learned;     /* the folder of what the bots have learned, or NULL */
    const char *recordings;  /* their folder */
    const SavedMatch *saved; /* or NULL */
    const Take *take;        /* NULL outside a match */
    const Showing *showing;  /* NULL outside a replay */
    bool is_resumed;         /* the match began at a moment of a recording */
    bool is_from_replay;     /* and that was being watched */
} Surroundings;

typedef struct OpenScreen {
    Screen screen;
    int focus; /* to come back to */
} OpenScreen;

/* Which screens are open. */
typedef struct MenuPlace {
    OpenScreen stack[MENU_DEPTH_MAX + 1];
    int depth;
} MenuPlace;

/* A vote that is being drawn up. */
typedef struct Proposal {
    int kind;    /* counted from MOTION_MAP */
    int subject; /* among those of that kind */
} Proposal;

typedef struct Browsing {
    Scout *scout; /* NULL unless a screen that looks for servers is showing */
    ServerTable table;
    Sifting sifting;
    int tab;
} Browsing;

/* The history of the bots' learning, as it was last read. */
typedef struct Annals {
    Lineage lineage;
    int page;
    bool is_kept[CHAPTERS_MAX]; /* the version of each chapter */
    Error trouble;              /* with reading it, or empty */
} Annals;

/* All zero is closed. */
typedef struct Menu {
    Kit kit;
    Lean lean;
    OpenScreen stack[MENU_DEPTH_MAX + 1]; /* the first is SCREEN_NONE */
    int depth;
    Order order;
    int frames_owed; /* until the picture shows all that has happened */

    /* What screens remember. */
    Name callsign;
    InviteText address; /* as it is typed */
    bool is_refused;    /* the text that was last entered */
    bool has_copied;    /* what the screen offers to copy */
    Choice choice;
    int settings_page;
    Rebinding rebinding;
    Debriefing debriefing;
    Order parting;
    const char *trouble_title;
    Error trouble;

    char key_path[FIELD_BYTES_MAX + 1];
    Error key_news;         /* of the last export or import */
    Password password;      /* as it is typed */
    Password host_password; /* for the matches that this player hosts */
    bool shows_password;
    PublicKey server_key;

    Saying draft; /* outlasts the chat, which a lost connection can close */
    Saying saying;
    int chat_skipped; /* the newest lines, when scrolled back */
    Proposal proposal;
    int pilots_page;
    PilotTag tag;

    Syllabus syllabus;
    int lessons_page;
    Name lesson;
    Family pupils_family; /* of the device that flew the last lesson, for the words of its advice */

    Annals annals;
    Stacks stacks;
    ReplaySpot spot;

    Bookmark server;
    bool is_invited; /* to that server, which the home screen then joins unasked */
    Browsing browsing;
    AddressText directory; /* as it is typed */
    Shortlist shortlist;
    Error search_trouble;
    bool keeps_answer;
    Openness openness;
    InviteText copied;
} Menu;

/* The index of the aircraft that the player has chosen. */
int surroundings_aircraft(const Surroundings *around);

Screen menu_screen(const Menu *menu);

/* For the window's title. NULL while the menu is closed. */
const char *menu_screen_name(const Menu *menu);

void menu_open(Menu *menu, Screen screen);
void menu_back(Menu *menu);

/* Opens a screen that has a field, and takes typing even before it is first drawn. */
void menu_open_to_type(Menu *menu, Screen screen);

/* Closes every screen, and opens this one unless it is SCREEN_NONE. */
void menu_switch(Menu *menu, Screen screen);

MenuPlace menu_place(const Menu *menu);
void menu_return_to(Menu *menu, const MenuPlace *place);

/* Opens a screen that says what went wrong. The title must outlive the menu. */
void menu_report(Menu *menu, const char *title, const Error *trouble);

/* Sends it out, if it is not out yet. NULL if that has failed, which the menu then reports. */
Scout *menu_scout(Menu *menu, const Surroundings *around);

/* Frees all that the menu holds. The next search starts afresh. */
void menu_recall_scout(Menu *menu);

void menu_say(Menu *menu, Saying saying);

/* Asks to be drawn again, even over a paused match. A screen that moves calls it every frame. */
void menu_stir(Menu *menu);

/* Whether the screen changes by itself, and so wants every frame. */
bool menu_moves(const Menu *menu);

/* True if the event needs a frame to itself: leave the others queued until after menu_show. */
bool menu_take_event(Menu *menu, const SDL_Event *event);

Order menu_show(Menu *menu, Canvas *canvas, const Surroundings *around);

#endif
