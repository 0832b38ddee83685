#include "common/world/publicity.h"

#include <stdio.h>

static const char *const VERDICTS[] = {
    [CATCHMENT_MACHINE] = "Only this computer can reach the match.",
    [CATCHMENT_LAN] = "Only friends on your own network can reach the match.",
    [CATCHMENT_MOST] = "Friends on your network can reach the match, and most on the internet.",
    [CATCHMENT_ALL] = "Friends anywhere can reach the match.",
};

static const char *const DIRECTORY_OBSTACLES[REGISTRATION_COUNT] = {
    [REGISTRATION_NONE] = "No directory is set to introduce friends.",
    [REGISTRATION_ASKING] = "The directory is being asked.",
    [REGISTRATION_UNKNOWN_HOST] = "No host has the directory's name: check its spelling.",
    [REGISTRATION_UNANSWERED] = "The directory does not answer.",
    [REGISTRATION_REFUSED] = "The directory takes no more servers from here.",
    [REGISTRATION_LOCAL] = "The directory is on a private network.",
    [REGISTRATION_INTRODUCES] = "The directory does not relay, which some routers need.",
};

Catchment publicity_catchment(const Publicity *publicity)
{
    const Registration registration = publicity->registration;
    if (!publicity->has_network) {
        return CATCHMENT_MACHINE;
    }
    if (publicity->router == ROUTER_OPEN || registration == REGISTRATION_OPEN ||
        registration == REGISTRATION_RELAYS) {
        return CATCHMENT_ALL;
    }
    return registration == REGISTRATION_INTRODUCES ? CATCHMENT_MOST : CATCHMENT_LAN;
}

/* Nothing tests the host's word. */
static bool rests_on_the_address(const Publicity *publicity)
{
    return publicity->has_public_address && publicity_catchment(publicity) <= CATCHMENT_LAN;
}

const char *publicity_verdict(const Publicity *publicity)
{
    return rests_on_the_address(publicity)
               ? "Friends anywhere can reach the match, if its public address leads here."
               : VERDICTS[publicity_catchment(publicity)];
}

static const char *remedy(RouterState router)
{
    switch (router) {
    case ROUTER_UNASKED:
        return "For the others, open the port by UPnP, or have your router forward";
    case ROUTER_ASKING:
        return "Your router is being asked to open";
    case ROUTER_ABSENT:
        return "Your router does not answer to UPnP: switch that on, or have it forward";
    case ROUTER_REFUSED:
        return "Your router would not open the port: let a friend host, or have it forward";
    default:
        return "Your router is behind another: let a friend host, or have both forward";
    }
}

Advice publicity_advice(const Publicity *publicity)
{
    const Catchment catchment = publicity_catchment(publicity);
    const char *obstacle = DIRECTORY_OBSTACLES[publicity->registration];
    Advice advice = {0};
    if (rests_on_the_address(publicity)) {
        const bool is_named = publicity->registration != REGISTRATION_NONE && obstacle != NULL;
        snprintf(advice.text, sizeof advice.text, "%s", is_named ? obstacle : "");
    } else if (catchment == CATCHMENT_MACHINE) {
        snprintf(advice.text, sizeof advice.text, "It is on no network.");
    } else if (catchment != CATCHMENT_ALL) {
        snprintf(advice.text, sizeof advice.text, "%s %s UDP port %d.", obstacle,
                 remedy(publicity->router), publicity->port);
    }
    return advice;
}
