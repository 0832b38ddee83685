/* What people paste and type: invites, addresses, keys, rotations, names, chat and commands. */
#include <stdlib.h>
#include <string.h>

#include "common/assets/rotation.h"
#include "common/sys/words.h"
#include "common/world/chat.h"
#include "proto/meeting/invite.h"
#include "proto/secure/password.h"
#include "tests/fuzz/fuzz.h"

static void read_invite(const char *text)
{
    Invite invite;
    if (invite_parse(text, &invite, &(Error){0})) {
        const InviteText written = invite_text(&invite);
        assert_true(invite_parse(written.text, &invite, &(Error){0}));
        assert_string_equal(invite_text(&invite).text, written.text);
    }
}

static void read_address(const char *text)
{
    Address address;
    Address again;
    if (directory_parse(text, &address)) {
        assert_true(address_parse(address_text(&address).text, &again));
        assert_true(addresses_match(&address, &again));
    }
    ip_parse(text, &(uint32_t){0});
}

static void read_rotations(const char *text)
{
    ModeRotation modes;
    if (mode_rotation_parse(text, &modes)) {
        assert_true(mode_rotation_parse(mode_rotation_text(&modes).text, &modes));
    }
    MapRotation maps;
    if (map_rotation_parse(text, &maps)) {
        assert_true(map_rotation_parse(map_rotation_text(&maps).text, &maps));
        map_rotation_check(&maps, test_catalog(), &(Error){0});
    }
}

static void read_words(const char *text)
{
    const ChatText said = chat_text_of(text);
    assert_string_equal(chat_text_of(said.text).text, said.text);
    name_set(&(Name){0}, text);
    password_set(&(Password){0}, text);
    key_parse(text, &(PublicKey){0});

    const char *rest = text;
    word_take(&rest);
    assert_in_range(rest - text, 0, strlen(text));
    word_of_rest(rest);
}

void fuzz_play(Script *script)
{
    for (Step step; script_next(script, &step);) {
        char *text = step_text(step);
        read_invite(text);
        read_address(text);
        read_rotations(text);
        read_words(text);
        free(text);
    }
}

void fuzz_sow(void)
{
    sow_text(0, "furball://example.org:27460/00112233445566778899aabbccddeeff"
                "?lan=192.168.1.4:27460&via=example.net:27450");
    sow_text(0, " 192.0.2.7:27460\n");
    sow_text(0, "ffa, teams,ctf");
    sow_text(0, "open,Islands");
    sow_text(0, "kick \"Zoë (2)\" for manners");
    sow_text(0, "00112233445566778899aabbccddeeff00112233445566778899AABBCCDDEEFF");
}
