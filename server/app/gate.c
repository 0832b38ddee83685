#include "server/app/gate.h"

#include <math.h>

/* Enough for each of a large household to mistype it once. */
static const Rate GUESSES = {.burst = 10, .per_s = 0.1};

void gate_set(Gate *gate, const Password *password, int peers_per_address)
{
    if (!passwords_match(password, &gate->password)) {
        gate->regulars_noted = 0;
    }
    gate->password = *password;
    gate->peers_per_address = peers_per_address;
}

static bool is_regular(const Gate *gate, const PublicKey *key)
{
    for (uint64_t i = 0; i < gate->regulars_noted && i < REGULARS_MAX; i++) {
        if (keys_match(&gate->regulars[i], key)) {
            return true;
        }
    }
    return false;
}

static bool refuse(Goodbye *refusal, GoodbyeReason reason)
{
    *refusal = (Goodbye){.reason = reason};
    return false;
}

static bool knows_password(Gate *gate, Applicant applicant, double now_s, Goodbye *refusal)
{
    const Credentials *credentials = applicant.credentials;
    if (!password_is_set(&credentials->password)) {
        return refuse(refusal, GOODBYE_NEEDS_PASSWORD);
    }

    /* Over the limit even the right one is refused, or the answer would still tell. */
    Meter *guesses = meters_find(&gate->guesses, applicant.ip);
    const bool is_known = is_regular(gate, &credentials->key);
    if (!is_known && !meter_has_room(guesses, GUESSES, now_s)) {
        return refuse(refusal, GOODBYE_GUESSING);
    }
    if (!passwords_match(&credentials->password, &gate->password)) {
        meter_spend(guesses, GUESSES, now_s);
        return refuse(refusal, GOODBYE_WRONG_PASSWORD);
    }

    if (!is_known) {
        gate->regulars[gate->regulars_noted++ % REGULARS_MAX] = credentials->key;
    }
    return true;
}

bool gate_admits(Gate *gate, Applicant applicant, double now_s, Goodbye *refusal)
{
    const Ban *ban = bans_find(&gate->bans, key_text(&applicant.credentials->key).text, now_s);
    if (ban == NULL && !applicant.is_admin) {
        ban = bans_find(&gate->bans, ip_text(applicant.ip).text, now_s);
    }
    if (ban != NULL) {
        *refusal = (Goodbye){GOODBYE_BANNED, ban->reason};
        return false;
    }

    if (applicant.neighbours >= gate->peers_per_address && !ip_is_loopback(applicant.ip)) {
        return refuse(refusal, GOODBYE_CROWDED);
    }
    return !password_is_set(&gate->password) || knows_password(gate, applicant, now_s, refusal);
}
