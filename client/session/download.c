/* Fetches a server's finished recording, a block at a time, while play goes on. */
#include "client/session/session_parts.h"

static void order_next_block(const Session *session)
{
    const Download *download = &session->download;
    const ReelOrder order = {.number = download->number, .offset = download->received};
    session_send(session, &(Message){.kind = MESSAGE_REEL_ORDER, .reel_order = order});
}

void session_fetch_reel(Session *session, ReelSink sink)
{
    const ReelNews *news = &session->stage.scene.society.reels;
    if (session->download.state == REEL_COMING) {
        return;
    }

    const bool is_offered = news->finished_bytes > 0 && session->is_welcomed;
    session->download = (Download){is_offered ? REEL_COMING : REEL_LOST, sink,
                                   news->finished_number, news->finished_bytes, .received = 0};
    if (is_offered) {
        order_next_block(session);
    }
}

void download_hear(Session *session, const ReelPiece *piece)
{
    Download *download = &session->download;
    if (download->state != REEL_COMING) {
        return;
    }
    if (piece->size == 0 || piece->offset != download->received ||
        piece->size > download->size - download->received) {
        download->state = REEL_LOST;
        return;
    }

    download->received += piece->size;
    download->sink.take(download->sink.context, piece->bytes, piece->size);
    if (download->received == download->size) {
        download->state = REEL_WHOLE;
        download->sink.take(download->sink.context, NULL, 0);
    } else if (download->received % REEL_BLOCK_BYTES == 0) {
        order_next_block(session);
    }
}

ReelState session_reel_state(const Session *session, float *share)
{
    const Download *download = &session->download;
    *share = download->size == 0 ? 0 : (float)download->received / (float)download->size;
    const bool is_cut_off = session->state == SESSION_ENDED;
    return download->state == REEL_COMING && is_cut_off ? REEL_LOST : download->state;
}
