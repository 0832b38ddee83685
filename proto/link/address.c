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
};

bool address_parse(const char *text, Address *address)
{
    const char *host = text + strspn(text, BLANKS);
    const size_t host_length = strspn(host, HOST_LETTERS);
    const char *rest = host + host_length;

    unsigned long port = DEFAULT_PORT;
    if (*rest == ':') {
        const size_t digits = strspn(rest + 1, DIGITS);
        port = digits == 0 ? 0 : strtoul(rest + 1, NULL, 10);
        rest += 1 + digits;
    }

    rest += strspn(rest, BLANKS);
    if (host_length == 0 || host_length > HOST_NAME_BYTES_MAX || port == 0 || port > PORT_MAX ||
        *rest != '\0') {
        return false;
    }
    *address = (Address){.port = (uint16_t)port};
    memcpy(address->host, host, host_length);

    /* The resolver would take a bare port or a mistyped number for some other machine. */
    uint32_t ip = 0;
    return strspn(host, DIGITS ".") < host_length || ip_parse(address->host, &ip);
}

bool address_resolve(const Address *address, double timeout_s, Endpoint *endpoint, Error *error)
{
    endpoint->port = address->port;
    return lookup_wait(address->host, timeout_s, &endpoint->ip, error);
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

bool ip_is_loopback(uint32_t ip)
{
    return ENET_NET_TO_HOST_32(ip) >> 24 == LOOPBACK_NETWORK;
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
