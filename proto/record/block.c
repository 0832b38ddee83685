#include "proto/record/block.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/files.h"
#include "common/world/bundle.h"
#include "proto/wire/wire.h"

enum {
    MAGIC_BYTES = 8,
    TRAILER_BYTES = 16,
    ZSTD_LEVEL = 1,
};

/* Its first and last bytes show a file that has been through something made for text. */
static const uint8_t MAGIC[MAGIC_BYTES] = {0x89, 'F', 'U', 'R', 'R', 'E', 'C', '\n'};
static const uint8_t END_MARK[MAGIC_BYTES] = {'F', 'U', 'R', 'I', 'N', 'D', 'E', 'X'};

static bool append(BlockFile *blocks, const void *bytes, size_t size)
{
    blocks->size += size;
    return fwrite(bytes, 1, size, blocks->file) == size && fflush(blocks->file) == 0;
}

bool blocks_create(BlockFile *blocks, const char *path, Error *error)
{
    *blocks = (BlockFile){.packer = ZSTD_createCCtx()};
    if (blocks->packer == NULL) {
        return error_set(error, "out of memory");
    }

    uint8_t opening[OPENING_BYTES] = {[MAGIC_BYTES] = RECORDING_VERSION};
    memcpy(opening, MAGIC, MAGIC_BYTES);
    blocks->file = fopen(path, "wbe");
    return (blocks->file != NULL && append(blocks, opening, sizeof opening)) ||
           error_set(error, "cannot write %s: %s", path, strerror(errno));
}

bool blocks_open(BlockFile *blocks, const char *path, Error *error)
{
    *blocks = (BlockFile){.unpacker = ZSTD_createDCtx()};
    if (blocks->unpacker == NULL) {
        return error_set(error, "out of memory");
    }
    blocks->file = file_open(path, &blocks->size, error);
    if (blocks->file == NULL) {
        return false;
    }

    uint8_t opening[OPENING_BYTES];
    if (fread(opening, sizeof opening, 1, blocks->file) != 1 ||
        memcmp(opening, MAGIC, MAGIC_BYTES) != 0) {
        return error_set(error, "%s is %s a Furball recording", path,
                         blocks->size == 0 ? "empty, and not" : "not");
    }

    uint32_t version = 0;
    Wire wire = wire_reader(opening + MAGIC_BYTES, sizeof version);
    wire_u32(&wire, &version);
    return version <= RECORDING_VERSION ||
           error_set(error,
                     "%s was recorded by a newer Furball, in version %u of the format, and this "
                     "one reads up to %d; update the game",
                     path, version, RECORDING_VERSION);
}

void blocks_close(BlockFile *blocks)
{
    if (blocks->file != NULL) {
        fclose(blocks->file);
    }
    ZSTD_freeCCtx(blocks->packer);
    ZSTD_freeDCtx(blocks->unpacker);
    free(blocks->plain);
    free(blocks->packed);
}

bool blocks_make_room(BlockFile *blocks, size_t plain_bytes)
{
    if (plain_bytes > blocks->plain_bytes_max) {
        free(blocks->plain);
        free(blocks->packed);
        blocks->plain = malloc(plain_bytes);
        blocks->packed = malloc(BLOCK_HEAD_BYTES + ZSTD_compressBound(plain_bytes));
        blocks->plain_bytes_max = plain_bytes;
    }
    return blocks->plain != NULL && blocks->packed != NULL;
}

static uint32_t checksum_of(const uint8_t *bytes, size_t size)
{
    const uint64_t hash = asset_hash((const char *)bytes, size);
    return (uint32_t)(hash ^ hash >> 32);
}

/* The head's own checksum comes last, and keeps a damaged size from being believed. */
static bool wire_head(Wire *wire, const uint8_t *bytes, BlockHead *head)
{
    uint16_t kind = (uint16_t)head->kind;
    wire_u16(wire, &kind, 0, UINT16_MAX);
    head->kind = kind;
    wire_u16(wire, &head->tick_count, 0, UINT16_MAX);
    wire_u32(wire, &head->first_tick);
    wire_u32(wire, &head->plain_size);
    wire_u32(wire, &head->packed_size);
    wire_u32(wire, &head->checksum);

    const uint32_t expected = checksum_of(bytes, wire_size(wire));
    uint32_t found = expected;
    wire_u32(wire, &found);
    return found == expected;
}

bool blocks_append(BlockFile *blocks, BlockHead head)
{
    uint8_t *body = blocks->packed + BLOCK_HEAD_BYTES;
    const size_t size = ZSTD_compressCCtx(blocks->packer, body, ZSTD_compressBound(head.plain_size),
                                          blocks->plain, head.plain_size, ZSTD_LEVEL);
    if (ZSTD_isError(size)) {
        errno = ENOMEM;
        return false;
    }

    head.packed_size = (uint32_t)size;
    head.checksum = checksum_of(body, size);
    Wire wire = wire_writer(blocks->packed, BLOCK_HEAD_BYTES);
    wire_head(&wire, blocks->packed, &head);
    return append(blocks, blocks->packed, BLOCK_HEAD_BYTES + size);
}

bool blocks_append_trailer(BlockFile *blocks, uint64_t index_offset)
{
    uint8_t trailer[TRAILER_BYTES];
    Wire wire = wire_writer(trailer, sizeof trailer);
    wire_u64(&wire, &index_offset);
    memcpy(trailer + sizeof index_offset, END_MARK, MAGIC_BYTES);
    return append(blocks, trailer, sizeof trailer);
}

static bool read_at(const BlockFile *blocks, uint64_t offset, uint8_t *bytes, size_t size)
{
    return offset <= blocks->size && size <= blocks->size - offset &&
           fseek(blocks->file, (long)offset, SEEK_SET) == 0 &&
           fread(bytes, size, 1, blocks->file) == 1;
}

bool blocks_read_head(const BlockFile *blocks, uint64_t offset, BlockHead *head)
{
    uint8_t bytes[BLOCK_HEAD_BYTES] = {0};
    Wire wire = wire_reader(bytes, sizeof bytes);
    *head = (BlockHead){0};
    return read_at(blocks, offset, bytes, sizeof bytes) && wire_head(&wire, bytes, head) &&
           head->packed_size <= blocks->size - offset - BLOCK_HEAD_BYTES;
}

bool blocks_read_body(BlockFile *blocks, const BlockHead *head)
{
    return head->plain_size <= blocks->plain_bytes_max &&
           head->packed_size <= ZSTD_compressBound(blocks->plain_bytes_max) &&
           fread(blocks->packed, head->packed_size, 1, blocks->file) == 1 &&
           checksum_of(blocks->packed, head->packed_size) == head->checksum &&
           ZSTD_decompressDCtx(blocks->unpacker, blocks->plain, head->plain_size, blocks->packed,
                               head->packed_size) == head->plain_size;
}

bool blocks_read_trailer(const BlockFile *blocks, uint64_t *index_offset)
{
    uint8_t trailer[TRAILER_BYTES];
    if (!read_at(blocks, blocks->size - sizeof trailer, trailer, sizeof trailer) ||
        memcmp(trailer + sizeof *index_offset, END_MARK, MAGIC_BYTES) != 0) {
        return false;
    }
    Wire wire = wire_reader(trailer, sizeof *index_offset);
    wire_u64(&wire, index_offset);
    return true;
}
