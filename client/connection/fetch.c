#include "client/connection/fetch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "proto/wire/message.h"

#define PATIENCE_S 4.0
#define PIECE_GRACE_S ((double)PIECE_GRACE_TICKS / TICKS_PER_S)

enum {
    SERVER = 0,

    /* Each file may end in a short piece. */
    PIECES_MAX = BUNDLE_BYTES_MAX / PIECE_BYTES + BUNDLE_ASSETS_MAX,
};

typedef enum FetchStep {
    FETCH_MANIFEST,
    FETCH_PIECES,
    FETCH_DONE,
    FETCH_FAILED,
} FetchStep;

struct Fetch {
    Depot *depot;
    Transport transport;
    FetchStep step;
    double step_began_s;
    double heard_s; /* the newest piece */

    int manifest_count;
    Bundle bundle; /* the manifest's lines so far, each with room for its bytes */

    int wanted_count;
    int asked_count;
    int received_count;
    PieceId wanted[PIECES_MAX];

    const Catalog *catalog;
    Error failure;
};

Fetch *fetch_create(Depot *depot, Transport transport, double now_s)
{
    Fetch *fetch = calloc(1, sizeof *fetch);
    if (fetch == NULL) {
        return NULL;
    }
    fetch->depot = depot;
    fetch->transport = transport;
    fetch->step_began_s = now_s;

    const Hello hello = {.wants_manifest = true};
    message_send(transport, SERVER, &(Message){.kind = MESSAGE_HELLO, .hello = hello});
    return fetch;
}

void fetch_destroy(Fetch *fetch)
{
    if (fetch != NULL) {
        bundle_free(&fetch->bundle);
        free(fetch);
    }
}

static bool check_line(const Fetch *fetch, const ManifestLine *line, Error *error)
{
    const Bundle *bundle = &fetch->bundle;
    const AssetLabel *label = &line->label;
    const AssetTitle title = asset_title(label);
    const bool is_first = bundle->count == 0;

    if (line->count < 1 || line->count > BUNDLE_ASSETS_MAX) {
        return error_set(error, "the server lists %d files; it must list 1 to %d", line->count,
                         BUNDLE_ASSETS_MAX);
    }
    if (fetch->step != FETCH_MANIFEST || line->index != bundle->count ||
        (!is_first && (line->count != fetch->manifest_count ||
                       asset_compare(&bundle->assets[bundle->count - 1].label, label) >= 0))) {
        return error_set(error, "the server lists %s twice or out of order", title.text);
    }
    if (strchr(label->id.text, '/') != NULL) {
        return error_set(error, "the server's %s has a path for a name", title.text);
    }
    if (label->size > ASSET_BYTES_MAX) {
        return error_set(error, "the server's %s has %" PRIu32 " bytes; the limit is %d",
                         title.text, label->size, ASSET_BYTES_MAX);
    }
    if (bundle_size(bundle) + label->size > BUNDLE_BYTES_MAX) {
        return error_set(error, "with %s the server's files pass their limit of %d bytes in all",
                         title.text, BUNDLE_BYTES_MAX);
    }
    return true;
}

/* Copies the asset from the depot, or else notes that its pieces are wanted. */
static bool add_asset(Fetch *fetch, const AssetLabel *label, Error *error)
{
    char *bytes = calloc(label->size + 1, 1);
    if (bytes == NULL) {
        return error_set(error, "out of memory");
    }
    PieceId id = {.asset = (uint8_t)fetch->bundle.count};
    fetch->bundle.assets[fetch->bundle.count++] = (Asset){*label, bytes};

    const Asset *held = depot_find(fetch->depot, label);
    if (held != NULL) {
        memcpy(bytes, held->bytes, label->size);
        return true;
    }
    for (; piece_size(id, label) > 0; id.number++) {
        fetch->wanted[fetch->wanted_count++] = id;
    }
    return true;
}

static bool hear_line(Fetch *fetch, const ManifestLine *line, double now_s, Error *error)
{
    if (!check_line(fetch, line, error) || !add_asset(fetch, &line->label, error)) {
        return false;
    }

    fetch->manifest_count = line->count;
    if (fetch->bundle.count == line->count) {
        fetch->step = FETCH_PIECES;
        fetch->step_began_s = now_s;
        fetch->heard_s = now_s;
    }
    return true;
}

