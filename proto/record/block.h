/* The frame of a recording's file: its opening, its checksummed blocks of zstd, and its trailer. */
#ifndef PROTO_RECORD_BLOCK_H
#define PROTO_RECORD_BLOCK_H

#include <stdint.h>
#include <stdio.h>
#include <zstd.h>

#include "common/sys/error.h"

enum {
    RECORDING_VERSION = 1,
    OPENING_BYTES = 12,
    BLOCK_HEAD_BYTES = 24,
};

typedef enum BlockKind {
    BLOCK_PREFACE = 'P',
    BLOCK_MOMENTS = 'M',
    BLOCK_INDEX = 'I',
} BlockKind;

typedef struct BlockHead {
    BlockKind kind;
    uint32_t first_tick; /* these two are for moments */
    uint16_t tick_count;
    uint32_t plain_size;
    uint32_t packed_size;
    uint32_t checksum; /* of the packed bytes */
} BlockHead;

/* A file with the room to pack or unpack one block. */
typedef struct BlockFile {
    FILE *file;
    uint64_t size; /* as far as it is written, or as it was when opened */
    ZSTD_CCtx *packer;
    ZSTD_DCtx *unpacker;
    size_t plain_bytes_max;
    uint8_t *plain;
    uint8_t *packed;
} BlockFile;

/* Call blocks_close after either, whatever happens. */
bool blocks_create(BlockFile *blocks, const char *path, Error *error);
bool blocks_open(BlockFile *blocks, const char *path, Error *error);
void blocks_close(BlockFile *blocks);

/* Makes `plain` at least this large, and empties it. False when memory runs out. */
bool blocks_make_room(BlockFile *blocks, size_t plain_bytes);

/* Appends `head.plain_size` bytes of `plain`, and hands them to the system. Both leave errno. */
bool blocks_append(BlockFile *blocks, BlockHead head);
bool blocks_append_trailer(BlockFile *blocks, uint64_t index_offset);

/* False unless a sound head is there, and all of its block. */
bool blocks_read_head(const BlockFile *blocks, uint64_t offset, BlockHead *head);

/* Into `plain`, straight after blocks_read_head. False if it is damaged, or too large for that. */
bool blocks_read_body(BlockFile *blocks, const BlockHead *head);

bool blocks_read_trailer(const BlockFile *blocks, uint64_t *index_offset);

#endif
