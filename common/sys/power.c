#include "common/sys/power.h"

#include <dirent.h>
#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/files.h"

enum {
    ATTRIBUTE_BYTES_MAX = 31,
};

typedef struct PowerSupplies {
    bool has_battery;
    bool is_discharging;
    bool has_socket;
    bool is_plugged_in;
} PowerSupplies;

/* The kernel's files do not know their size, so file_read is of no use. */
static bool says(const Path *supply, const char *attribute, const char *word)
{
    Path path;
    FILE *file =
        path_join(&path, supply->text, attribute, &(Error){0}) ? fopen(path.text, "re") : NULL;
    if (file == NULL) {
        return false;
    }

    char line[ATTRIBUTE_BYTES_MAX + 1] = "";
    const bool is_read = fgets(line, sizeof line, file) != NULL;
    fclose(file);
    line[strcspn(line, "\n")] = '\0';
    return is_read && strcmp(line, word) == 0;
}

static void note_supply(PowerSupplies *supplies, const Path *supply)
{
    /* Such as a mouse's or a gamepad's. */
    if (says(supply, "scope", "Device")) {
        return;
    }

    if (says(supply, "type", "Battery") || says(supply, "type", "UPS")) {
        supplies->has_battery |= !says(supply, "present", "0");
        supplies->is_discharging |= says(supply, "status", "Discharging");
    } else if (says(supply, "type", "Mains") || says(supply, "type", "USB")) {
        supplies->has_socket = true;
        supplies->is_plugged_in |= !says(supply, "online", "0");
    }
}

bool power_is_from_battery(void)
{
    const char *chosen = getenv(POWER_SUPPLIES_VARIABLE);
    const char *folder = chosen != NULL && chosen[0] != '\0' ? chosen : "/sys/class/power_supply";
    DIR *entries = opendir(folder);
    if (entries == NULL) {
        return false;
    }

    PowerSupplies supplies = {0};
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        Path supply;
        if (entry->d_name[0] != '.' && path_join(&supply, folder, entry->d_name, &(Error){0})) {
            note_supply(&supplies, &supply);
        }
    }
    closedir(entries);

    /* A battery's status lags, and is often "Unknown", so a socket's word goes first. */
    return supplies.has_battery &&
           (supplies.has_socket ? !supplies.is_plugged_in : supplies.is_discharging);
}

bool power_yield_to_all(Error *error)
{
    FILE *adjustment = fopen("/proc/self/oom_score_adj", "we");
    if (adjustment != NULL) {
        fputs("1000", adjustment);
        fclose(adjustment);
    }

    /* The disk's scheduler takes its class from this too. */
    return sched_setscheduler(0, SCHED_IDLE, &(struct sched_param){0}) == 0 ||
           error_set(error, "cannot lower its priority: %s", strerror(errno));
}