static bool hear_piece(Fetch *fetch, const Piece *piece, double now_s, Error *error)
{
    if (fetch->step != FETCH_PIECES || piece->id.asset >= fetch->bundle.count) {
        return error_set(error, "the server sent a file that was not asked for");
    }

    const Asset *asset = &fetch->bundle.assets[piece->id.asset];
    const AssetLabel *label = &asset->label;
    const AssetTitle title = asset_title(label);
    if (piece_rank(piece->id) != piece_rank(fetch->wanted[fetch->received_count])) {
        return error_set(error, "the server sent a piece of %s twice, out of order or unasked",
                         title.text);
    }
    if (piece->size != piece_size(piece->id, label)) {
        return error_set(error, "the server's %s is not of the size that it listed", title.text);
    }

    memcpy(asset->bytes + piece_offset(piece->id), piece->bytes, piece->size);
    fetch->received_count++;
    fetch->heard_s = now_s;

    const bool is_whole = piece_offset(piece->id) + piece->size == label->size;
    if (is_whole && asset_hash(asset->bytes, label->size) != label->hash) {
        return error_set(error, "the server's %s arrived damaged", title.text);
    }
    return true;
}

static bool hear(Fetch *fetch, const Message *message, double now_s, Error *error)
{
    switch (message->kind) {
    case MESSAGE_MANIFEST:
        return hear_line(fetch, &message->manifest, now_s, error);
    case MESSAGE_PIECE:
        return hear_piece(fetch, &message->piece, now_s, error);
    case MESSAGE_GOODBYE:
        return error_set(error, "%s", goodbye_text(&message->goodbye).text);
    default:
        return true;
    }
}

static void ask_for_pieces(Fetch *fetch)
{
    while (fetch->asked_count < fetch->wanted_count &&
           fetch->asked_count < fetch->received_count + FETCH_WINDOW_PIECES) {
        Message message = {.kind = MESSAGE_REQUEST, .request = fetch->wanted[fetch->asked_count++]};
        message_send(fetch->transport, SERVER, &message);
    }
}

static void finish(Fetch *fetch)
{
    Error error;
    fetch->catalog = depot_adopt(fetch->depot, &fetch->bundle, &error);
    fetch->step = fetch->catalog == NULL ? FETCH_FAILED : FETCH_DONE;
    if (fetch->catalog == NULL) {
        /* The error may quote the file, which is a stranger's. */
        error_set(&fetch->failure, "a file from the server is refused: %s", error.text);
        text_make_plain(fetch->failure.text);
    }
}

void fetch_receive(Fetch *fetch, Packet packet, double now_s)
{
    Message message;
    if (fetch->step == FETCH_DONE || fetch->step == FETCH_FAILED ||
        !message_decode(packet, &message)) {
        return;
    }

    if (!hear(fetch, &message, now_s, &fetch->failure)) {
        fetch->step = FETCH_FAILED;
    } else if (fetch->step == FETCH_PIECES && fetch->received_count < fetch->wanted_count) {
        ask_for_pieces(fetch);
    } else if (fetch->step == FETCH_PIECES) {
        finish(fetch);
    }
}

static bool is_on_time(const Fetch *fetch, double now_s, Error *error)
{
    const double overdue_s = now_s - fetch->step_began_s - PATIENCE_S;
    if (fetch->step == FETCH_MANIFEST && overdue_s > 0) {
        return error_set(error, "%s",
                         fetch->bundle.count == 0 ? "the server does not answer"
                                                  : "the server stalled while listing its files");
    }
    if (fetch->step != FETCH_PIECES) {
        return true;
    }

    const AssetLabel *awaited =
        &fetch->bundle.assets[fetch->wanted[fetch->received_count].asset].label;
    if (now_s - fetch->heard_s > PATIENCE_S) {
        return error_set(error, "the server stalled while sending %s", asset_title(awaited).text);
    }
    if (overdue_s > fetch->received_count * PIECE_GRACE_S) {
        return error_set(error, "the server sends %s too slowly", asset_title(awaited).text);
    }
    return true;
}

void fetch_update(Fetch *fetch, double now_s)
{
    if (!is_on_time(fetch, now_s, &fetch->failure)) {
        fetch->step = FETCH_FAILED;
    }
}

const Catalog *fetch_catalog(const Fetch *fetch)
{
    return fetch->catalog;
}

const char *fetch_failure(const Fetch *fetch)
{
    return fetch->step == FETCH_FAILED ? fetch->failure.text : NULL;
}
