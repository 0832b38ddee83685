#include "tests/sound/tape.h"

#include <SDL.h>
#include <limits.h>
#include <stdlib.h>

#include "tests/support/testing.h"

enum {
    WAV_FORMAT_BYTES = 18,
    WAV_HEADERS_BYTES = 38, /* after the first length */
    WAV_FLOATS = 3,
    PATH_BYTES_MAX = 4096,
};

void tape_append(Tape *tape, const StereoFrame *frames, int count)
{
    if (tape->count + count > tape->capacity) {
        tape->capacity = 2 * (tape->count + count);
        for (Ear ear = 0; ear < EAR_COUNT; ear++) {
            float *grown = realloc(tape->samples[ear], (size_t)tape->capacity * sizeof *grown);
            assert_non_null(grown);
            tape->samples[ear] = grown;
        }
    }

    for (int i = 0; i < count; i++) {
        tape->samples[EAR_LEFT][tape->count] = frames[i].left;
        tape->samples[EAR_RIGHT][tape->count++] = frames[i].right;
    }
}

void tape_free(Tape *tape)
{
    free(tape->samples[EAR_LEFT]);
    free(tape->samples[EAR_RIGHT]);
    *tape = (Tape){0};
}

Signal tape_signal(const Tape *tape, Ear ear)
{
    return (Signal){tape->samples[ear], tape->count, AUDIO_LOOPBACK_RATE_HZ};
}

static SDL_RWops *open_file(const char *name, const char *mode)
{
    char path[PATH_BYTES_MAX];
    SDL_snprintf(path, sizeof path, "%s/%s", TEST_OUTPUT, name);
    SDL_RWops *file = SDL_RWFromFile(path, mode);
    assert_non_null(file);
    return file;
}

static void write_header(SDL_RWops *file, Uint32 data_bytes)
{
    SDL_RWwrite(file, "RIFF", 4, 1);
    SDL_WriteLE32(file, WAV_HEADERS_BYTES + data_bytes);

    SDL_RWwrite(file, "WAVEfmt ", 8, 1);
    SDL_WriteLE32(file, WAV_FORMAT_BYTES);
    SDL_WriteLE16(file, WAV_FLOATS);
    SDL_WriteLE16(file, EAR_COUNT);
    SDL_WriteLE32(file, AUDIO_LOOPBACK_RATE_HZ);
    SDL_WriteLE32(file, AUDIO_LOOPBACK_RATE_HZ * sizeof(StereoFrame));
    SDL_WriteLE16(file, sizeof(StereoFrame));
    SDL_WriteLE16(file, CHAR_BIT * sizeof(float));
    SDL_WriteLE16(file, 0); /* the length of an extension */

    SDL_RWwrite(file, "data", 4, 1);
    SDL_WriteLE32(file, data_bytes);
}

void tape_save(const Tape *tape, const char *name)
{
    SDL_RWops *file = open_file(name, "wb");
    write_header(file, (Uint32)((size_t)tape->count * sizeof(StereoFrame)));
    for (int i = 0; i < tape->count; i++) {
        const StereoFrame frame = {tape->samples[EAR_LEFT][i], tape->samples[EAR_RIGHT][i]};
        SDL_RWwrite(file, &frame, sizeof frame, 1);
    }
    assert_int_equal(SDL_RWclose(file), 0);
}

Tape tape_load(const char *name)
{
    SDL_AudioSpec format;
    Uint8 *data = NULL;
    Uint32 bytes = 0;
    assert_non_null(SDL_LoadWAV_RW(open_file(name, "rb"), SDL_TRUE, &format, &data, &bytes));
    assert_true(format.format == AUDIO_F32SYS && format.channels == EAR_COUNT &&
                format.freq == AUDIO_LOOPBACK_RATE_HZ);

    Tape tape = {0};
    tape_append(&tape, (const StereoFrame *)data, (int)(bytes / sizeof(StereoFrame)));
    SDL_FreeWAV(data);
    return tape;
}
