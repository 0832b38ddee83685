#include "client/connection/trust.h"

#include "client/connection/pins.h"
#include "common/sys/log.h"

static Verdict refuse_versions(Versions theirs, Error *why)
{
    error_set(why,
              "the server speaks versions %d to %d of the protocol, and this game %d to %d; %s",
              theirs.oldest, theirs.newest, PROTOCOL_VERSION_OLDEST, PROTOCOL_VERSION,
              theirs.newest > PROTOCOL_VERSION ? "update the game" : "its host must update it");
    return VERDICT_REFUSED;
}

static Verdict explain_change(const PublicKey *pinned, const PublicKey *key, Error *why)
{
    error_set(why,
              "the server's key has changed. Its host may have set it up afresh, or somebody is "
              "posing as it; nothing about you was sent. The key began %.16s. If the host confirms "
              "the new one, join with --trust %s",
              key_text(pinned).text, key_text(key).text);
    return VERDICT_KEY_CHANGED;
}

Verdict trust_judge(const Trust *trust, const Address *server, const Credentials *credentials,
                    Error *why)
{
    const PublicKey *key = &credentials->key;
    if (credentials->protocol == 0) {
        return refuse_versions(credentials->versions, why);
    }
    if (trust->has_key && !keys_match(key, &trust->key)) {
        error_set(why, "the server's key is %s, and not the one expected", key_text(key).text);
        return VERDICT_REFUSED;
    }
    const Fingerprint fingerprint = key_fingerprint(key);
    if (trust->has_fingerprint && !fingerprints_match(&fingerprint, &trust->fingerprint)) {
        error_set(why, "the server does not have the invite's fingerprint, so somebody may be "
                       "posing as it; nothing about you was sent");
        return VERDICT_REFUSED;
    }
    if (trust->pins == NULL || trust->has_fingerprint) {
        return VERDICT_TRUSTED;
    }

    PublicKey pinned;
    const Pin pin = pin_read(trust->pins, server, &pinned, why);
    if (pin == PIN_FOUND && keys_match(key, &pinned)) {
        return VERDICT_TRUSTED;
    }
    if (pin != PIN_NONE && !trust->has_key) {
        return pin == PIN_FOUND ? explain_change(&pinned, key, why) : VERDICT_REFUSED;
    }

    Error error;
    if (!pin_write(trust->pins, server, key, &error)) {
        log_error("the server's key will not be remembered: %s", error.text);
    }
    return VERDICT_TRUSTED;
}
