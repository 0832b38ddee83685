#include <string.h>

#include "common/assets/match_flags.h"
#include "server/app/station.h"

void reload_apply_options(Server *server)
{
    const ServerOptions *options = &server->options;
    server->journal = (Journal){options->log_format, options->run.is_quiet};
    gate_set(&server->gate, &options->password, options->peers_per_address);
    link_limit_addresses(server->link, options->peers_per_address);
    host_set_house_rules(server->host, &options->house);
}

static void note_if_changed(Error *stuck, bool has_changed, const char *name)
{
    if (has_changed) {
        error_append(stuck, "%s%s", stuck->text[0] == '\0' ? "" : ", ", name);
    }
}

static void note_curriculum(Error *stuck, const Curriculum *wanted, const Curriculum *held)
{
    note_if_changed(stuck, strcmp(wanted->experience.text, held->experience.text) != 0,
                    "experience");
    note_if_changed(stuck, wanted->new_minutes_min != held->new_minutes_min, "learn-after");
    note_if_changed(stuck, wanted->trial_fights != held->trial_fights, "trial-fights");
    note_if_changed(stuck, wanted->yields != held->yields, "learn-priority");
}

/* Takes back what cannot change now, and names it. */
static Error keep_what_needs_a_restart(ServerOptions *fresh, const ServerOptions *old)
{
    const Premises *wanted = &fresh->premises;
    const Premises *held = &old->premises;
    Error stuck = {0};
    note_if_changed(&stuck, wanted->ip != held->ip, "bind");
    note_if_changed(&stuck, wanted->port != held->port, "port");
    note_if_changed(&stuck, !addresses_match(&wanted->public_address, &held->public_address),
                    "public-address");
    note_if_changed(&stuck, !addresses_match(&wanted->directory, &held->directory), "directory");
    note_if_changed(&stuck, wanted->http_ip != held->http_ip, "http-bind");
    note_if_changed(&stuck, wanted->http_port != held->http_port, "http-port");
    note_if_changed(&stuck, strcmp(wanted->data.text, held->data.text) != 0, "data");
    note_if_changed(&stuck, wanted->records != held->records, "record");
    note_if_changed(&stuck, strcmp(wanted->recordings.text, held->recordings.text) != 0,
                    "recordings");
    note_if_changed(&stuck, wanted->recordings_mb != held->recordings_mb, "recordings-mb");
    note_if_changed(&stuck, wanted->learns != held->learns, "learn");
    note_if_changed(&stuck, strcmp(wanted->learned.text, held->learned.text) != 0, "learned");
    note_curriculum(&stuck, &wanted->curriculum, &held->curriculum);
    note_if_changed(&stuck, fresh->match.slots != old->match.slots, "slots");
    note_if_changed(&stuck, fresh->has_seed && fresh->match.seed != old->match.seed, "seed");

    fresh->premises = old->premises;
    fresh->match.slots = old->match.slots;
    fresh->match.seed = old->match.seed;
    return stuck;
}

static bool are_same_match(const MatchSettings *a, const MatchSettings *b)
{
    const MatchWords first = match_flags_spell(*a);
    const MatchWords second = match_flags_spell(*b);
    for (int i = 0; i < MATCH_FLAGS_MAX; i++) {
        if (strcmp(first.words[i], second.words[i]) != 0) {
            return false;
        }
    }
    return true;
}

bool reload_settings(Server *server, Error *outcome)
{
    ServerOptions fresh;
    Error error;
    if (!server_options_reread(&server->options.run, &fresh, &error) ||
        !match_flags_check(&fresh.match, server->supplies.catalog, &error)) {
        error_set(outcome, "the old settings stay: %s", error.text);
        journal_write(&server->journal, (Event){"not_reloaded", .is_error = true}, "%s",
                      outcome->text);
        return false;
    }

    /* What an administrator has set holds until the file says something new about the match. */
    const Error stuck = keep_what_needs_a_restart(&fresh, &server->options);
    if (!are_same_match(&fresh.match, &server->options.match)) {
        host_set_match_settings(server->host, &fresh.match, false);
    }
    server->options = fresh;
    reload_apply_options(server);

    error_set(outcome, "settings reloaded");
    if (stuck.text[0] != '\0') {
        error_append(outcome, "; it takes a restart to change %s", stuck.text);
    }
    journal_write(&server->journal, (Event){.event = "reloaded"}, "%s", outcome->text);
    return true;
}
