#include "proto/link/address.h"

#include <enet/enet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "proto/wire/transport.h"

#define BLANKS " \t\r\n"
#define DIGITS "0123456789"
#define HOST_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_." DIGITS

enum {
    LOOPBACK_NETWORK = 127,
    FIRST_MULTICAST_NETWORK = 224,
};

bool address_parse(const char *text, Address *address)
{
    return address_parse_or(text, DEFAULT_PORT, address);
}

bool address_parse_or(const char *text, uint16_t default_port, Address *address)
{
    const char *host = text + strspn(text, BLANKS);
    const size_t host_length = strspn(host, HOST_LETTERS);
    const char *rest = host + host_length;

    unsigned long port = default_port;
    if (*rest == ':') {
        const size_t digits = strspn(rest + 1, DIGITS);
        port = digits == 0 ? 0 : strtoul(rest + 1, NULL, 10);
        if (port == 0) {
            return false;
        }
        rest += 1 + digits;
    }

    rest += strspn(rest, BLANKS);
    if (host_length == 0 || host_length > HOST_NAME_BYTES_MAX || port > PORT_MAX || *rest != '\0') {
        return false;
    }
    *address = (Address){.port = (uint16_t)port};
    memcpy(address->host, host, host_length);

    /* The resolver would take a bare port or a mistyped number for some other machine. */
    uint32_t ip = 0;
    return strspn(host, DIGITS ".") < host_length || ip_parse(address->host, &ip);
}

bool address_is_set(const Address *address)
{
    return address->host[0] != '\0';
}

bool addresses_match(const Address *a, const Address *b)
{
    return strcmp(a->host, b->host) == 0 && a->port == b->port;
}

Address address_of(Endpoint endpoint)
{
    Address address = {.port = endpoint.port};
    snprintf(address.host, sizeof address.host, "%s", ip_text(endpoint.ip).text);
    return address;
}

AddressText address_text(const Address *address)
{
    AddressText text;
    snprintf(text.text, sizeof text.text, address->port == SAME_PORT ? "%s" : "%s:%d",
             address->host, address->port);
    return text;
}

bool address_resolve(const Address *address, double timeout_s, Endpoint *endpoint, Error *error)
{
    endpoint->port = address->port;
    return lookup_wait(address->host, timeout_s, &endpoint->ip, error);
}

void address_spell(const void *address, FlagText *spelled)
{
    if (address_is_set(address)) {
        snprintf(spelled->text, sizeof spelled->text, "%s", address_text(address).text);
    }
}

static bool parse_operand(const char *text, void *target)
{
    return address_parse(text, target);
}

Flag address_operand(Address *target, const char *help)
{
    return flag_operand_custom("HOST:PORT", parse_operand, target, ADDRESS_RULE, help);
}

bool ip_parse(const char *text, uint32_t *ip)
{
    ENetAddress address = {0};
    if (enet_address_set_host_ip(&address, strcmp(text, "localhost") == 0 ? "127.0.0.1" : text) !=
        0) {
        return false;
    }
    *ip = address.host;
    return true;
}

uint32_t ip_loopback(void)
{
    return ENET_HOST_TO_NET_32((uint32_t)LOOPBACK_NETWORK << 24 | 1);
}

bool ip_is_loopback(uint32_t ip)
{
    return ENET_NET_TO_HOST_32(ip) >> 24 == LOOPBACK_NETWORK;
}

bool ip_is_private(uint32_t ip)
{
    static const struct {
        uint8_t first;
        uint8_t second;
        int prefix_bits;
    } ranges[] = {{10, 0, 8}, {100, 64, 10}, {169, 254, 16}, {172, 16, 12}, {192, 168, 16}};

    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0]; i++) {
        const uint32_t start = (uint32_t)ranges[i].first << 24 | (uint32_t)ranges[i].second << 16;
        if ((ENET_NET_TO_HOST_32(ip) ^ start) >> (32 - ranges[i].prefix_bits) == 0) {
            return true;
        }
    }
    return ip_is_loopback(ip);
}

bool endpoint_is_unicast(Endpoint endpoint)
{
    const uint32_t network = ENET_NET_TO_HOST_32(endpoint.ip) >> 24;
    return endpoint.port != 0 && network != 0 && network < FIRST_MULTICAST_NETWORK;
}

bool endpoints_match(Endpoint a, Endpoint b)
{
    return a.ip == b.ip && a.port == b.port;
}

EndpointText endpoint_text(Endpoint endpoint)
{
    uint8_t parts[sizeof endpoint.ip];
    memcpy(parts, &endpoint.ip, sizeof parts);

    EndpointText text;
    snprintf(text.text, sizeof text.text, "%d.%d.%d.%d:%d", parts[0], parts[1], parts[2], parts[3],
             endpoint.port);
    return text;
}

EndpointText ip_text(uint32_t ip)
{
    EndpointText text = endpoint_text((Endpoint){.ip = ip});
    text.text[strcspn(text.text, ":")] = '\0';
    return text;
}
