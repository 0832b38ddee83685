#include "server/router/gateway.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/subnets.h"

#define PROTOCOL "UDP"
#define DESCRIPTION "Furball"

/* A cache of devices would be the whole machine's, whichever network we listen on. */
#define NO_MINISSDPD ""

enum {
    SEARCH_MS = 1000, /* for each of four kinds of device, until one answers */
    SEARCH_HOPS = 2,
    DEVICES_MAX = 16,
    IP_BYTES = 16, /* miniupnpc writes this many for an address */
};

/* UPNP_GetValidIGD's results in version 2.2.4. */
enum {
    FOUND_NOTHING = 0,
    FOUND_OTHER_DEVICE = 3,
};

/* UPnP's error codes. */
enum {
    INVALID_ARGUMENTS = 402,
    ONLY_PERMANENT_LEASES = 725,
};

struct Gateway {
    struct UPNPUrls urls;
    struct IGDdatas services;
    Endpoint local;
};

typedef struct Digits {
    char text[sizeof "-2147483648"];
} Digits;

static Digits digits_of(int number)
{
    Digits digits;
    snprintf(digits.text, sizeof digits.text, "%d", number);
    return digits;
}

static bool is_on_a_lan(const char *url)
{
    char host[IP_BYTES];
    char end[2];
    uint32_t ip = 0;
    return url != NULL && sscanf(url, "http://%15[0-9.]%1[:/]", host, end) == 2 &&
           ip_parse(host, &ip) && ip_is_private(ip) && !ip_is_loopback(ip);
}

/* Any machine on the LAN can answer a search, and name any host as its own. */
static void drop_strangers(struct UPNPDev **devices)
{
    int kept = 0;
    while (*devices != NULL) {
        struct UPNPDev *device = *devices;
        if (kept < DEVICES_MAX && is_on_a_lan(device->descURL)) {
            kept++;
            devices = &device->pNext;
        } else {
            *devices = device->pNext;
            device->pNext = NULL;
            freeUPNPDevlist(device);
        }
    }
}

static bool choose(Gateway *gateway, struct UPNPDev *devices)
{
    char own_ip[IP_BYTES + 1] = "";
    const int found =
        UPNP_GetValidIGD(devices, &gateway->urls, &gateway->services, own_ip, IP_BYTES);
    if (found <= FOUND_NOTHING || found == FOUND_OTHER_DEVICE) {
        return false;
    }
    return is_on_a_lan(gateway->urls.controlURL) &&
           (gateway->local.ip != IP_ANY || ip_parse(own_ip, &gateway->local.ip));
}

Gateway *gateway_find(Endpoint local)
{
    Gateway *gateway = ip_is_loopback(local.ip) ? NULL : calloc(1, sizeof *gateway);
    if (gateway == NULL) {
        return NULL;
    }
    gateway->local = local;

    const EndpointText own_ip = ip_text(local.ip);
    struct UPNPDev *devices =
        upnpDiscover(SEARCH_MS, local.ip == IP_ANY ? NULL : own_ip.text, NO_MINISSDPD,
                     UPNP_LOCAL_PORT_ANY, false, SEARCH_HOPS, NULL);
    drop_strangers(&devices);
    const bool is_found = choose(gateway, devices);
    freeUPNPDevlist(devices);

    if (!is_found) {
        gateway_forget(gateway);
        return NULL;
    }
    return gateway;
}

void gateway_forget(Gateway *gateway)
{
    if (gateway != NULL) {
        FreeUPNPUrls(&gateway->urls);
        free(gateway);
    }
}

bool gateway_leads_here(const Gateway *gateway)
{
    const Subnets subnets = subnets_find();
    for (int i = 0; i < subnets.count; i++) {
        if (subnets.items[i].own_ip == gateway->local.ip) {
            return true;
        }
    }
    return false;
}

Uplink gateway_uplink(Gateway *gateway, uint32_t *ip)
{
    char text[IP_BYTES] = "";
    const int code = UPNP_GetExternalIPAddress(gateway->urls.controlURL,
                                               gateway->services.first.servicetype, text);
    if (code == UPNPCOMMAND_HTTP_ERROR) {
        return UPLINK_UNKNOWN;
    }
    if (ip_parse(text, ip) && endpoint_is_unicast((Endpoint){*ip, gateway->local.port})) {
        return ip_is_private(*ip) ? UPLINK_PRIVATE : UPLINK_PUBLIC;
    }

    /* miniupnpd keeps a private address to itself. */
    return UPNPIGD_IsConnected(&gateway->urls, &gateway->services) ? UPLINK_PRIVATE : UPLINK_DOWN;
}

Holder gateway_holder(const Gateway *gateway, uint16_t port)
{
    char ip[IP_BYTES] = "";
    Digits inner_port = {0};
    const int code = UPNP_GetSpecificPortMappingEntry(
        gateway->urls.controlURL, gateway->services.first.servicetype, digits_of(port).text,
        PROTOCOL, NULL, ip, inner_port.text, NULL, NULL, NULL);
    if (code != UPNPCOMMAND_SUCCESS) {
        return HOLDER_NOBODY;
    }

    const bool is_ours = strcmp(ip, ip_text(gateway->local.ip).text) == 0 &&
                         strcmp(inner_port.text, digits_of(gateway->local.port).text) == 0;
    return is_ours ? HOLDER_US : HOLDER_ANOTHER;
}

Verdict gateway_map(const Gateway *gateway, uint16_t port, int lease_s)
{
    switch (UPNP_AddPortMapping(gateway->urls.controlURL, gateway->services.first.servicetype,
                                digits_of(port).text, digits_of(gateway->local.port).text,
                                ip_text(gateway->local.ip).text, DESCRIPTION, PROTOCOL, NULL,
                                digits_of(lease_s).text)) {
    case UPNPCOMMAND_SUCCESS:
        return VERDICT_GRANTED;
    case UPNPCOMMAND_HTTP_ERROR:
        return VERDICT_SILENCE;
    case ONLY_PERMANENT_LEASES:
    case INVALID_ARGUMENTS:
        return VERDICT_BAD_LEASE;
    default:
        return VERDICT_DENIED;
    }
}

void gateway_unmap(const Gateway *gateway, uint16_t port)
{
    UPNP_DeletePortMapping(gateway->urls.controlURL, gateway->services.first.servicetype,
                           digits_of(port).text, PROTOCOL, NULL);
}
