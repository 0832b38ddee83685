#include "server/host/names.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

#include "server/bot/character.h"

enum {
    LETTERS_MAX = 2 * NAME_BYTES_MAX,
};

/* A name as a hurried eye reads it: its words, with a space before and after each. */
typedef struct Skeleton {
    wchar_t letters[LETTERS_MAX + 3];
} Skeleton;

/* Cyrillic and Greek letters whose small or capital form looks Latin, and two digits. */
static const wchar_t LOOK_ALIKES[] = L"авекмнорстухіјѕαβεζηικμνορτυχ01i";
static const wchar_t READ_AS[] = L"abekmhopctyxljsabezhlkmnoptyxoll";

static const char *const RESERVED_WORDS[] = {"bot", "server", "admin"};

static wchar_t read_as(utf8proc_int32_t letter)
{
    const utf8proc_category_t category = utf8proc_category(letter);
    if ((category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_SK) ||
        category == UTF8PROC_CATEGORY_ZS) {
        return L' ';
    }
    const wchar_t *alike = wcschr(LOOK_ALIKES, letter);
    return alike == NULL ? letter : READ_AS[alike - LOOK_ALIKES];
}

static Skeleton skeleton_of(const char *text)
{
    /* One letter can stand for as many as 18. */
    utf8proc_int32_t letters[18 * NAME_BYTES_MAX];
    const utf8proc_ssize_t count = utf8proc_decompose(
        (const utf8proc_uint8_t *)text, 0, letters, sizeof letters / sizeof letters[0],
        UTF8PROC_NULLTERM | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
            UTF8PROC_STRIPMARK | UTF8PROC_IGNORE);

    /* From the end, so that a number that tells two names apart is never cut off. */
    Skeleton skeleton = {L" "};
    size_t length = 1;
    for (utf8proc_ssize_t i = count > LETTERS_MAX ? count - LETTERS_MAX : 0; i <= count; i++) {
        const wchar_t letter = i < count ? read_as(letters[i]) : L' ';
        if (letter != L' ' || skeleton.letters[length - 1] != L' ') {
            skeleton.letters[length++] = letter;
        }
    }
    return skeleton;
}

bool names_look_alike(const Name *a, const Name *b)
{
    return wcscmp(skeleton_of(a->text).letters, skeleton_of(b->text).letters) == 0;
}

static bool is_a_pose(const Name *name)
{
    const Skeleton skeleton = skeleton_of(name->text);
    for (size_t i = 0; i < sizeof RESERVED_WORDS / sizeof RESERVED_WORDS[0]; i++) {
        if (wcsstr(skeleton.letters, skeleton_of(RESERVED_WORDS[i]).letters) != NULL) {
            return true;
        }
    }
    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        if (wcscmp(skeleton.letters, skeleton_of(character_callsign(seat).text).letters) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_taken(const Name *name, const Skeleton *taken, int count)
{
    const Skeleton skeleton = skeleton_of(name->text);
    for (int i = 0; i < count; i++) {
        if (wcscmp(skeleton.letters, taken[i].letters) == 0) {
            return true;
        }
    }
    return false;
}

Name name_made_distinct(const Name *wanted, const Name *taken, int count)
{
    Skeleton skeletons[NAMES_TAKEN_MAX];
    for (int i = 0; i < count; i++) {
        skeletons[i] = skeleton_of(taken[i].text);
    }

    const bool poses = is_a_pose(wanted);
    Name name = poses ? name_with_ending(wanted, " (human)") : *wanted;
    for (int number = 2; is_taken(&name, skeletons, count); number++) {
        char ending[sizeof " (human 2147483647)"];
        snprintf(ending, sizeof ending, " (%s%d)", poses ? "human " : "", number);
        name = name_with_ending(wanted, ending);
    }
    return name;
}
